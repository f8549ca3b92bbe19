//! Takes values apart: attributes, indexes and iteration.

use tfsense_schema::Type;

use crate::display::describe_name;
use crate::unify::parts;
use crate::{Unknown, Value, common_type, convert};

#[derive(Debug, Clone, PartialEq)]
pub struct AccessError {
    pub kind: AccessErrorKind,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AccessErrorKind {
    /// An object has no such attribute, or a map no such key.
    NoSuchAttribute,
    /// A list, set or tuple, where one of its elements was meant.
    AttributeOfList,
    /// A string, number or bool has no attributes.
    AttributeOfPrimitive,
    NotIndexable,
    OutOfRange,
    Null,
    BadKey,
}

fn fail<T>(kind: AccessErrorKind, message: impl Into<String>) -> Result<T, AccessError> {
    Err(AccessError { kind, message: message.into() })
}

/// `value.name`
pub fn get_attribute(value: &Value, name: &str) -> Result<Value, AccessError> {
    let found = match value {
        Value::Null(_) => {
            return fail(AccessErrorKind::Null, "This value is null, so it has no attributes.");
        }
        Value::Map(..) | Value::Object(_) => value.entry(name).map(|entry| entry.value.clone()),
        Value::Unknown(Unknown { ty, ephemeral }) => {
            let ty = match ty {
                Type::Dynamic => Some(ty),
                Type::Map(element) => Some(&**element),
                Type::Object(_) => ty.member(name).map(|member| &member.ty),
                _ => return has_no_attributes(value),
            };
            ty.map(|ty| Value::Unknown(Unknown { ty: ty.clone(), ephemeral: *ephemeral }))
        }
        _ => return has_no_attributes(value),
    };
    found.map(Ok).unwrap_or_else(|| {
        let lacks = match value {
            Value::Map(..) => "map has no key",
            _ => "object has no attribute",
        };
        fail(AccessErrorKind::NoSuchAttribute, format!("This {lacks} {}.", describe_name(name)))
    })
}

fn has_no_attributes(value: &Value) -> Result<Value, AccessError> {
    let problem = format!("This is {}, which has no attributes.", value.describe());
    let advice = match value.ty() {
        Type::Set(_) => "Use `[*]` or a `for` expression to reach its elements.",
        Type::List(_) | Type::Tuple(_) => "Pick one element with `[0]`, or all with `[*]`.",
        _ => return fail(AccessErrorKind::AttributeOfPrimitive, problem),
    };
    fail(AccessErrorKind::AttributeOfList, format!("{problem} {advice}"))
}

#[derive(Clone, Copy)]
enum Keys {
    Any,
    Positions,
    Names,
}

/// `value[key]`
pub fn index(value: &Value, key: &Value) -> Result<Value, AccessError> {
    if key.is_null() {
        return fail(AccessErrorKind::BadKey, "An index cannot be null.");
    }
    let keys = keys_of(value)?;
    let (key_type, subject) = match keys {
        Keys::Any => return Ok(value.clone()),
        Keys::Positions => (Type::Number, "a position in a list"),
        Keys::Names => (Type::String, "a key"),
    };
    let key = convert(key, &key_type).or_else(|mismatch| {
        fail(AccessErrorKind::BadKey, format!("This cannot be {subject}: {mismatch}."))
    })?;
    match &key {
        Value::String(name) => get_attribute(value, name),
        Value::Number(position) => {
            if !position.is_whole() || *position < crate::Number::ZERO {
                let message =
                    format!("A list index must be a whole number from 0, not {position}.");
                return fail(AccessErrorKind::BadKey, message);
            }
            let unfolded = value.unfolded();
            let Some(elements) = unfolded.elements() else { return Ok(any_element(value)) };
            let at = position.to_i64().and_then(|position| usize::try_from(position).ok());
            at.and_then(|at| elements.get(at)).cloned().map(Ok).unwrap_or_else(|| {
                let reason = match elements.len() {
                    0 => "the list is empty".to_owned(),
                    length => format!("the last index is {}", length - 1),
                };
                fail(
                    AccessErrorKind::OutOfRange,
                    format!("There is no element {position}: {reason}."),
                )
            })
        }
        _ => Ok(any_element(value)),
    }
}

fn keys_of(value: &Value) -> Result<Keys, AccessError> {
    match value {
        Value::Null(_) => fail(AccessErrorKind::Null, "This value is null, so it has no elements."),
        Value::List(..)
        | Value::Tuple(_)
        | Value::Unknown(Unknown { ty: Type::List(_) | Type::Tuple(_), .. }) => Ok(Keys::Positions),
        Value::Map(..)
        | Value::Object(_)
        | Value::Unknown(Unknown { ty: Type::Map(_) | Type::Object(_), .. }) => Ok(Keys::Names),
        Value::Unknown(Unknown { ty: Type::Dynamic, .. }) => Ok(Keys::Any),
        Value::Set(..) | Value::Unknown(Unknown { ty: Type::Set(_), .. }) => fail(
            AccessErrorKind::NotIndexable,
            "A set has no order, so it cannot be indexed. Use `one`, `tolist` or a `for` expression.",
        ),
        _ => fail(
            AccessErrorKind::NotIndexable,
            format!("This is {}, which has no elements to index.", value.describe()),
        ),
    }
}

/// An element of a collection, tuple or object, when it is not known which.
pub(crate) fn any_element(value: &Value) -> Value {
    match value {
        Value::Tuple(_) | Value::Object(_) => Value::one_of(value.children()),
        _ => Value::unknown(common_type(parts(&value.ty()))).ephemeral_if(value.is_marked()),
    }
}

/// Values that between them stand for every element: the elements themselves if they are known.
pub(crate) fn typical_elements(value: &Value) -> Vec<Value> {
    match value.unfolded() {
        Value::Unknown(_) => vec![any_element(value)],
        known => known.children().cloned().collect(),
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Iteration {
    /// Each key with its element, in order.
    Known(Vec<(Value, Value)>),
    /// There may be any number of elements like this one, or none.
    Unknown { key: Value, value: Value },
}

/// What a `for` expression or a dynamic block runs through.
pub fn iterate(collection: &Value) -> Result<Iteration, String> {
    let pairs = match collection {
        Value::List(_, elements) | Value::Tuple(elements) => {
            let positions = (0_usize..).map(|position| Value::Number(position.into()));
            positions.zip(elements.iter().cloned()).collect()
        }
        Value::Set(_, elements) => {
            elements.iter().map(|part| (part.clone(), part.clone())).collect()
        }
        Value::Map(_, entries) | Value::Object(entries) => {
            let keys = entries.iter().map(|entry| Value::String(entry.key.clone()));
            keys.zip(collection.children().cloned()).collect()
        }
        Value::Unknown(Unknown { ty, .. }) if !ty.is_primitive() => {
            let value = any_element(collection);
            let key = match ty {
                Type::List(_) | Type::Tuple(_) => Value::unknown(Type::Number),
                Type::Map(_) | Type::Object(_) => Value::unknown(Type::String),
                _ => value.clone(),
            };
            return Ok(Iteration::Unknown { key, value });
        }
        _ => {
            let found =
                if collection.is_null() { "null".to_owned() } else { collection.describe() };
            return Err(format!(
                "A list, set or map is required to loop over, but this is {found}."
            ));
        }
    };
    Ok(Iteration::Known(pairs))
}
