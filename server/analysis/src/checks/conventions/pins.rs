//! Versions and types that a module leaves open.

use tfsense_schema::{BlockKind, Constraints};
use tfsense_syntax::ast::{Attribute, ExprKind};

use crate::checks::layout::first_line;
use crate::checks::{Diagnostic, Remedy, Rule, Severity};
use crate::semantics::{
    BodyExt, Declaration, Part, ProviderName, UseKind, for_each_use, is_local_source, object_item,
};
use crate::{File, Module};

pub(in crate::checks) static UNPINNED_MODULE: Rule = Rule {
    name: "unpinned-module",
    severity: Severity::Warning,
    summary: "A module from a registry has no `version`, or one from a repository has no fixed `ref`.",
    explanation: "Off unless [conventions](settings.md#conventions) are on. The branches `main`, `master`, `develop` and `default` do not count as fixed.",
    wrong: "module \"network\" {\n  source = \"github.com/acme/network\"\n}",
    right: "module \"network\" {\n  source = \"github.com/acme/network?ref=v1.2.0\"\n}",
};

pub(in crate::checks) static UNPINNED_PROVIDER: Rule = Rule {
    name: "unpinned-provider",
    severity: Severity::Warning,
    summary: "A provider that the module uses has no `source` or no `version` in `required_providers`.",
    explanation: "Off unless [conventions](settings.md#conventions) are on. A provider without an entry is reported once, on its first block.",
    wrong: "provider \"google\" {}",
    right: "terraform {\n  required_providers {\n    google = { source = \"hashicorp/google\", version = \"~> 7.0\" }\n  }\n}\n\nprovider \"google\" {}",
};

pub(in crate::checks) static UNPINNED_TERRAFORM: Rule = Rule {
    name: "unpinned-terraform",
    severity: Severity::Warning,
    summary: "A module has no `required_version`.",
    explanation: "Off unless [conventions](settings.md#conventions) are on. It is reported on the `terraform` block, or else at the top of `main.tf` or the first file.",
    wrong: "terraform {}",
    right: "terraform {\n  required_version = \">= 1.5\"\n}",
};

pub(in crate::checks) static UNTYPED_VARIABLE: Rule = Rule {
    name: "untyped-variable",
    severity: Severity::Warning,
    summary: "A variable has no `type`.",
    explanation: "Off unless [conventions](settings.md#conventions) are on. `type = any` says that any value will do.",
    wrong: "variable \"region\" {}",
    right: "variable \"region\" {\n  type = string\n}",
};

pub(in crate::checks) static REMOTE_WORKSPACE: Rule = Rule {
    name: "remote-workspace",
    severity: Severity::Warning,
    summary: "`terraform.workspace` is used with the `remote` backend, and Terraform 1.0 is allowed.",
    explanation: "Off unless [conventions](settings.md#conventions) are on. Before Terraform 1.1 it is always `default` in a remote run.",
    wrong: "terraform {\n  required_version = \">= 1.0\"\n  backend \"remote\" {}\n}\n\noutput \"stage\" {\n  value = terraform.workspace\n}",
    right: "terraform {\n  required_version = \">= 1.1\"\n  backend \"remote\" {}\n}\n\noutput \"stage\" {\n  value = terraform.workspace\n}",
};

const MOVING_BRANCHES: [&str; 4] = ["main", "master", "develop", "default"];
const REPOSITORY_PREFIXES: [&str; 6] =
    ["git::", "hg::", "git@", "git://", "github.com/", "bitbucket.org/"];

pub(super) fn check(module: &Module, file: &File, found: &mut Vec<Diagnostic>) {
    for part in module.parts_in(file).filter(|it| !it.declaration.is_incomplete()) {
        match part.kind() {
            BlockKind::Module => found.extend(unpinned_module(part)),
            BlockKind::Variable if part.is_base() && !part.declaration.has("type") => {
                let message =
                    format!("`{}` has no `type`.", part.declaration.name().escape_debug());
                found.push(lacking(&UNTYPED_VARIABLE, part, "type", message));
            }
            _ => {}
        }
    }
    // What is lacking may be in a file that we do not have.
    if module.is_intact() {
        found.extend(unpinned_terraform(module, file));
        unpinned_providers(module, file, found);
        remote_workspace(module, file, found);
    }
}

fn lacking(rule: &'static Rule, part: Part, field: &str, message: impl Into<String>) -> Diagnostic {
    rule.at(part.top_block().header_range(), message).remedy(Remedy::AddFields(vec![field.into()]))
}

fn unpinned_module(part: Part) -> Option<Diagnostic> {
    let source = part.declaration.text("source").filter(|it| !is_local_source(it))?;
    let written = part.attribute_here("source")?.value.range;
    let (address, query) = source.split_once('?').unwrap_or((source, ""));
    if REPOSITORY_PREFIXES.iter().any(|it| source.starts_with(it)) {
        let mut settings = query.split('&').filter_map(|it| it.split_once('='));
        let message = match settings.find(|(key, it)| matches!(*key, "ref" | "rev") && !it.is_empty()) {
            None => "This source follows the repository's default branch. Add `?ref=` and a tag or commit.".to_owned(),
            Some((_, branch)) if MOVING_BRANCHES.contains(&branch) => {
                format!("This source follows the branch `{branch}`. Name a tag or commit.")
            }
            Some(_) => return None,
        };
        return Some(UNPINNED_MODULE.at(written, message));
    }
    let segments: Vec<&str> = address.split("//").next()?.split('/').collect();
    let is_in_registry = matches!(segments[..], [.., namespace, _, system] if !namespace.contains('.') && !system.contains('.'))
        && segments.len() == 3 + usize::from(segments[0].contains('.'))
        && !source.contains("::");
    let message = "This call takes the newest release of the module. Add a `version`.";
    (is_in_registry && !part.declaration.has("version"))
        .then(|| lacking(&UNPINNED_MODULE, part, "version", message))
}

fn unpinned_terraform(module: &Module, file: &File) -> Option<Diagnostic> {
    if module.required_versions().next().is_some() {
        return None;
    }
    let message = "This module does not say which releases of Terraform it is for. Set `required_version` in a `terraform` block.";
    if let Some(settings) = module.declarations().find(|it| it.kind() == BlockKind::Terraform) {
        let part = Some(settings.base()).filter(|it| it.file.path == file.path)?;
        return Some(lacking(&UNPINNED_TERRAFORM, part, "required_version", message));
    }
    let holder =
        module.files().iter().find(|it| it.name() == "main.tf").or(module.files().first())?;
    let first = file.parse.body.blocks.first().map(|it| it.header_range());
    (holder.path == file.path)
        .then(|| UNPINNED_TERRAFORM.at(first.unwrap_or_else(|| first_line(file)), message))
}

fn unpinned_providers(module: &Module, file: &File, found: &mut Vec<Diagnostic>) {
    for provider in module.providers().iter().filter(|it| !it.is_builtin()) {
        let name = &provider.local_name;
        let Some(user) = module.declarations().find(|it| uses_provider(*it, name)) else {
            continue;
        };
        match module.required_providers().filter(|(_, it)| it.name.text == *name).last() {
            Some((part, entry)) if part.file.path == file.path => {
                found.extend(open_entry(file, entry, &provider.source));
            }
            None if user.base().file.path == file.path => {
                let message = format!(
                    "`{}` is not in `required_providers`. Add it with its `source` and `version`.",
                    name.escape_debug()
                );
                let header = user.base().block().map(|it| it.header_range());
                found.extend(header.map(|it| UNPINNED_PROVIDER.at(it, message)));
            }
            _ => {}
        }
    }
}

fn uses_provider(declaration: Declaration, local: &str) -> bool {
    let is_it = |name: Option<ProviderName>| name.is_some_and(|it| it.local == local);
    match declaration.attribute("providers").map(|(_, it)| &it.value.kind) {
        Some(ExprKind::Object(items)) if declaration.kind() == BlockKind::Module => {
            items.iter().any(|it| is_it(ProviderName::of(&it.value)))
        }
        _ => is_it(declaration.provider_name()),
    }
}

fn open_entry(file: &File, entry: &Attribute, source: &str) -> Option<Diagnostic> {
    let (name, value) = (entry.name.text.escape_debug(), &entry.value);
    if value.as_string().is_some() {
        let message =
            format!("`{name}` has only a version. Write an object with its `source` too.");
        let source = tfsense_syntax::quote(source);
        let object = format!("{{ source = {source}, version = {} }}", file.slice(value.range));
        return Some(
            UNPINNED_PROVIDER.at(value.range, message).suggest(Some(object)).certain(true),
        );
    }
    let absent = match ["source", "version"].map(|key| object_item(value, key).is_none()) {
        _ if !matches!(value.kind, ExprKind::Object(_)) => return None,
        [true, true] => "`source` and no `version`",
        [true, false] => "`source`",
        [false, true] => "`version`",
        [false, false] => return None,
    };
    Some(UNPINNED_PROVIDER.at(entry.name.range, format!("`{name}` has no {absent}.")))
}

fn remote_workspace(module: &Module, file: &File, found: &mut Vec<Diagnostic>) {
    let settings = module.declarations().filter(|it| it.kind() == BlockKind::Terraform);
    let mut backends =
        settings.flat_map(|it| it.base().top_block().body.blocks_of(BlockKind::Backend));
    let allows_old = || {
        let mut allowed = module.allowed_releases();
        allowed.extend(Constraints::parse("< 1.1").unwrap_or_default());
        allowed.allows_any()
    };
    if !backends.any(|it| it.labels.first().is_some_and(|it| it.text == "remote")) || !allows_old()
    {
        return;
    }
    for_each_use(module, file, &mut |it| {
        if let UseKind::Reference(reference) = it.kind
            && file.slice(reference.range) == "terraform.workspace"
        {
            let message = "Before Terraform 1.1 this is always `default` in a remote run. Use a variable, or require 1.1.";
            found.push(REMOTE_WORKSPACE.at(reference.range, message));
        }
    });
}
