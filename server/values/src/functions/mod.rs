//! Calls functions.

use tfsense_schema::{Function, Parameter};

use crate::{Mismatch, Value, convert};

#[derive(Debug, Clone, PartialEq)]
pub struct CallError {
    /// The position of the argument at fault, if it is one argument's fault.
    pub argument: Option<usize>,
    /// Set if that argument does not convert to its parameter's type.
    pub mismatch: Option<Mismatch>,
    pub message: String,
}

/// Calls a built-in function. The number of arguments must suit its signature.
pub fn call(function: &Function, arguments: &[Value]) -> Result<Value, CallError> {
    call_by_signature(function, arguments)
}

/// Checks the arguments of a function whose result cannot be computed, such as a provider's.
pub fn call_by_signature(function: &Function, arguments: &[Value]) -> Result<Value, CallError> {
    let arguments = convert_arguments(function, arguments)?;
    let ephemeral = arguments.iter().any(Value::is_marked);
    Ok(Value::unknown(function.returns.clone()).ephemeral_if(ephemeral))
}

fn convert_arguments(function: &Function, arguments: &[Value]) -> Result<Vec<Value>, CallError> {
    let parameters = function.parameters.iter().chain(function.variadic.iter().cycle());
    let pairs = arguments.iter().zip(parameters).enumerate();
    let converted = pairs.map(|(position, (argument, Parameter { name, ty, nullable, .. }))| {
        let error = |mismatch, problem: String| CallError {
            argument: Some(position),
            mismatch,
            message: format!("Invalid `{name}` for `{}`: {problem}.", function.name),
        };
        if argument.is_null() && !nullable {
            return Err(error(None, "it cannot be null".to_owned()));
        }
        convert(argument, ty)
            .map_err(|mismatch| error(Some(mismatch.clone()), mismatch.to_string()))
    });
    converted.collect()
}
