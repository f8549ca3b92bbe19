//! Declarations that clash, are badly named, or stand where they may not.

use tfsense_schema::{BlockKind, Tool};
use tfsense_syntax::ast::{Block, Expr, ExprKind};
use tfsense_syntax::{TextRange, is_identifier};

use super::blocks::form::deprecated;
use super::{Diagnostic, Rule, Severity};
use crate::semantics::{Address, BlockExt, BodyExt, Part, Reference};
use crate::{File, Language};

pub(super) static DUPLICATE: Rule = Rule {
    name: "duplicate",
    severity: Severity::Error,
    summary: "Something is declared twice in a module.",
    explanation: "All the files of a folder make one module. Only `override.tf` and files that end in `_override.tf` may declare a name again.",
    wrong: "output \"zone\" {\n  value = \"a\"\n}\n\noutput \"zone\" {\n  value = \"b\"\n}",
    right: "output \"zone\" {\n  value = \"a\"\n}\n\noutput \"other_zone\" {\n  value = \"b\"\n}",
};

pub(super) static INVALID_DECLARATION: Rule = Rule {
    name: "invalid-declaration",
    severity: Severity::Error,
    summary: "A declaration breaks one of Terraform's own rules.",
    explanation: "For example, its name is malformed or reserved, it overrides nothing, or its condition tests nothing.",
    wrong: "variable \"version\" {}",
    right: "variable \"app_version\" {}",
};

/// They have a meaning of their own in a `module` block.
pub(crate) const RESERVED_VARIABLE_NAMES: [&str; 10] = [
    "source",
    "version",
    "providers",
    "count",
    "for_each",
    "depends_on",
    "lifecycle",
    "locals",
    "provider",
    "_",
];

pub(super) fn duplicate(range: TextRange, what: &str, file: &File, first: TextRange) -> Diagnostic {
    let holder = if file.language == Language::Module { "module" } else { "file" };
    let message = format!("This {holder} already has {what}.");
    DUPLICATE.at(range, message).related(file, first, "It is first declared here.")
}

/// For a file that is a module by itself.
pub(super) fn check_single_blocks(file: &File, found: &mut Vec<Diagnostic>) {
    let fields = file.language.top_level().into_iter().flat_map(|it| &it.fields);
    for field in fields.filter(|field| field.nested().is_some_and(|it| it.max_items == Some(1))) {
        let mut blocks = file.parse.body.blocks_named(&field.name).map(|it| it.name.range);
        let Some(first) = blocks.next() else { continue };
        let what = format!("a `{}` block", field.name);
        found.extend(blocks.map(|again| duplicate(again, &what, file, first)));
    }
}

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let declaration = part.declaration;
    if let Some(address) = declaration.address() {
        found.extend(name_problem(part, address));
        if let Some(first) = declaration.duplicate_of().map(|first| first.base()) {
            let what = format!("the {} `{}`", address.noun(), spelled(address));
            let again = duplicate(part.name_range(), &what, first.file, first.name_range());
            found.extend(if declaration.is_run() {
                repeated_run(part, again)
            } else {
                Some(again)
            });
        }
    }
    if part.file.is_override() {
        found.extend(override_problem(part));
    }
    let Some(block) = part.block() else { return };
    if let (Some(schema), Some(label)) = (declaration.schema(), block.labels.first())
        && let Some(notice) = &schema.resource.deprecated
    {
        let diagnostic = deprecated(label.text_range, &label.text, notice);
        let retirement = schema.resource.retirement.as_deref();
        found.push(super::upgrades::retiring(diagnostic, Some(schema), &[], retirement));
    }
    let lifecycles = block.body.blocks_of(BlockKind::Lifecycle).flat_map(|it| &it.body.blocks);
    if part.kind() != BlockKind::Provider {
        found.extend(
            block.body.blocks.iter().chain(lifecycles).filter_map(|it| condition_problem(part, it)),
        );
    }
}

/// OpenTofu lets runs share a name.
fn repeated_run(run: Part, diagnostic: Diagnostic) -> Option<Diagnostic> {
    let is_for_opentofu = run.file.name().contains(".tofutest.");
    let of_module = || run.declaration.module.tested().find_map(|it| it.tool());
    match is_for_opentofu.then_some(Tool::OpenTofu).or_else(of_module) {
        Some(Tool::Terraform) => Some(diagnostic),
        Some(Tool::OpenTofu) => None,
        None => Some(diagnostic.at_most(Severity::Warning)),
    }
}

fn spelled(address: &Address) -> String {
    match address {
        Address::Resource { ty, name, .. } => format!("{ty}.{name}"),
        Address::Provider(provider) => provider.to_string(),
        _ => address.name().to_string(),
    }
}

fn name_problem(part: Part, address: &Address) -> Option<Diagnostic> {
    let block = part.block().filter(|block| block.has_open_brace)?;
    let name = address.name().as_str();
    let range = match address {
        Address::Provider(provider) if provider.alias.is_some() => {
            block.body.attribute("alias")?.value.range
        }
        _ => block.labels.last()?.range,
    };
    let message = if !is_identifier(name) {
        "A name starts with a letter or `_`, and holds only letters, digits, `_` and `-`."
            .to_owned()
    } else if matches!(address, Address::Variable(_)) && is_reserved(part, name) {
        format!(
            "A variable cannot be named `{name}`, which has a meaning of its own in a `module` block."
        )
    } else {
        return None;
    };
    Some(INVALID_DECLARATION.at(range, message))
}

fn is_reserved(variable: Part, name: &str) -> bool {
    RESERVED_VARIABLE_NAMES.contains(&name)
        || name == "ignore_nested_deprecations"
            && variable.declaration.module.tool() == Some(Tool::Terraform)
}

fn override_problem(part: Part) -> Option<Diagnostic> {
    let declaration = part.declaration;
    let message = match (part.kind(), declaration.address()) {
        (BlockKind::Moved | BlockKind::Import | BlockKind::Check, _) => {
            format!("An override file cannot hold `{}` blocks.", part.keyword())
        }
        (_, Some(Address::Provider(name))) if name.alias.is_none() => return None,
        (_, Some(address))
            if part.is_base()
                && declaration.module.is_intact()
                && !declaration.module.additions().declares(address) =>
        {
            format!(
                "There is no {} `{}` for this override file to change.",
                address.noun(),
                spelled(address)
            )
        }
        (_, Some(_)) => {
            let depends_on = part.block()?.body.attribute("depends_on")?;
            let is_empty = matches!(&depends_on.value.kind, ExprKind::Tuple(all) if all.is_empty());
            return (!is_empty).then(|| {
                INVALID_DECLARATION.at(depends_on.name.range, "`depends_on` cannot be overridden.")
            });
        }
        (_, None) => return None,
    };
    Some(INVALID_DECLARATION.at(part.name_range(), message))
}

/// A condition in an override, one that refers to nothing, or a validation that ignores its variable.
fn condition_problem(part: Part, block: &Block) -> Option<Diagnostic> {
    let is_validation = block.kind() == BlockKind::Validation && part.kind() == BlockKind::Variable;
    if !is_validation
        && !matches!(
            block.kind(),
            BlockKind::Precondition | BlockKind::Postcondition | BlockKind::Assert
        )
    {
        return None;
    }
    if part.file.is_override() && part.kind() != BlockKind::Check {
        let message = format!("An override file cannot hold `{}` blocks.", block.name.text);
        return Some(INVALID_DECLARATION.at(block.header_range(), message));
    }
    let condition = block.body.attribute("condition").filter(|condition| !condition.broken)?;
    let own = part.declaration.address().filter(|_| is_validation);
    if refers(&condition.value, own) {
        return None;
    }
    let message = match own {
        Some(variable) => format!("The condition must refer to `{variable}`, or it tests nothing."),
        None => "The condition must refer to something, or it tests nothing.".to_owned(),
    };
    Some(INVALID_DECLARATION.at(condition.name.range, message))
}

/// Whether an expression refers to `wanted`, or to anything if that is None.
fn refers(expr: &Expr, wanted: Option<&Address>) -> bool {
    let mut found =
        Reference::of(expr).is_some_and(|it| wanted.is_none() || it.address() == wanted);
    expr.for_each_child(|child| found = found || refers(child, wanted));
    found
}
