//! Calls functions: checks the arguments against the signature, then computes what can be known.
//!
//! A function without an entry in [`implementation`] gives an unknown value of its declared type.

mod collections;
mod encoding;
mod format;
mod go_regex;
mod maps;
mod network;
mod numbers;
mod patterns;
mod sequences;
mod sets;
mod strings;
mod time;
mod yaml;

use std::fmt::Display;

use tfsense_schema::{Function, Parameter, Type};

use crate::{Mismatch, Number, Value, convert};

/// Results beyond these sizes are unknown.
const MAX_ELEMENTS: usize = 10_000;
const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, Clone, PartialEq)]
pub struct CallError {
    /// The position of the argument at fault, if it is one argument's fault.
    pub argument: Option<usize>,
    /// Set if that argument does not convert to the type that the function needs.
    pub mismatch: Option<Mismatch>,
    pub message: String,
}

/// Calls a built-in function. The number of arguments must suit its signature.
pub fn call(function: &Function, arguments: &[Value]) -> Result<Value, CallError> {
    let name = function.name.as_str();
    let Some(implementation) = implementation(name) else {
        return call_by_signature(function, arguments);
    };
    let call = Call::new(function, arguments)?;
    // The signatures of these leave their result type open.
    let returns = match name {
        "contains" => &Type::Bool,
        "index" | "parseint" | "sum" => &Type::Number,
        _ => &function.returns,
    };
    let result = match implementation(&call) {
        Ok(result) => result,
        Err(Stop::Unknown) => Value::unknown(returns.clone()),
        Err(Stop::Error(error)) => return Err(*error),
    };
    let ephemeral = match name {
        "ephemeralasnull" => false,
        "lookup" => arguments.iter().take(2).any(Value::is_marked),
        // What a function only moves around keeps its own mark, and does not spread it.
        _ if name == "length" || !returns.is_primitive() => arguments.iter().any(Value::is_marked),
        _ => arguments.iter().any(Value::is_ephemeral),
    };
    Ok(result.ephemeral_if(ephemeral))
}

/// Checks the arguments of a function whose result cannot be computed, such as a provider's.
pub fn call_by_signature(function: &Function, arguments: &[Value]) -> Result<Value, CallError> {
    Call::new(function, arguments)?;
    let ephemeral = arguments.iter().any(Value::is_ephemeral);
    Ok(Value::unknown(function.returns.clone()).ephemeral_if(ephemeral))
}

fn implementation(name: &str) -> Option<fn(&Call) -> Outcome> {
    Some(match name {
        "abs" => |call| Ok(Value::Number(call.number(0)?.abs())),
        "alltrue" => collections::alltrue,
        "anytrue" => collections::anytrue,
        "base64decode" => encoding::base64decode,
        "base64encode" => encoding::base64encode,
        "basename" => strings::basename,
        "bcrypt" => |call| call.at_most(2).and(Err(Stop::Unknown)),
        "ceil" => |call| Ok(Value::Number(call.number(0)?.ceil())),
        "chomp" => |call| text(call.text(0)?.trim_end_matches(['\r', '\n'])),
        "chunklist" => sequences::chunklist,
        "cidrcontains" => network::cidrcontains,
        "cidrhost" => network::cidrhost,
        "cidrnetmask" => network::cidrnetmask,
        "cidrsubnet" => network::cidrsubnet,
        "cidrsubnets" => network::cidrsubnets,
        "coalesce" => collections::coalesce,
        "coalescelist" => collections::coalescelist,
        "compact" => sequences::compact,
        "concat" => sequences::concat,
        "contains" => collections::contains,
        "csvdecode" => encoding::csvdecode,
        "distinct" => sets::distinct,
        "element" => sequences::element,
        "endswith" => |call| Ok(Value::Bool(call.text(0)?.ends_with(call.text(1)?))),
        "ephemeralasnull" => |call| Ok(call.argument(0).without_marks()),
        "flatten" => sequences::flatten,
        "floor" => |call| Ok(Value::Number(call.number(0)?.floor())),
        "format" => format::format,
        "formatdate" => time::formatdate,
        "formatlist" => format::formatlist,
        "indent" => strings::indent,
        "index" => collections::index,
        "join" => strings::join,
        "jsondecode" => encoding::jsondecode,
        "jsonencode" => |call| text(known(encoding::to_json(call.argument(0)))?),
        "keys" => maps::keys,
        "length" => collections::length,
        "lookup" => maps::lookup,
        "lower" => strings::lower,
        "matchkeys" => sets::matchkeys,
        "max" => |call| numbers::extreme(call, Number::max),
        "merge" => maps::merge,
        "min" => |call| numbers::extreme(call, Number::min),
        "nonsensitive" | "sensitive" => |call| Ok(call.argument(0).clone()),
        "one" => collections::one,
        "parseint" => numbers::parseint,
        "pow" => numbers::pow,
        "range" => numbers::range,
        "regex" => patterns::regex,
        "regexall" => patterns::regexall,
        "replace" => patterns::replace,
        "reverse" => sequences::reverse,
        "setintersection" => sets::setintersection,
        "setproduct" => sets::setproduct,
        "setsubtract" => sets::setsubtract,
        "setunion" => sets::setunion,
        "signum" => |call| Ok(Value::Number(call.whole(0)?.signum().into())),
        "slice" => sequences::slice,
        "sort" => strings::sort,
        "split" => strings::split,
        "startswith" => |call| Ok(Value::Bool(call.text(0)?.starts_with(call.text(1)?))),
        "strcontains" => |call| Ok(Value::Bool(call.text(0)?.contains(call.text(1)?))),
        "strrev" => strings::strrev,
        "substr" => strings::substr,
        "sum" => numbers::sum,
        "templatefile" | "templatestring" => {
            |call| call.require(1, Kind::Mapping).and(Err(Stop::Unknown))
        }
        "timeadd" => time::timeadd,
        "timecmp" => time::timecmp,
        "title" => strings::title,
        "tobool" => |call| call.converted(0, &Type::Bool),
        "tolist" => |call| call.converted(0, &Type::list(Type::Dynamic)),
        "tomap" => |call| call.converted(0, &Type::map(Type::Dynamic)),
        "tonumber" => |call| call.converted(0, &Type::Number),
        "toset" => |call| call.converted(0, &Type::set(Type::Dynamic)),
        "tostring" => |call| call.converted(0, &Type::String),
        "transpose" => maps::transpose,
        "trim" => strings::trim,
        "trimprefix" => strings::trimprefix,
        "trimspace" => |call| text(call.text(0)?.trim()),
        "trimsuffix" => strings::trimsuffix,
        "upper" => strings::upper,
        "urlencode" => encoding::urlencode,
        "values" => maps::values,
        "yamldecode" => yaml::yamldecode,
        "zipmap" => maps::zipmap,
        _ => return None,
    })
}

/// Why an implementation ends early.
enum Stop {
    /// The result is an unknown value of the declared type.
    Unknown,
    Error(Box<CallError>),
}

type Outcome<T = Value> = Result<T, Stop>;

fn known<T>(value: Option<T>) -> Outcome<T> {
    value.ok_or(Stop::Unknown)
}

/// Gives up unless the result is of a kind or size that can be computed.
fn only_if(computable: bool) -> Outcome<()> {
    known(computable.then_some(()))
}

fn text(text: impl AsRef<str>) -> Outcome {
    only_if(text.as_ref().len() <= MAX_BYTES)?;
    Ok(Value::string(text.as_ref()))
}

fn string_list(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Outcome {
    let texts = texts.into_iter().take(MAX_ELEMENTS + 1);
    let elements: Vec<Value> = texts.map(|text| Value::string(text.as_ref())).collect();
    only_if(elements.len() <= MAX_ELEMENTS)?;
    Ok(Value::List(Type::String, elements.into()))
}

/// What a parameter of type `any` really accepts.
#[derive(Clone, Copy)]
enum Kind {
    Sequence,
    SequenceOrSet,
    Mapping,
}

/// A call whose arguments have their parameters' types.
struct Call<'a> {
    function: &'a Function,
    arguments: Vec<Value>,
}

impl<'a> Call<'a> {
    fn new(function: &'a Function, arguments: &[Value]) -> Result<Self, CallError> {
        let mut call = Self { function, arguments: Vec::with_capacity(arguments.len()) };
        for (position, argument) in arguments.iter().enumerate() {
            let Some(Parameter { ty, nullable, .. }) = call.parameter(position) else { break };
            if argument.is_null() && !nullable {
                return Err(call.error(Some(position), "it cannot be null"));
            }
            let converted = convert(argument, ty);
            call.arguments.push(converted.map_err(|mismatch| call.mismatch(position, mismatch))?);
        }
        Ok(call)
    }

    fn parameter(&self, position: usize) -> Option<&'a Parameter> {
        self.function.parameters.get(position).or(self.function.variadic.as_ref())
    }

    fn argument(&self, position: usize) -> &Value {
        self.arguments.get(position).unwrap_or(&Value::ANY)
    }

    fn positions(&self) -> std::ops::Range<usize> {
        0..self.arguments.len()
    }

    fn text(&self, position: usize) -> Outcome<&str> {
        known(self.argument(position).as_str())
    }

    fn number(&self, position: usize) -> Outcome<Number> {
        known(self.argument(position).as_number())
    }

    fn big_whole(&self, position: usize) -> Outcome<i128> {
        let number = self.number(position)?;
        number.to_i128().ok_or_else(|| {
            self.reject(position, format!("a whole number is required, but this is {number}"))
        })
    }

    fn whole(&self, position: usize) -> Outcome<i64> {
        let number = self.big_whole(position)?;
        number.try_into().map_err(|_| self.reject(position, "the number is too large"))
    }

    fn count(&self, position: usize) -> Outcome<usize> {
        let number = self.whole(position)?;
        number.try_into().map_err(|_| self.reject(position, "it cannot be negative"))
    }

    fn elements(&self, position: usize) -> Outcome<&[Value]> {
        known(self.argument(position).elements())
    }

    /// The elements of a list of strings that may hold no null.
    fn texts(&self, position: usize) -> Outcome<Vec<&str>> {
        let elements = self.elements(position)?;
        if let Some(at) = elements.iter().position(Value::is_null) {
            return Err(
                self.reject(position, format!("element {at} is null; `compact` drops nulls"))
            );
        }
        known(elements.iter().map(Value::as_str).collect())
    }

    fn converted(&self, position: usize, ty: &Type) -> Outcome {
        convert(self.argument(position), ty)
            .map_err(|mismatch| Stop::Error(Box::new(self.mismatch(position, mismatch))))
    }

    fn require(&self, position: usize, kind: Kind) -> Outcome<&Value> {
        let argument = self.argument(position);
        let (wanted, advice) = match (kind, argument.outer_type()) {
            (_, Type::Dynamic)
            | (Kind::Sequence | Kind::SequenceOrSet, Type::List(_) | Type::Tuple(_))
            | (Kind::SequenceOrSet, Type::Set(_))
            | (Kind::Mapping, Type::Map(_) | Type::Object(_)) => return Ok(argument),
            (Kind::Sequence, Type::Set(_)) => ("a list", "; convert it with `tolist`"),
            (Kind::Sequence, _) => ("a list", ""),
            (Kind::SequenceOrSet, _) => ("a list or set", ""),
            (Kind::Mapping, _) => ("a map or object", ""),
        };
        let found = argument.describe();
        Err(self.reject(position, format!("{wanted} is required, but this is {found}{advice}")))
    }

    fn at_least(&self, count: usize) -> Outcome<()> {
        let plural = if count == 1 { "" } else { "s" };
        match self.arguments.len() < count {
            true => Err(self.fail(format!("it takes at least {count} argument{plural}"))),
            false => Ok(()),
        }
    }

    fn at_most(&self, count: usize) -> Outcome<()> {
        match self.arguments.len() > count {
            true => Err(self.reject(count, format!("it takes at most {count} arguments"))),
            false => Ok(()),
        }
    }

    fn reject(&self, position: usize, problem: impl Display) -> Stop {
        Stop::Error(Box::new(self.error(Some(position), problem)))
    }

    /// An error that is no single argument's fault.
    fn fail(&self, problem: impl Display) -> Stop {
        Stop::Error(Box::new(self.error(None, problem)))
    }

    fn error(&self, argument: Option<usize>, problem: impl Display) -> CallError {
        let subject = if argument.is_some() { "argument for" } else { "call to" };
        let message = format!("Invalid {subject} `{}`: {problem}.", self.function.name);
        CallError { argument, mismatch: None, message }
    }

    fn mismatch(&self, position: usize, mismatch: Mismatch) -> CallError {
        CallError { mismatch: Some(mismatch.clone()), ..self.error(Some(position), mismatch) }
    }
}

/// Lets the checks of other arguments go on when one argument is unknown.
fn if_known<T>(outcome: Outcome<T>) -> Outcome<Option<T>> {
    match outcome {
        Err(Stop::Unknown) => Ok(None),
        _ => outcome.map(Some),
    }
}
