//! Whether a module is meant for Terraform 0.11 or older, which has another language.

use smol_str::SmolStr;
use tfsense_schema::{Constraints, Version};
use tfsense_syntax::ast::{Body, Expr, ExprKind};

use super::gap::Pin;
use super::{DataFile, FileUse, Module};

impl Module {
    pub(super) fn old_pin(&self) -> Option<Pin> {
        let modern = Constraints::parse(">= 0.12.0").ok()?;
        let is_old = |allowed: &Constraints| {
            let mut both = modern.clone();
            both.extend(allowed.clone());
            allowed.allows_any() && !both.allows_any()
        };
        let own = self.allowed_releases();
        let is_old_call = |chain: &Constraints| {
            let mut both = own.clone();
            both.extend(chain.clone());
            is_old(&both)
        };
        let callers = &self.surroundings.callers_allow;
        if is_old(&own) {
            Some(Pin::RequiredVersion)
        } else if !callers.is_empty() && callers.iter().all(is_old_call) {
            Some(Pin::Callers)
        } else if self.files.iter().any(|file| has_bare_expression(&file.parse.body)) {
            // A file that speaks for many modules may lag behind some of them.
            None
        } else {
            let (file, release) = self.chosen_release()?;
            ((release.major(), release.minor()) < (0, 12) && own.allows(&release))
                .then_some(Pin::File(file))
        }
    }

    /// The nearest file in or above its folder that names a release of Terraform, and that release.
    fn chosen_release(&self) -> Option<(SmolStr, Version)> {
        for folder in self.folder.ancestors() {
            let DataFile::Folder(entries) = self.folder_entries(folder) else { return None };
            for (name, _) in entries.iter() {
                if let Some(release_in) = reader_of(name)
                    && let DataFile::Text(text) =
                        self.files_read.read(&folder.join(name), FileUse::Text)
                    && let Some(release) =
                        text.trim_start_matches('\u{feff}').lines().find_map(release_in)
                {
                    return Some((name.clone(), release));
                }
            }
        }
        None
    }
}

/// How a line of the file with this name gives a release: for tfenv, asdf and mise, and Make.
fn reader_of(name: &str) -> Option<fn(&str) -> Option<Version>> {
    match name {
        ".terraform-version" => Some(release),
        ".tool-versions" => Some(|line| release(line.strip_prefix("terraform ")?)),
        _ if name == "Makefile" || name.ends_with(".mk") => Some(|line| {
            let (variable, value) = line.split_once('=').filter(|_| !line.starts_with('#'))?;
            let variable = variable.trim_end_matches([' ', '\t', ':', '?']);
            ["TF_VERSION", "TERRAFORM_VERSION"].iter().find(|it| variable.ends_with(*it))?;
            release(value)
        }),
        _ => None,
    }
}

fn release(text: &str) -> Option<Version> {
    Version::parse(text.split_whitespace().next()?.trim_start_matches('v'))
}

/// Before 0.12, a reference or a call had to stand in a string.
fn has_bare_expression(body: &Body) -> bool {
    fn is_bare(expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Tuple(elements) => elements.iter().any(is_bare),
            ExprKind::Object(items) => items.iter().any(|item| is_bare(&item.value)),
            kind => matches!(
                kind,
                ExprKind::Variable(_)
                    | ExprKind::Traversal(..)
                    | ExprKind::Call(_)
                    | ExprKind::For(_)
                    | ExprKind::Conditional(_)
            ),
        }
    }
    body.attributes.iter().any(|it| !it.broken && is_bare(&it.value))
        || body.blocks.iter().any(|it| has_bare_expression(&it.body))
}
