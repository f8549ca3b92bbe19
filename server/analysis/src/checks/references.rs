//! References to what is not declared, or not to be seen from where they stand.

use tfsense_schema::{
    BlockKind, Effect, Provider, ResourceKind, Role, Tool, did_you_mean, type_name,
};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::Expr;

use super::blocks::form::deprecated;
use super::provider_names::local_name_problem;
use super::{Diagnostic, Remedy, Rule, Severity, dialect};
use crate::prose::{listed, suggesting};
use crate::semantics::{
    Address, BlockExt, Declaration, Evaluator, Part, Place, ProviderName, ProviderUse, Reference,
    Target, Use, UseKind, for_each_use_in, runs_at_destroy,
};

pub(crate) static UNDECLARED_REFERENCE: Rule = Rule {
    name: "undeclared-reference",
    severity: Severity::Error,
    summary: "The module declares no such variable, local value, resource, module call or provider.",
    explanation: "`try` and `can` do not hide it.",
    wrong: "output \"region\" {\n  value = var.region\n}",
    right: "variable \"region\" {}\n\noutput \"region\" {\n  value = var.region\n}",
};

pub(super) static INVALID_REFERENCE: Rule = Rule {
    name: "invalid-reference",
    severity: Severity::Error,
    summary: "A reference is malformed, or cannot be used in this place.",
    explanation: "`count.index` and `each` need a block that repeats, and `self` a provisioner or postcondition. Defaults and `.tfvars` files take only constants.",
    wrong: "resource \"terraform_data\" \"node\" {\n  input = count.index\n}",
    right: "resource \"terraform_data\" \"node\" {\n  count = 2\n  input = count.index\n}",
};

/// A guess compares every name in the module, so a file with more findings stops getting them.
const MAX_WITH_GUESSES: usize = 200;

const ROOTS: [&str; 8] = ["var", "local", "module", "data", "each", "count", "path", "terraform"];

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    for_each_use_in(part, &mut |Use { expr, kind, place }| {
        let top_name = place.outer.map_or(&place.attribute.name, |block| &block.name);
        if place.attribute.broken || part.is_overridden(&top_name.text) {
            return;
        }
        let problem = match (kind, place.role) {
            (UseKind::Reference(reference), Role::Value | Role::Dependencies | Role::Triggers) => {
                check_reference(expr, &reference, place, found.len() < MAX_WITH_GUESSES)
            }
            (UseKind::Provider(name), _) => local_name_problem(&name.local, expr.range)
                .map(|it| if name.alias.is_some() { Diagnostic { remedy: None, ..it } } else { it })
                .or_else(|| instance_problem(&name, expr, place))
                .or_else(|| provider_problem(&name, expr.range, place)),
            _ => None,
        };
        found.extend(problem.map(|it| graded_by_reach(it, place)));
    });
}

/// Terraform reads the content of a `dynamic` block only once it has an element for it.
fn graded_by_reach(diagnostic: Diagnostic, place: Place) -> Diagnostic {
    let offset = place.attribute.range.start();
    let mut is_surely_read = true;
    let mut around = place.outer;
    while let Some(block) = around {
        around = block.body.blocks.iter().find(|inner| inner.range.contains(offset));
        if block.kind() == BlockKind::Dynamic
            && around.is_some()
            && let Some(for_each) = block.body.attribute("for_each")
        {
            let collection = Evaluator::at(place.part, for_each.range.start()).attribute(for_each);
            if collection.width() == 0 && collection.is_wholly_known() {
                let note = "It does no harm while the `for_each` of this `dynamic` block is empty.";
                return diagnostic.at_most(Severity::Information).add(note);
            }
            is_surely_read &= collection.width() > 0 && !collection.marks().is_beyond_validate();
        }
    }
    if is_surely_read { diagnostic } else { diagnostic.only_at_plan() }
}

fn check_reference(
    expr: &Expr,
    reference: &Reference,
    place: Place,
    may_guess: bool,
) -> Option<Diagnostic> {
    let module = place.part.declaration.module;
    let problem = match &reference.target {
        Target::Declared(address) => match module.declaration(address) {
            Some(_) if matches!(address, Address::Action { .. }) => Some(INVALID_REFERENCE.at(
                reference.range,
                "An action has no value. It can be named only in the `actions` of an `action_trigger`.",
            )),
            Some(target) => {
                out_of_reach(target, reference, place).or_else(|| deprecation(target, reference))
            }
            None if module.may_hide(address.name()) => None,
            None if may_guess && has_misspelt_declaration(address, place) => None,
            None => Some(undeclared(address, reference, place, may_guess)),
        },
        Target::Builtin { root, name } => builtin(root, name, reference, place),
        Target::SelfObject if !place.sees_self() => Some(INVALID_REFERENCE.at(
            reference.range,
            "`self` can be used only in `provisioner`, `connection` and `postcondition` blocks.",
        )),
        Target::SelfObject => None,
        Target::Unfinished { root } => Some(unfinished(root, expr, reference, place)),
    };
    problem.or_else(|| unavailable_at_destroy(reference, place))
}

/// Whether the reference is right, and the type in the declaration is what has been mistyped.
fn has_misspelt_declaration(address: &Address, place: Place) -> bool {
    let Address::Resource { kind, ty, name } = address else { return false };
    place.part.declaration.module.named().any(|(declared, declaration)| {
        matches!(declared, Address::Resource { kind: its_kind, ty: its_type, name: its_name }
            if its_kind == kind && its_name == name && did_you_mean(its_type, [ty.as_str()]).is_some())
            && declaration.provider().is_some_and(|provider| provider.schema.is_some())
            && declaration.schema().is_none()
    })
}

fn undeclared(
    address: &Address,
    reference: &Reference,
    place: Place,
    may_guess: bool,
) -> Diagnostic {
    let module = place.part.declaration.module;
    let name = address.name();
    if let Some(diagnostic) = other_spelling(address, reference, place) {
        return diagnostic;
    }
    let siblings = module.named().map(|(it, _)| it).filter(|it| it.shares_namespace(address));
    let suggestion =
        may_guess.then(|| did_you_mean(name, siblings.map(|it| it.name().as_str()))).flatten();
    let mut message = match address {
        Address::Resource { ty, .. } => {
            format!("This module has no {} `{ty}` named `{name}`.", address.noun())
        }
        _ => format!("This module has no {} `{name}`.", address.noun()),
    };
    message.push_str(&suggesting(suggestion));
    match (suggestion, address) {
        (Some(_), _) => UNDECLARED_REFERENCE.at(reference.name_range, message).suggest(suggestion),
        (None, Address::Variable(_)) => UNDECLARED_REFERENCE
            .at(reference.range, message)
            .add(&format!("Declare it with `variable \"{name}\" {{}}`."))
            .remedy(Remedy::Declare),
        (None, Address::Local(_)) => {
            UNDECLARED_REFERENCE.at(reference.range, message).remedy(Remedy::Declare)
        }
        (None, _) => UNDECLARED_REFERENCE.at(reference.range, message),
    }
}

/// The name is right, and what stands before it is not: `locals.x`, or a missing `data.`.
fn other_spelling(address: &Address, reference: &Reference, place: Place) -> Option<Diagnostic> {
    let module = place.part.declaration.module;
    let name = address.name().clone();
    let candidates = match address {
        Address::Resource { ty, .. } if ty == "output" || ty == "outputs" => {
            let message = "An output cannot be read in its own module. Use a local value for both.";
            return Some(INVALID_REFERENCE.at(reference.range, message));
        }
        Address::Resource { ty, kind, .. } => {
            let kinds = [ResourceKind::Data, ResourceKind::Managed, ResourceKind::Ephemeral];
            let mut candidates = kinds
                .map(|kind| Address::Resource { kind, ty: ty.clone(), name: name.clone() })
                .to_vec();
            let root =
                if ty.starts_with("variable") { Some("var") } else { did_you_mean(ty, ROOTS) };
            candidates.extend(match root.filter(|_| *kind == ResourceKind::Managed) {
                Some("var") => Some(Address::Variable(name)),
                Some("local") => Some(Address::Local(name)),
                Some("module") => Some(Address::Module(name)),
                _ => None,
            });
            candidates
        }
        Address::Variable(_) => vec![Address::Local(name)],
        Address::Local(_) => vec![Address::Variable(name)],
        _ => Vec::new(),
    };
    let is_other =
        |it: &Address| module.declaration(it).is_some_and(|it| it.id != place.part.declaration.id);
    let meant = candidates.into_iter().find(is_other)?.to_string();
    let message = format!("`{address}` is not declared.{}", suggesting(Some(&meant)));
    Some(UNDECLARED_REFERENCE.at(reference.range, message).suggest(Some(meant)))
}

pub(super) fn unfinished(
    root: &str,
    expr: &Expr,
    reference: &Reference,
    place: Place,
) -> Diagnostic {
    let range = reference.range;
    if matches!(root, "data" | "ephemeral" | "resource" | "action") {
        return INVALID_REFERENCE.at(
            expr.range,
            format!("`{root}` must be followed by a type and a name: `{root}.type.name`."),
        );
    }
    if ROOTS.contains(&root) {
        return INVALID_REFERENCE
            .at(range, format!("`{root}` must be followed by a dot and a name."));
    }
    let module = place.part.declaration.module;
    let declared = [Address::Variable(root.into()), Address::Local(root.into())];
    let (advice, replacement) = match declared.iter().find(|it| module.declaration(it).is_some()) {
        Some(meant) => (suggesting(Some(&meant.to_string())), Some(meant.to_string())),
        None if place.part.file.text[..range.start().into()].ends_with("${") => {
            (format!(" To keep it as text, write `$${{{root}}}`."), None)
        }
        None if matches!(root, "True" | "False" | "TRUE" | "FALSE") => {
            (suggesting(Some(&root.to_lowercase())), Some(root.to_lowercase()))
        }
        None if reference.rest.is_empty() => {
            (" If it is a string, put it in quotes.".to_owned(), Some(format!("\"{root}\"")))
        }
        None => (String::new(), None),
    };
    INVALID_REFERENCE
        .at(range, format!("Nothing here is named `{root}`.{advice}"))
        .suggest(replacement)
}

pub(super) fn builtin(
    root: &str,
    name: &str,
    reference: &Reference,
    place: Place,
) -> Option<Diagnostic> {
    let (known, argument): (&[&str], _) = match root {
        "count" => (&["index"], Some("count")),
        "each" => (&["key", "value"], Some("for_each")),
        "path" => (&["module", "root", "cwd"], None),
        _ => (&["workspace", "applying"], None),
    };
    if !known.contains(&name) {
        let suggestion = did_you_mean(name, known.iter().copied());
        let message =
            format!("`{root}` has no attribute `{name}`. It has {}.", listed(known, "and"));
        return Some(INVALID_REFERENCE.at(reference.name_range, message).suggest(suggestion));
    }
    if root == "tofu" {
        return dialect::foreign(
            place.part.declaration.module,
            Tool::OpenTofu,
            root,
            reference.range,
        );
    }
    let argument = argument?;
    let declaration = place.part.declaration;
    // A `removed` block speaks of instances that the configuration no longer describes.
    if declaration.has(argument) && place.sees_instance()
        || declaration.may_hide_repetition()
        || place.part.kind() == BlockKind::Removed
    {
        return None;
    }
    let message = if declaration.has(argument) {
        format!("`{root}.{name}` cannot be used in `{}` itself.", place.attribute.name.text)
    } else {
        format!("`{root}.{name}` can be used only in a block that has `{argument}`.")
    };
    Some(INVALID_REFERENCE.at(reference.range, message))
}

fn out_of_reach(target: Declaration, reference: &Reference, place: Place) -> Option<Diagnostic> {
    let holder = target.base();
    let is_hidden =
        holder.is_in_check() && !std::ptr::eq(holder.top_block(), place.part.top_block());
    let message = "A data source in a `check` block can be used only inside that block.";
    is_hidden.then(|| INVALID_REFERENCE.at(reference.range, message))
}

/// Reading is only a hint: whoever passes a value on often has no choice.
fn deprecation(target: Declaration, reference: &Reference) -> Option<Diagnostic> {
    let name = reference.next_name()?;
    let notice = match target.child() {
        Some(child) => {
            child.declaration(&Address::Output(name.text.clone()))?.text("deprecated")?
        }
        None => target.schema()?.resource.block.field(&name.text)?.deprecated.as_deref()?,
    };
    let diagnostic = deprecated(name.range, &name.text, notice).severity(Severity::Hint);
    let removal = target
        .schema()
        .and_then(|schema| schema.upgrades(&[&name.text]).find(|it| it.effect == Effect::Removed));
    Some(super::upgrades::advise_reader(diagnostic, removal))
}

fn unavailable_at_destroy(reference: &Reference, place: Place) -> Option<Diagnostic> {
    let outer = place.outer.filter(|_| place.is_in_provisioner())?;
    // A resource's `connection` serves all of its provisioners.
    let applies = runs_at_destroy(outer)
        || outer.kind() == BlockKind::Connection
            && place.part.block()?.body.blocks.iter().any(runs_at_destroy);
    let is_available = match &reference.target {
        Target::Builtin { root, name } => root != "each" || name == "key",
        Target::Declared(_) => false,
        Target::SelfObject | Target::Unfinished { .. } => true,
    };
    let message = "A provisioner that runs at destroy, and its connection, can use only `self`, `count.index`, `each.key` and `path`.";
    (applies && !is_available).then(|| INVALID_REFERENCE.at(reference.range, message))
}

/// OpenTofu's providers with `for_each` need a key, and no other takes one.
fn instance_problem(name: &ProviderName, expr: &Expr, place: Place) -> Option<Diagnostic> {
    let (module, alias) = (place.part.declaration.module, name.alias.as_ref()?);
    let provider = module.declaration(&Address::Provider(name.clone()));
    let is_unsure =
        provider.map_or_else(|| module.may_hide(alias), Declaration::may_hide_repetition);
    let message = match (provider.is_some_and(|it| it.has("for_each")), ProviderName::has_key(expr))
    {
        _ if is_unsure || place.part.kind() == BlockKind::Import => return None,
        (true, false) => {
            format!("`{name}` has `for_each`, so say which instance you mean: `{name}[key]`.")
        }
        (false, true) => {
            format!("This module has no `{name}` with `for_each`, so it takes no key.")
        }
        _ => return None,
    };
    Some(INVALID_REFERENCE.at(expr.range, message))
}

fn provider_problem(name: &ProviderName, range: TextRange, place: Place) -> Option<Diagnostic> {
    let module = place.part.declaration.module;
    let Some(alias) = &name.alias else { return misspelt_provider(name, range, place) };
    let passed = module.provider(&name.local).map_or(&[][..], |provider| &provider.passed_aliases);
    let address = Address::Provider(name.clone());
    if passed.contains(alias) || module.declaration(&address).is_some() || module.may_hide(alias) {
        return None;
    }
    let siblings = || module.named().map(|(it, _)| it).filter(|it| it.shares_namespace(&address));
    let known = siblings().map(|it| it.name()).chain(passed).map(|it| it.as_str());
    let suggestion = did_you_mean(alias, known).map(|alias| format!("{}.{alias}", name.local));
    let advice = match &suggestion {
        Some(_) => suggesting(suggestion.as_deref()),
        None => {
            " Add a `provider` block with it, or list it in `configuration_aliases`.".to_owned()
        }
    };
    // A module that configures nothing itself may be handed the alias, which Terraform only warns of.
    let severity = if siblings().next().is_some() || module.is_surely_root() {
        Severity::Error
    } else {
        Severity::Warning
    };
    let message = format!(
        "The provider `{}` has no configuration with the alias `{alias}`.{advice}",
        name.local
    );
    Some(UNDECLARED_REFERENCE.at(range, message).severity(severity).suggest(suggestion))
}

/// `google-bta` makes Terraform look for a provider of that name.
fn misspelt_provider(name: &ProviderName, range: TextRange, place: Place) -> Option<Diagnostic> {
    let module = place.part.declaration.module;
    let is_known = |provider: &&ProviderUse| provider.required || provider.schema.is_some();
    if module.provider(&name.local).filter(is_known).is_some() || module.may_hide(&name.local) {
        return None;
    }
    let known = module.providers().iter().filter(is_known).map(|it| it.local_name.as_str());
    let bundled = || Provider::bundled_sources().map(type_name);
    let meant = did_you_mean(&name.local, known.chain(bundled().collect::<Vec<_>>()))
        .filter(|_| bundled().all(|it| it != name.local))?;
    let message = format!("This module requires no provider `{name}`.{}", suggesting(Some(meant)));
    Some(UNDECLARED_REFERENCE.at(range, message).severity(Severity::Warning).suggest(Some(meant)))
}
