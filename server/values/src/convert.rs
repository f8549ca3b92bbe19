//! Converts values to type constraints.

use std::sync::Arc;

use tfsense_schema::{Member, Origin, Type};

use crate::display::{describe_name, describe_type};
use crate::set::set_of;
use crate::unify::{has_optional_member, has_optionals, map_parts, parts, unify, unify_values};
use crate::{Entry, Mismatch, MismatchKind, Number, PathStep, Unknown, Value};

/// Optional attributes that the value leaves out become null.
pub fn convert(value: &Value, target: &Type) -> Result<Value, Mismatch> {
    let wrong_type = || -> Mismatch {
        MismatchKind::WrongType { expected: target.clone(), found: value.describe() }.into()
    };
    match (value, target) {
        (_, Type::Dynamic)
        | (Value::String(_), Type::String)
        | (Value::Number(_), Type::Number)
        | (Value::Bool(_), Type::Bool) => Ok(value.clone()),
        (Value::Unknown(Unknown { ty, ephemeral }), _) => {
            Ok(Value::Unknown(Unknown { ty: convert_type(ty, target)?, ephemeral: *ephemeral }))
        }
        (Value::Null(ty), _) => Ok(Value::Null(convert_type(ty, target)?)),
        (Value::Number(_) | Value::Bool(_), Type::String) => {
            Ok(value.to_text().map_or(Value::unknown(Type::String), Value::String))
        }
        (Value::String(text), Type::Number) if Number::is_spelled_by(text) => {
            Ok(Value::number_literal(text))
        }
        (Value::String(text), Type::Bool) => match text.as_str() {
            "true" | "1" => Ok(Value::Bool(true)),
            "false" | "0" => Ok(Value::Bool(false)),
            _ => Err(wrong_type()),
        },
        (Value::Tuple(elements), Type::Tuple(types)) => {
            check_tuple_length(elements.len(), types.len())?;
            Ok(Value::Tuple(convert_elements(elements, types.iter())?.into()))
        }
        (
            Value::List(_, elements) | Value::Set(_, elements) | Value::Tuple(elements),
            Type::List(element) | Type::Set(element),
        ) => {
            let elements = convert_elements(elements, std::iter::repeat(&**element))?;
            let has_bare_null = elements.contains(&Value::Null(Type::Dynamic));
            let (element, elements) = homogenize(value, elements, element)?;
            // Terraform accepts a bare null beside some kinds of structure only.
            let is_doubtful = has_bare_null && element != Type::Dynamic && !element.is_primitive();
            Ok(match target {
                Type::Set(_) if is_doubtful => Value::unknown(Type::set(element)),
                _ if is_doubtful => Value::unknown(Type::list(element)),
                Type::Set(_) => set_of(element, elements),
                _ => Value::List(element, elements.into()),
            })
        }
        (Value::Map(_, entries) | Value::Object(entries), Type::Map(element)) => {
            let values = entries.iter().map(|entry| convert_entry(entry, element));
            let (element, values) = homogenize(value, values.collect::<Result<_, _>>()?, element)?;
            let entries = entries.iter().zip(values).map(|(entry, value)| entry.with_value(value));
            Ok(Value::Map(element, entries.collect()))
        }
        (Value::Map(..) | Value::Object(_), Type::Object(members)) => to_object(value, members),
        _ => Err(wrong_type()),
    }
}

fn convert_elements<'a>(
    elements: &[Value],
    types: impl Iterator<Item = &'a Type>,
) -> Result<Vec<Value>, Mismatch> {
    let converted = elements.iter().zip(types).enumerate().map(|(position, (element, ty))| {
        convert(element, ty).map_err(|mismatch| mismatch.inside(PathStep::Index(position)))
    });
    converted.collect()
}

fn convert_entry(entry: &Entry, ty: &Type) -> Result<Value, Mismatch> {
    convert(&entry.value, ty).map_err(|mismatch| mismatch.inside(PathStep::Key(entry.key.clone())))
}

fn to_object(value: &Value, members: &[Member]) -> Result<Value, Mismatch> {
    check_required(members, |name| value.entry(name).is_some())?;
    let entries = members.iter().map(|member| {
        let (value, origin) = match value.entry(&member.name) {
            Some(entry) => (convert_entry(entry, &member.ty)?, origin_of(member, &entry.origin)),
            None => (Value::Null(without_optionals(&member.ty)), member.origin.clone()),
        };
        Ok(Entry { key: member.name.clone(), value, origin })
    });
    Ok(Value::Object(entries.collect::<Result<_, Mismatch>>()?))
}

/// The constraint's declaration says more than the key that filled it.
fn origin_of(member: &Member, given: &Origin) -> Origin {
    if matches!(member.origin, Origin::Nowhere) { given.clone() } else { member.origin.clone() }
}

fn check_required(members: &[Member], has: impl Fn(&str) -> bool) -> Result<(), MismatchKind> {
    let missing = members.iter().filter(|member| !member.optional && !has(&member.name));
    let names: Vec<_> = missing.map(|member| member.name.clone()).collect();
    if names.is_empty() { Ok(()) } else { Err(MismatchKind::MissingAttributes(names)) }
}

fn check_tuple_length(found: usize, expected: usize) -> Result<(), MismatchKind> {
    if found == expected {
        return Ok(());
    }
    let phrase = format!("a tuple of length {expected} is required, but this one has {found}");
    Err(MismatchKind::Other(phrase))
}

fn mixed_elements() -> MismatchKind {
    MismatchKind::Other("all elements must have the same type".to_owned())
}

/// Settles what `any` stands for in a collection's element type.
fn homogenize(
    source: &Value,
    elements: Vec<Value>,
    constraint: &Type,
) -> Result<(Type, Vec<Value>), MismatchKind> {
    if elements.is_empty() {
        let element = match source.ty().element() {
            Some(element) if *constraint == Type::Dynamic => element.clone(),
            _ => without_optionals(constraint),
        };
        return Ok((element, elements));
    }
    if !constraint.contains_dynamic() {
        return Ok((without_optionals(constraint), elements));
    }
    // A bare null takes the type of its neighbours.
    let is_typed = |element: &&Value| !matches!(element, Value::Null(Type::Dynamic));
    let typed: Vec<Value> = elements.iter().filter(is_typed).cloned().collect();
    let unified = unify_values(&typed).ok_or_else(mixed_elements)?;
    let elements = elements.iter().map(|element| unified.coerce(element)).collect();
    Ok((unified.ty, elements))
}

/// The type that a value of one type has after conversion to another.
pub(crate) fn convert_type(source: &Type, target: &Type) -> Result<Type, MismatchKind> {
    match (source, target) {
        (_, Type::Dynamic) => Ok(source.clone()),
        (Type::Dynamic, _) => Ok(without_optionals(target)),
        (Type::String, Type::String | Type::Number | Type::Bool)
        | (Type::Number, Type::Number | Type::String)
        | (Type::Bool, Type::Bool | Type::String) => Ok(target.clone()),
        (Type::List(_) | Type::Set(_) | Type::Tuple(_), Type::List(element)) => {
            convert_element_types(source, element).map(Type::list)
        }
        (Type::List(_) | Type::Set(_) | Type::Tuple(_), Type::Set(element)) => {
            convert_element_types(source, element).map(Type::set)
        }
        (Type::Object(_), Type::Map(_)) if has_optional_member(source) => {
            Ok(without_optionals(target))
        }
        (Type::Map(_) | Type::Object(_), Type::Map(element)) => {
            convert_element_types(source, element).map(Type::map)
        }
        (Type::Tuple(sources), Type::Tuple(targets)) => {
            check_tuple_length(sources.len(), targets.len())?;
            let types = sources.iter().zip(targets.iter()).map(|(a, b)| convert_element_type(a, b));
            types.collect::<Result<_, _>>().map(Type::Tuple)
        }
        // An unknown list may be a tuple.
        (Type::List(element), Type::Tuple(targets)) => {
            let types = targets.iter().map(|target| convert_element_type(element, target));
            types.collect::<Result<_, _>>().map(Type::Tuple)
        }
        (Type::Map(_) | Type::Object(_), Type::Object(members)) => {
            convert_member_types(source, members).map(Type::Object)
        }
        _ => {
            Err(MismatchKind::WrongType { expected: target.clone(), found: describe_type(source) })
        }
    }
}

fn convert_element_type(source: &Type, target: &Type) -> Result<Type, MismatchKind> {
    convert_type(source, target)
        .map_err(|kind| MismatchKind::Other(format!("in an element, {kind}")))
}

fn convert_element_types(source: &Type, element: &Type) -> Result<Type, MismatchKind> {
    let types = parts(source).map(|part| convert_element_type(part, element));
    let types: Vec<Type> = types.collect::<Result<_, _>>()?;
    if types.is_empty() {
        return Ok(without_optionals(element));
    }
    unify(&types).ok_or_else(mixed_elements)
}

fn convert_member_types(source: &Type, members: &[Member]) -> Result<Arc<[Member]>, MismatchKind> {
    check_required(members, |name| source.element().is_some() || source.member(name).is_some())?;
    let converted = members.iter().map(|member| {
        let given = source.member(&member.name);
        // What may be absent cannot be wrong for an optional attribute.
        let may_be_absent = given.is_none_or(|given| given.optional);
        let ty = given.map(|given| &given.ty).or(source.element());
        let ty = ty.filter(|_| !(member.optional && may_be_absent)).unwrap_or(&Type::Dynamic);
        let ty = convert_type(ty, &member.ty).map_err(|kind| {
            MismatchKind::Other(format!("in {}, {kind}", describe_name(&member.name)))
        })?;
        let origin = origin_of(member, given.map_or(&Origin::Nowhere, |given| &given.origin));
        Ok(Member { origin, ..Member::new(member.name.clone(), ty) })
    });
    converted.collect()
}

/// The type of the values that a constraint gives.
fn without_optionals(ty: &Type) -> Type {
    if has_optionals(ty) { map_parts(ty, without_optionals) } else { ty.clone() }
}
