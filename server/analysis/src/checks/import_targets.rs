//! The resource that an `import` block names, against what is declared.

use tfsense_schema::ResourceKind;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Expr, ExprKind, Step, StepKind};

use super::Diagnostic;
use super::cycles::CYCLE;
use super::expressions::INVALID_INDEX;
use super::meta_arguments::INVALID_META_ARGUMENT;
use super::references::UNDECLARED_REFERENCE;
use crate::Module;
use crate::semantics::{Address, Declaration, Evaluator, Part, ProviderName, Reference, is_static};

/// A module call or the resource in an address.
struct Segment<'a> {
    address: Address,
    range: TextRange,
    key: Option<&'a Step>,
}

pub(super) fn check(import: Part, to: &Expr, found: &mut Vec<Diagnostic>) {
    let Some(segments) = segments(to) else { return };
    let (mut module, mut path) = (Some(import.declaration.module), Vec::new());
    for segment in &segments {
        let Some(holder) = module else { break };
        let Some(declaration) = holder.declaration(&segment.address) else {
            let problem = undeclared(import, holder, segment, segments.len() == 1);
            found.extend(problem.map(|it| graded(import, it)));
            break;
        };
        module = declaration.child().map(|child| &**child);
        path.push(declaration);
    }
    let target = path.last().copied().filter(|_| path.len() == segments.len());
    found.extend(provider_problem(import, target, segments.len() > 1));
    let (Some(target), Some(last)) = (target, segments.last()) else { return };
    let problem = key_problem(target, last).or_else(|| {
        let range = import.declaration.module.reference_needing(import.declaration, &path)?;
        let message =
            format!("This needs `{}`, which cannot be read before it is imported.", last.address);
        Some(CYCLE.at(range, message))
    });
    found.extend(problem.map(|it| graded(import, it)));
}

/// Only Terraform's `validate` follows an import to its target, and only in a root.
pub(super) fn graded(import: Part, diagnostic: Diagnostic) -> Diagnostic {
    let module = import.declaration.module;
    if module.is_for_opentofu() || module.is_only_called() {
        diagnostic.only_at_plan()
    } else {
        diagnostic
    }
}

/// None unless it is the address of a managed resource.
fn segments(to: &Expr) -> Option<Vec<Segment<'_>>> {
    let (mut reference, mut segments) = (Reference::of(to)?, Vec::new());
    loop {
        let address = reference.address()?.clone();
        let key =
            reference.rest.first().filter(|step| !matches!(step.kind, StepKind::Attribute(_)));
        let rest = &reference.rest[usize::from(key.is_some())..];
        segments.push(Segment { address: address.clone(), range: reference.range, key });
        reference = match (address, rest) {
            (Address::Resource { kind: ResourceKind::Managed, .. }, []) => return Some(segments),
            (Address::Module(_), [Step { kind: StepKind::Attribute(root), .. }, steps @ ..]) => {
                Reference::rooted(&root.text, root.range, steps)
            }
            _ => return None,
        };
    }
}

/// A plan can generate the block of a single resource in the root, and of nothing else.
fn undeclared(
    import: Part,
    holder: &Module,
    segment: &Segment,
    is_in_root: bool,
) -> Option<Diagnostic> {
    let for_each = import.declaration.attribute("for_each");
    if holder.may_hide(segment.address.name())
        || is_in_root && for_each.is_none() && segment.key.is_none()
    {
        return None;
    }
    let place =
        if std::ptr::eq(holder, import.declaration.module) { "" } else { " in that module" };
    let message =
        format!("`{}` is not declared{place}, so nothing can be imported there.", segment.address);
    let diagnostic = UNDECLARED_REFERENCE.at(segment.range, message);
    // A computed key is looked at only for the elements that are known.
    let is_seen = !is_in_root
        || segment.key.is_none_or(is_static)
        || for_each.is_none_or(|(part, for_each)| {
            let collection = Evaluator::standalone(part).attribute(for_each);
            collection.width() > 0 && !collection.marks().is_beyond_validate()
        });
    Some(if is_seen { diagnostic } else { diagnostic.only_at_plan() })
}

fn key_problem(
    target: Declaration,
    Segment { address, range, key }: &Segment,
) -> Option<Diagnostic> {
    let written = key.and_then(|step| match &step.kind {
        StepKind::Index(key) | StepKind::LegacyIndex(key) => Some(&key.kind),
        _ => None,
    });
    let fault = match (written, target.has("count"), target.has("for_each")) {
        _ if target.may_hide_repetition() => return None,
        (Some(_), false, false) => "has no `count` or `for_each`, so it takes no index",
        (None, true, _) | (None, _, true) => "has several instances, so say which one to import",
        (Some(ExprKind::String(_)), true, false) => "has `count`, so its key is a number",
        (Some(ExprKind::Number(_)), false, true) => "has `for_each`, so its key is a string",
        _ => return None,
    };
    Some(INVALID_INDEX.at(key.map_or(*range, |it| it.range), format!("`{address}` {fault}.")))
}

fn provider_problem(
    import: Part,
    target: Option<Declaration>,
    is_in_child: bool,
) -> Option<Diagnostic> {
    let provider = import.attribute_here("provider")?;
    let message = if is_in_child {
        "An import into a module takes no `provider`. The call's `providers` decides it."
    } else {
        let target = target.filter(|it| !it.is_incomplete())?;
        let own = target.attribute("provider").and_then(|(_, it)| ProviderName::of(&it.value));
        if own == Some(ProviderName::of(&provider.value)?) {
            return None;
        }
        "The resource is declared, so set the same `provider` there, or remove this."
    };
    Some(INVALID_META_ARGUMENT.at(provider.name.range, message))
}
