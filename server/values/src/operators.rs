//! Arithmetic, comparison, logic and the conditional operator.

use tfsense_schema::Type;

use crate::display::{describe_name, describe_type};
use crate::unify::{parts, unify, unify_values};
use crate::{Number, Value};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

impl Operator {
    pub fn operand_type(self) -> Type {
        match self {
            Self::Or | Self::And => Type::Bool,
            Self::Equal | Self::NotEqual => Type::Dynamic,
            _ => Type::Number,
        }
    }

    /// The operands must be of the operand type, and only those of `==` and `!=` may be null.
    pub fn apply(self, left: &Value, right: &Value) -> Result<Value, String> {
        let numbers = left.as_number().zip(right.as_number());
        let compare = |holds: fn(&Number, &Number) -> bool| {
            Value::bool_or_unknown(numbers.map(|(a, b)| holds(&a, &b)))
        };
        let compute = |operation: fn(Number, Number) -> Option<Number>| {
            Value::number_or_unknown(numbers.and_then(|(a, b)| operation(a, b)))
        };
        let logic = |decisive: bool| {
            let operands = [left.as_bool(), right.as_bool()];
            let decided = operands.contains(&Some(decisive)).then_some(decisive);
            Value::bool_or_unknown(decided.or(operands[0].and(operands[1])))
        };
        let result = match self {
            Self::Or => logic(true),
            Self::And => logic(false),
            Self::Equal => Value::bool_or_unknown(equals(left, right)),
            Self::NotEqual => Value::bool_or_unknown(equals(left, right).map(|equal| !equal)),
            Self::Less => compare(Number::lt),
            Self::LessOrEqual => compare(Number::le),
            Self::Greater => compare(Number::gt),
            Self::GreaterOrEqual => compare(Number::ge),
            Self::Add => compute(Number::plus),
            Self::Subtract => compute(Number::minus),
            Self::Multiply => compute(Number::times),
            Self::Divide if numbers == Some((Number::ZERO, Number::ZERO)) => {
                return Err("Zero cannot be divided by zero.".to_owned());
            }
            Self::Divide => compute(Number::divided_by),
            Self::Modulo => compute(Number::modulo),
        };
        Ok(result.ephemeral_if(left.is_marked() || right.is_marked()))
    }
}

/// `-number`
pub fn negate(number: &Value) -> Value {
    let result = Value::number_or_unknown(number.as_number().and_then(Number::negated));
    result.ephemeral_if(number.is_marked())
}

/// `!truth`
pub fn not(truth: &Value) -> Value {
    Value::bool_or_unknown(truth.as_bool().map(|truth| !truth)).ephemeral_if(truth.is_marked())
}

/// `None` if it depends on what is not known.
pub(crate) fn equals(left: &Value, right: &Value) -> Option<bool> {
    match (left, right) {
        (Value::Null(_), Value::Null(_)) => Some(true),
        // Terraform tells a list from a tuple with the same elements, but after unification with an
        // unknown value we may hold the one for the other.
        _ => match have_same_content(left, right)? {
            true => (left.ty() == right.ty()).then_some(true),
            false => Some(false),
        },
    }
}

fn have_same_content(left: &Value, right: &Value) -> Option<bool> {
    let same_shape = match (left, right) {
        (Value::Unknown(_), _) | (_, Value::Unknown(_)) => return None,
        (Value::Null(_), Value::Null(_)) => true,
        _ => match (left.elements().zip(right.elements()), left.entries().zip(right.entries())) {
            (Some((a, b)), _) => a.len() == b.len(),
            (_, Some((a, b))) => {
                a.iter().map(|entry| &entry.key).eq(b.iter().map(|entry| &entry.key))
            }
            _ => left == right,
        },
    };
    if !same_shape {
        return Some(false);
    }
    let mut verdict = Some(true);
    for (a, b) in left.children().zip(right.children()) {
        match have_same_content(a, b) {
            Some(false) => return Some(false),
            same => verdict = verdict.and(same),
        }
    }
    verdict
}

/// `condition ? then : otherwise`, where `None` is an unknown condition.
pub fn choose(condition: Option<bool>, then: &Value, otherwise: &Value) -> Result<Value, String> {
    let chosen = condition.map(|condition| if condition { then } else { otherwise });
    let result = match (then, otherwise) {
        (Value::Null(Type::Dynamic), other) | (other, Value::Null(Type::Dynamic)) => match chosen {
            Some(Value::Null(_)) if other.is_wholly_known() || !other.ty().contains_dynamic() => {
                Value::Null(other.ty())
            }
            Some(chosen) if !chosen.is_null() => chosen.clone(),
            _ => Value::unknown(other.ty()),
        },
        _ => {
            let unified = unify_values(&[then.clone(), otherwise.clone()]).ok_or_else(|| {
                let difference = describe_difference(&then.ty(), &otherwise.ty());
                format!("Both results of a conditional must have the same type, but {difference}.")
            })?;
            chosen.map_or_else(|| Value::unknown(unified.ty.clone()), |value| unified.coerce(value))
        }
    };
    Ok(result.ephemeral_if(then.is_marked() || otherwise.is_marked()))
}

fn describe_difference(then: &Type, otherwise: &Type) -> String {
    let clash = |a: &Type, b: &Type| unify(&[a.clone(), b.clone()]).is_none();
    for member in then.members() {
        match otherwise.member(&member.name) {
            Some(other) if clash(&member.ty, &other.ty) => {
                let inner = describe_difference(&member.ty, &other.ty);
                return format!("in {} {inner}", describe_name(&member.name));
            }
            _ => {}
        }
    }
    let only_in = |a: &Type, b: &Type| {
        let lone = a.members().iter().find(|member| b.member(&member.name).is_none());
        lone.map(|member| describe_name(&member.name))
    };
    let (first, second) = (describe_type(then), describe_type(otherwise));
    if first != second {
        return format!("one is {first} and the other {second}");
    }
    if let Some(name) = only_in(then, otherwise).or_else(|| only_in(otherwise, then)) {
        return format!("only one has the attribute {name}");
    }
    match parts(then).zip(parts(otherwise)).find(|(a, b)| clash(a, b)) {
        Some((a, b)) => format!("in their elements {}", describe_difference(a, b)),
        None => "their elements have no type in common".to_owned(),
    }
}
