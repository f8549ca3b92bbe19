//! Declares a variable, with the type that its uses ask for.

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Member, Type};
use tfsense_syntax::ast::{BinaryOperator, Expr, ExprKind, StepKind, TemplatePart, UnaryOperator};

use super::context::{FixContext, field_or_input};
use super::declarations::NewBlock;
use super::fix::Fix;
use crate::Module;
use crate::checks::{RESERVED_VARIABLE_NAMES, UNDECLARED_REFERENCE};
use crate::semantics::{Address, Use, UseKind, for_each_use};

pub(super) fn declare(context: FixContext) -> Option<Fix> {
    let (name, attributes) = undeclared(context)?;
    let block = NewBlock { kind: BlockKind::Variable, name: &name, attributes: &attributes };
    let used_at = (context.file, context.diagnostic.range.start());
    let (file, edit) = block.add_to(context.module, Some(used_at))?;
    let place =
        if file.path == context.file.path { "".into() } else { format!(" in {}", file.name()) };
    Some(Fix::draft(format!("Declare the variable `{name}`{place}"), file, vec![edit]))
}

/// The name of the variable that the diagnostic misses, and the attributes to declare it with.
pub(super) fn undeclared(context: FixContext) -> Option<(SmolStr, Vec<String>)> {
    let (reference, _) =
        context.reference().filter(|_| context.diagnostic.rule == &UNDECLARED_REFERENCE)?;
    let address @ Address::Variable(name) = reference.address()? else { return None };
    let is_free = context.module.declaration(address).is_none()
        && !RESERVED_VARIABLE_NAMES.contains(&name.as_str());
    is_free.then(|| (name.clone(), vec![format!("type = {}", inferred_type(context, address))]))
}

/// `any` if the uses disagree.
pub(super) fn inferred_type(context: FixContext, address: &Address) -> Type {
    let mut ty = Some(Type::Dynamic);
    for file in context.module.files() {
        for_each_use(context.module, file, &mut |found| {
            if matches!(&found.kind, UseKind::Reference(it) if it.address() == Some(address)) {
                ty = ty.take().and_then(|ty| {
                    merged(ty, wanted_after(FixContext { file, ..context }, &found, 0))
                });
            }
        });
    }
    ty.unwrap_or_default()
}

/// The type that a reference must have with so many of its steps.
pub(super) fn wanted_after(context: FixContext, found: &Use, steps: usize) -> Type {
    let UseKind::Reference(reference) = &found.kind else { return Type::Dynamic };
    let cursor = context.cursor_at(found.expr.range.start());
    let field = field_or_input(&cursor.innermost().schema, &found.place.attribute.name.text);
    // A provider's object type would also require its read-only members.
    let ty = field.as_ref().and_then(|field| field.attribute()).filter(|it| it.object.is_none());
    let ty = ty.map_or(Type::Dynamic, |attribute| attribute.ty.clone());
    let pairs = cursor.expressions.windows(2).take_while(|it| !std::ptr::eq(it[0], found.expr));
    let value = pairs.fold(ty, |ty, pair| child_type(context.module, pair[0], ty, pair[1]));
    reference.rest.iter().skip(steps).rev().fold(value, |inner, step| match &step.kind {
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

/// The type that the child `inner` must have for `expr` to be of type `ty`.
fn child_type(module: &Module, expr: &Expr, ty: Type, inner: &Expr) -> Type {
    let is_inner = |child: &Expr| std::ptr::eq(child, inner);
    match &expr.kind {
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
        ExprKind::Conditional(choice) if ty == Type::Dynamic => {
            literal_type(if is_inner(&choice.then) { &choice.otherwise } else { &choice.then })
        }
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
    }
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
