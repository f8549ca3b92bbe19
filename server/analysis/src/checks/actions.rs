//! The `events` and `actions` of a resource's `action_trigger` blocks.

use tfsense_schema::{BlockKind, did_you_mean};
use tfsense_syntax::ast::{Attribute, Block, Expr, ExprKind};

use super::Diagnostic;
use super::meta_arguments::INVALID_META_ARGUMENT;
use super::references::UNDECLARED_REFERENCE;
use crate::Module;
use crate::prose::{listed, suggesting};
use crate::semantics::{Address, BodyExt, Part, Reference, opening};

const EVENTS: [&str; 4] = ["before_create", "after_create", "before_update", "after_update"];

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    for trigger in triggers(part) {
        let events = elements(trigger.body.attribute("events"), found);
        found.extend((0..events.len()).filter_map(|at| event_problem(&events[at], &events[..at])));
        let actions = elements(trigger.body.attribute("actions"), found);
        let in_force = part.declaration.parts().rfind(|it| triggers(*it).next().is_some());
        if in_force.is_some_and(|it| std::ptr::eq(it.top_block(), part.top_block())) {
            found.extend(
                actions.iter().filter_map(|it| action_problem(part.declaration.module, it)),
            );
        }
    }
}

fn triggers(part: Part<'_>) -> impl Iterator<Item = &Block> {
    let lifecycles = part.top_block().body.blocks_of(BlockKind::Lifecycle);
    lifecycles.flat_map(|it| it.body.blocks_of(BlockKind::ActionTrigger))
}

fn elements<'a>(list: Option<&'a Attribute>, found: &mut Vec<Diagnostic>) -> &'a [Expr] {
    let Some(Attribute { name, value, broken: false, .. }) = list else { return &[] };
    match &value.kind {
        ExprKind::Tuple(elements) if !elements.is_empty() => elements,
        _ => {
            let message =
                format!("`{}` must be a list of at least one, in square brackets.", name.text);
            found.push(INVALID_META_ARGUMENT.at(opening(value), message));
            &[]
        }
    }
}

fn event_problem(event: &Expr, earlier: &[Expr]) -> Option<Diagnostic> {
    let Some(name) = event.as_keyword().filter(|name| EVENTS.contains(name)) else {
        let meant = match event.as_string() {
            Some(quoted) => EVENTS.into_iter().find(|it| it == quoted),
            None => event.as_keyword().and_then(|name| did_you_mean(name, EVENTS)),
        };
        let message = format!("An event is {}, without quotes.", listed(EVENTS, "or"));
        return Some(INVALID_META_ARGUMENT.at(event.range, message).suggest(meant));
    };
    let is_repeat = earlier.iter().any(|it| it.as_keyword() == Some(name));
    is_repeat.then(|| INVALID_META_ARGUMENT.at(event.range, format!("`{name}` is already listed.")))
}

fn action_problem(module: &Module, action: &Expr) -> Option<Diagnostic> {
    let reference = Reference::of(action.without_parentheses());
    let Some((reference, address @ Address::Action { ty, name })) =
        reference.as_ref().and_then(|it| Some((it, it.address()?)))
    else {
        let message = "`actions` takes actions of this module, each as `action.type.name`.";
        return Some(INVALID_META_ARGUMENT.at(opening(action), message));
    };
    if module.declaration(address).is_some() || module.may_hide(name) {
        return None;
    }
    let siblings = module.named().map(|(it, _)| it).filter(|it| it.shares_namespace(address));
    let meant = did_you_mean(name, siblings.map(|it| it.name().as_str()));
    let message = format!("This module has no action `{ty}` named `{name}`.{}", suggesting(meant));
    Some(UNDECLARED_REFERENCE.at(reference.name_range, message).suggest(meant))
}
