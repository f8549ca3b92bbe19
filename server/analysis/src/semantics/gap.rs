//! Why a folder cannot be judged as a whole module of today's language.

use smol_str::SmolStr;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Gap {
    /// It is for Terraform 0.11 or older.
    OldLanguage(Pin),
    /// One of its files is not what its name says.
    Disguised,
    /// It is to get a file that Git ignores, and that matches this pattern.
    Ignored(SmolStr),
    /// It is to get a file that is made from this one.
    Generated(SmolStr),
    /// Terragrunt puts it together with files that are not known.
    Terragrunt,
    /// Its files are pieces of the module in this folder.
    PieceOf(std::path::PathBuf),
}

/// What ties a module to a release of Terraform.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Pin {
    RequiredVersion,
    /// A version manager's or Make's file of this name.
    File(SmolStr),
    Callers,
}
