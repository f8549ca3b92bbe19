//! Reads types and function signatures in Terraform's JSON form, and holds the built-in functions.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;
use smol_str::SmolStr;

use crate::{Function, Member, Parameter, Type};

/// The functions of Terraform and of OpenTofu, sorted by name, without their `core::` twins.
pub fn builtin_functions() -> &'static [Function] {
    static FUNCTIONS: LazyLock<Vec<Function>> = LazyLock::new(|| {
        let json = serde_json::from_str(include_str!("../data/functions.json"));
        read_signatures(json.expect("the generator writes valid signatures"))
    });
    &FUNCTIONS
}

pub fn builtin_function(name: &str) -> Option<&'static Function> {
    let functions = builtin_functions();
    functions.get(functions.binary_search_by(|function| function.name.as_str().cmp(name)).ok()?)
}

pub(crate) type JsonFunctions = BTreeMap<SmolStr, JsonFunction>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct JsonFunction {
    description: String,
    summary: String,
    parameters: Vec<JsonParameter>,
    variadic_parameter: Option<JsonParameter>,
    return_type: JsonType,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonParameter {
    name: SmolStr,
    description: String,
    is_nullable: bool,
    #[serde(rename = "type")]
    ty: JsonType,
}

pub(crate) fn read_signatures(functions: JsonFunctions) -> Vec<Function> {
    let parameter = |json: JsonParameter| Parameter {
        name: json.name,
        description: json.description,
        ty: json.ty.0,
        nullable: json.is_nullable,
    };
    let function = |(name, json): (SmolStr, JsonFunction)| Function {
        name,
        description: if json.description.is_empty() { json.summary } else { json.description },
        parameters: json.parameters.into_iter().map(parameter).collect(),
        variadic: json.variadic_parameter.map(parameter),
        returns: json.return_type.0,
    };
    functions.into_iter().map(function).collect()
}

/// A type such as `"string"` or `["list", "number"]`. One that we do not know is dynamic.
#[derive(Default, Deserialize)]
#[serde(from = "Value")]
pub(crate) struct JsonType(pub(crate) Type);

impl From<Value> for JsonType {
    fn from(json: Value) -> Self {
        Self(read_type(&json))
    }
}

fn read_type(json: &Value) -> Type {
    match (json.as_str().or(json[0].as_str()), &json[1]) {
        (Some("string"), _) => Type::String,
        (Some("number"), _) => Type::Number,
        (Some("bool"), _) => Type::Bool,
        (Some("list"), element) => Type::list(read_type(element)),
        (Some("set"), element) => Type::set(read_type(element)),
        (Some("map"), element) => Type::map(read_type(element)),
        (Some("tuple"), Value::Array(elements)) => {
            Type::Tuple(elements.iter().map(read_type).collect())
        }
        (Some("object"), Value::Object(members)) => {
            let optional = json[2].as_array().map(Vec::as_slice).unwrap_or_default();
            Type::object(members.iter().map(|(name, ty)| Member {
                optional: optional.iter().any(|optional| optional == name),
                ..Member::new(name, read_type(ty))
            }))
        }
        _ => Type::Dynamic,
    }
}
