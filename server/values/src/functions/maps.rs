//! Functions on maps and objects.

use std::collections::BTreeMap;

use smol_str::SmolStr;
use tfsense_schema::{Member, Type};

use super::sequences::unknown_sequence;
use super::{Call, Kind, Outcome, if_known, known};
use crate::access::{any_element, typical_elements};
use crate::value::sorted_entries;
use crate::{Entry, Value, common_type, get_attribute};

/// A map or object with unknown keys, whose values are like these.
fn unknown_mapping(typical: &[Value]) -> Value {
    Value::unknown(Type::map(Value::one_of(typical).ty()))
}

pub(super) fn keys(call: &Call) -> Outcome {
    let key = |entry: &Entry| Value::String(entry.key.clone());
    Ok(match call.require(0, Kind::Mapping)? {
        Value::Map(_, entries) => Value::List(Type::String, entries.iter().map(key).collect()),
        Value::Object(entries) => Value::tuple(entries.iter().map(key)),
        _ => Value::unknown(Type::list(Type::String)),
    })
}

pub(super) fn values(call: &Call) -> Outcome {
    let mapping = call.require(0, Kind::Mapping)?;
    Ok(match mapping {
        Value::Map(ty, _) => Value::List(ty.clone(), mapping.children().cloned().collect()),
        Value::Object(_) => Value::tuple(mapping.children().cloned()),
        _ => unknown_sequence(&[any_element(mapping)]),
    })
}

pub(super) fn lookup(call: &Call) -> Outcome {
    call.at_most(3)?;
    let mapping = call.require(0, Kind::Mapping)?;
    // Only a map converts the default, and an unknown map may be an object.
    let default = match (call.arguments.get(2), mapping) {
        (Some(_), Value::Map(ty, _)) if !ty.contains_dynamic() => Some(call.converted(2, ty)?),
        (Some(_), Value::Map(ty, _)) => Some(Value::unknown(ty.clone())),
        (default, _) => default.cloned(),
    };
    let either = |candidates: Vec<Value>| {
        Value::unknown(Value::one_of(candidates.iter().chain(&default)).ty())
    };
    let Some(key) = call.argument(1).as_str() else { return Ok(either(typical_elements(mapping))) };
    match get_attribute(mapping, key) {
        // An unknown map or object may lack the key.
        Ok(found) if mapping.is_unknown() => Ok(either(vec![found])),
        found => found.ok().or(default).ok_or_else(|| {
            call.reject(1, "there is no such key; add a third argument to give a default")
        }),
    }
}

pub(super) fn merge(call: &Call) -> Outcome {
    // Terraform stops checking types at a bare null, and then takes an empty list for a map.
    let unchecked =
        call.arguments.iter().position(|argument| argument.outer_type() == Type::Dynamic);
    for position in call.positions() {
        let argument = call.argument(position);
        let may_pass = argument.is_null() || !argument.outer_type().is_primitive();
        if unchecked.is_none_or(|first| position < first) || !may_pass {
            call.require(position, Kind::Mapping)?;
        }
    }
    let present = || call.arguments.iter().filter(|argument| !argument.is_null());
    if present().any(|argument| argument.unfolded().entries().is_none()) {
        return Ok(unknown_mapping(&present().flat_map(typical_elements).collect::<Vec<_>>()));
    }
    if present().any(Value::is_unknown) {
        return Ok(merge_unknown_objects(present()));
    }
    let entries = sorted_entries(present().filter_map(Value::entries).flatten().cloned());
    let first = call.argument(0).outer_type();
    Ok(match &first {
        Type::Map(ty) if call.arguments.iter().all(|argument| argument.ty() == first) => {
            Value::Map((**ty).clone(), entries)
        }
        _ if call
            .arguments
            .iter()
            .all(|argument| matches!(argument.outer_type(), Type::Map(_)))
            && !call.arguments.iter().all(Value::is_wholly_known) =>
        {
            unknown_mapping(&entries.iter().map(|entry| entry.value.clone()).collect::<Vec<_>>())
        }
        _ => Value::Object(entries),
    })
}

/// An unknown object may be null, and then leaves the attributes before it in place.
fn merge_unknown_objects<'a>(objects: impl Iterator<Item = &'a Value>) -> Value {
    let mut merged: BTreeMap<SmolStr, Member> = BTreeMap::new();
    for object in objects {
        let ty = object.entries().map_or_else(|| object.ty(), |all| Value::Object(all.into()).ty());
        for member in ty.members() {
            let mut member = member.clone();
            if let Some(earlier) = merged.get(&member.name).filter(|_| object.is_unknown()) {
                member.ty = common_type([&member.ty, &earlier.ty]);
                member.optional &= earlier.optional;
            }
            merged.insert(member.name.clone(), member);
        }
    }
    Value::unknown(Type::object(merged.into_values()))
}

pub(super) fn transpose(call: &Call) -> Outcome {
    let mut transposed: BTreeMap<&str, Vec<Value>> = BTreeMap::new();
    for Entry { key, value: list, .. } in known(call.argument(0).entries())? {
        if list.is_null() || list.children().any(Value::is_null) {
            return Err(call.reject(0, "neither a list nor its elements can be null"));
        }
        for element in known(list.elements())? {
            transposed
                .entry(known(element.as_str())?)
                .or_default()
                .push(Value::String(key.clone()));
        }
    }
    let entries = transposed.into_iter();
    let entries =
        entries.map(|(key, list)| Entry::new(key, Value::List(Type::String, list.into())));
    Ok(Value::Map(Type::list(Type::String), entries.collect()))
}

pub(super) fn zipmap(call: &Call) -> Outcome {
    let values = call.require(1, Kind::Sequence)?.unfolded();
    let lengths =
        call.argument(0).elements().map(<[_]>::len).zip(values.elements().map(<[_]>::len));
    if let Some((keys, values)) = lengths.filter(|(keys, values)| keys != values) {
        let problem =
            format!("the numbers of keys and values must agree, but are {keys} and {values}");
        return Err(call.fail(problem));
    }
    let (Some(keys), Some(elements)) = (if_known(call.texts(0))?, values.elements()) else {
        return Ok(unknown_mapping(&[any_element(&values)]));
    };
    let entries = keys.into_iter().zip(elements).map(|(key, value)| Entry::new(key, value.clone()));
    Ok(match &values {
        Value::List(ty, _) => Value::Map(ty.clone(), sorted_entries(entries)),
        _ => Value::object(entries),
    })
}
