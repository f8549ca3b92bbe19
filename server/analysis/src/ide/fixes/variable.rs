//! Declares a variable, with the type that its uses ask for.

use std::sync::Arc;

use tfsense_schema::{Member, Type};
use tfsense_syntax::ast::{BinaryOperator, Expr, ExprKind, StepKind, TemplatePart, UnaryOperator};
use tfsense_syntax::{TextRange, TextSize};

use super::site;
use super::{Case, Fix, layout, tidy};
use crate::ide::completion::Layout;
use crate::ide::edit::TextEdit;
use crate::semantics::{Address, Use, UseKind, for_each_use};
use crate::{File, Module};

/// Terraform refuses these, as a module call could not set them.
const RESERVED: [&str; 8] =
    ["count", "depends_on", "for_each", "lifecycle", "locals", "providers", "source", "version"];

pub(super) fn declare(case: Case) -> Option<Fix> {
    let (reference, _) = case.reference()?;
    let address @ Address::Variable(name) = reference.address()? else { return None };
    if case.module.declaration(address).is_some() || RESERVED.contains(&name.as_str()) {
        return None;
    }
    let (file, offset) = home(case)?;
    let Layout { step, line_end, .. } = Layout::at(file, offset);
    let ty = inferred_type(case, address);
    let block = format!("variable \"{name}\" {{{line_end}{step}type = {ty}{line_end}}}");
    let before = file.slice(TextRange::new(layout::text_start(file), offset));
    let last_line = before.lines().next_back().filter(|line| !line.trim().is_empty());
    let text = match last_line {
        _ if offset < TextSize::of(&file.text) => format!("{block}{line_end}{line_end}"),
        None => format!("{block}{line_end}"),
        Some(_) if before.ends_with('\n') => format!("{line_end}{block}{line_end}"),
        Some(_) => format!("{line_end}{line_end}{block}"),
    };
    let place =
        if file.path == case.file.path { "".into() } else { format!(" in {}", file.name()) };
    let title = format!("Declare the variable `{name}`{place}");
    Some(Fix::draft(title, file, vec![TextEdit::insert(offset, text)]))
}

/// The end of `variables.tf`, or of the file with the most variables, or else just before the use.
fn home<'a>(case: Case<'a>) -> Option<(&'a Arc<File>, TextSize)> {
    let is_fit = |file: &&Arc<File>| !file.is_json() && !file.is_override();
    let sound = case.module.files().iter().filter(is_fit).filter(|it| it.parse.errors.is_empty());
    let rank = |file: &Arc<File>| {
        (file.name().starts_with("variables."), file.parse.body.blocks_named("variable").count())
    };
    match sound.max_by_key(|file| rank(file)).filter(|file| rank(file) > (false, 0)) {
        Some(file) if file.path != case.file.path || rank(file).0 => {
            Some((file, TextSize::of(&file.text)))
        }
        _ => {
            let file = Some(case.file).filter(is_fit)?;
            Some((file, tidy::paragraph_start(file, case.diagnostic.range.start())))
        }
    }
}

/// Uses that disagree leave it open.
fn inferred_type(case: Case, address: &Address) -> Type {
    let mut ty = Some(Type::Dynamic);
    for file in case.module.files() {
        for_each_use(case.module, file, &mut |found| {
            if matches!(&found.kind, UseKind::Reference(it) if it.address() == Some(address)) {
                ty = ty.take().and_then(|ty| merged(ty, wanted_by(Case { file, ..case }, &found)));
            }
        });
    }
    ty.unwrap_or_default()
}

fn wanted_by(case: Case, found: &Use) -> Type {
    let UseKind::Reference(reference) = &found.kind else { return Type::Dynamic };
    let attribute = found.place.attribute;
    let field = site::field(&case.site(attribute.range.start()).schema, &attribute.name.text);
    // The objects of a provider have members that nobody sets.
    let ty = field.as_ref().and_then(|field| field.attribute()).filter(|it| it.object.is_none());
    let ty = ty.map_or(Type::Dynamic, |attribute| attribute.ty.clone());
    let value = expected(case.module, &attribute.value, ty, found.expr);
    reference.rest.iter().rev().fold(value, |inner, step| match &step.kind {
        StepKind::Attribute(name) if !name.text.is_empty() => {
            Type::object([Member::new(name.text.clone(), inner)])
        }
        StepKind::Index(key) | StepKind::LegacyIndex(key) => match key.kind {
            ExprKind::Number(_) => Type::list(inner),
            ExprKind::String(_) => Type::map(inner),
            _ => Type::Dynamic,
        },
        _ => Type::Dynamic,
    })
}

/// What `target` must be for `expr`, which holds it, to be of type `ty`.
fn expected(module: &Module, expr: &Expr, ty: Type, target: &Expr) -> Type {
    let holds = |child: &Expr| child.range.contains_range(target.range);
    let mut inner = None;
    expr.for_each_child(|child| inner = inner.or(holds(child).then_some(child)));
    let Some(inner) = inner.filter(|_| !std::ptr::eq(expr, target)) else { return ty };
    let is_inner = |child: &Expr| std::ptr::eq(child, inner);
    let ty = match &expr.kind {
        ExprKind::Parenthesized(_) => ty,
        ExprKind::Template(parts) => match &parts[..] {
            [TemplatePart::Interpolation(_)] => ty,
            _ if parts
                .iter()
                .any(|it| matches!(it, TemplatePart::Interpolation(it) if is_inner(it))) =>
            {
                Type::String
            }
            _ => Type::Dynamic,
        },
        ExprKind::Conditional(choice) if is_inner(&choice.condition) => Type::Bool,
        ExprKind::Conditional(_) => ty,
        ExprKind::Unary(UnaryOperator::Not, _) => Type::Bool,
        ExprKind::Unary(UnaryOperator::Negate, _) => Type::Number,
        ExprKind::Binary(binary) => match binary.operator {
            BinaryOperator::And | BinaryOperator::Or => Type::Bool,
            BinaryOperator::Equal | BinaryOperator::NotEqual => {
                literal_type(if is_inner(&binary.left) { &binary.right } else { &binary.left })
            }
            _ => Type::Number,
        },
        ExprKind::Object(items) if items.iter().any(|item| is_inner(&item.key)) => Type::String,
        ExprKind::Tuple(_) | ExprKind::Object(_) => ty.element().cloned().unwrap_or_default(),
        ExprKind::Call(call) if !call.expands_last => {
            let index = call.arguments.iter().take_while(|it| !is_inner(it)).count();
            let function = module.function(&call.name.text);
            let parameter =
                function.and_then(|it| it.parameters.get(index).or(it.variadic.as_ref()));
            parameter.map(|parameter| parameter.ty.clone()).unwrap_or_default()
        }
        _ => Type::Dynamic,
    };
    expected(module, inner, ty, target)
}

fn literal_type(expr: &Expr) -> Type {
    match expr.kind {
        ExprKind::String(_) => Type::String,
        ExprKind::Number(_) => Type::Number,
        ExprKind::Bool(_) => Type::Bool,
        _ => Type::Dynamic,
    }
}

fn merged(one: Type, other: Type) -> Option<Type> {
    Some(match (one, other) {
        // A number or bool also serves where a string is wanted.
        (Type::Dynamic, ty) | (ty, Type::Dynamic) => ty,
        (Type::String, ty) | (ty, Type::String) if ty.is_primitive() => ty,
        (Type::Object(one), Type::Object(other)) => {
            let mut members = one.to_vec();
            for member in other.iter() {
                let known = one.iter().find(|known| known.name == member.name);
                let ty =
                    merged(known.map(|it| it.ty.clone()).unwrap_or_default(), member.ty.clone());
                members.push(Member::new(member.name.clone(), ty.unwrap_or_default()));
            }
            Type::object(members)
        }
        (one, other) => Some(one).filter(|one| *one == other)?,
    })
}
