//! What cannot be checked because of how a repository is laid out or checked out.

use rustc_hash::FxHashSet;
use tfsense_syntax::{TextRange, TextSize};

use super::syntax::SYNTAX;
use super::{Diagnostic, Rule, Severity};
use crate::disguise::Disguise;
use crate::prose::listed;
use crate::semantics::{Gap, Pin, resolve_local_source};
use crate::{File, Module};

pub static PARTLY_CHECKED: Rule = Rule {
    name: "partly-checked",
    severity: Severity::Information,
    summary: "Something that the module needs is not in this checkout, or is not today's Terraform.",
    explanation: "It stands in for the errors that would follow from a Git submodule that is not checked out, a file that a build makes, a generator's skeleton or code for Terraform 0.11. [Layouts](projects.md#folders-that-are-not-whole-modules) lists the causes. Make it an error where everything should be present.",
    wrong: "terraform {\n  required_version = \"~> 0.11.0\"\n}",
    right: "terraform {\n  required_version = \">= 1.5\"\n}",
};

/// All that is reported in a file that we cannot read as Terraform. `None` for any other file.
pub(super) fn instead_of_checks(module: &Module, file: &File) -> Option<Vec<Diagnostic>> {
    if let Some(Gap::OldLanguage(pin)) = module.gap() {
        return Some(Vec::from_iter(old_language(module, file, pin)));
    }
    let start = first_line(file);
    Some(vec![match file.disguise()? {
        Disguise::Skeleton => PARTLY_CHECKED.at(
            file.parse.errors.first().map_or(start, |it| it.range),
            "This file is not checked, as it holds the tags of a template engine. Check what is generated from it.",
        ),
        Disguise::LinkAsText => SYNTAX.at(
            start,
            "This file holds only a path: Git checked out a symbolic link as text. Run `git config core.symlinks true`, and check it out again.",
        ),
    }])
}

fn old_language(module: &Module, file: &File, pin: &Pin) -> Option<Diagnostic> {
    let (holder, range) = match module.required_versions().next() {
        Some((part, version)) => (part.file, version.value.range),
        None => module.files().first().map(|it| (&**it, first_line(it)))?,
    };
    let (cause, severity) = match pin {
        Pin::RequiredVersion => {
            ("its `required_version` asks for".to_owned(), Severity::Information)
        }
        Pin::File(name) => (format!("`{}` asks for", name.escape_debug()), Severity::Information),
        // The callers say it too.
        Pin::Callers => ("its callers ask for".to_owned(), Severity::Hint),
    };
    let message = format!(
        "This module is not checked, as {cause} Terraform 0.11 or older, which has another language. `terraform 0.12upgrade` converts it."
    );
    (holder.path == file.path).then(|| PARTLY_CHECKED.at(range, message).severity(severity))
}

/// One finding for all the names in a file that are not called undeclared.
pub(super) fn lacking_names(module: &Module, file: &File) -> Option<Diagnostic> {
    let cause = match module.gap()? {
        Gap::OldLanguage(_) | Gap::Disguised => return None,
        Gap::Ignored(pattern) => {
            format!("a build may add `{}`, which Git ignores", pattern.escape_debug())
        }
        Gap::Generated(source) => {
            format!("a file may still be generated from `{}`", source.escape_debug())
        }
        Gap::Terragrunt => "Terragrunt adds files that are known only when it runs".to_owned(),
        Gap::PieceOf(folder) => format!(
            "this folder seems to hold pieces of the module `{}`. Terraform reads only the files in a module's own folder",
            folder.file_name().unwrap_or_default().to_string_lossy().escape_debug()
        ),
    };
    let lacking = module.lacking_in(file);
    let mut seen = FxHashSet::default();
    let names = lacking.iter().map(|(address, _)| address).filter(|it| seen.insert(*it));
    let message =
        format!("Not declared here: {}. That is no error, as {cause}.", listed(names, "and"));
    Some(PARTLY_CHECKED.at(lacking.first()?.1, message))
}

pub(super) fn awaited_module(caller: &Module, source: &str, at: TextRange) -> Option<Diagnostic> {
    let why = caller.awaited_module(&resolve_local_source(caller.folder(), source))?;
    let message =
        format!("This module is not here, so the call is not checked. {}", why.explanation());
    Some(PARTLY_CHECKED.at(at, message))
}

pub(super) fn first_line(file: &File) -> TextRange {
    TextRange::up_to(TextSize::of(file.text.lines().next().unwrap_or_default()))
}
