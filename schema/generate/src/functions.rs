//! Builds the signatures of the built-in functions. OpenTofu's are open data; Terraform's serve
//! only to loosen them where the two differ, and to find the functions that OpenTofu lacks.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

/// A JSON object with one function on each line.
pub(crate) fn signatures(opentofu: Value, terraform: Value) -> Result<String> {
    let mut functions: BTreeMap<String, Value> = serde_json::from_value(opentofu)?;
    functions.retain(|name, _| !name.contains("::"));
    let terraform: BTreeMap<String, Value> = serde_json::from_value(terraform)?;
    for (name, other) in terraform.iter().filter(|(name, _)| !name.contains("::")) {
        if !functions.contains_key(name) {
            let own = terraform_only(name).with_context(|| {
                format!("Only Terraform has `{name}`. Describe it in `terraform_only`.")
            })?;
            functions.insert(name.clone(), own);
        }
        if let Some(function) = functions.get_mut(name) {
            loosen(function, other).with_context(|| format!("Cannot merge `{name}`."))?;
        }
    }
    let lines: Vec<String> = functions.iter().map(|(name, it)| format!("{name:?}:{it}")).collect();
    Ok(format!("{{\n{}\n}}\n", lines.join(",\n")))
}

fn terraform_only(name: &str) -> Option<Value> {
    match name {
        "convert" => Some(json!({
            "description": "`convert` gives a value as another type, which is written as in a \
                variable's `type`: `convert(var.ports, set(number))`. Only Terraform has it.",
            "parameters": [{"name": "value", "type": "dynamic"}, {"name": "type", "type": "dynamic"}],
            "return_type": "dynamic",
        })),
        _ => None,
    }
}

fn loosen(function: &mut Value, other: &Value) -> Result<()> {
    let arity = |function: &Value| {
        let fixed = function["parameters"].as_array().map_or(0, Vec::len);
        (fixed, function["variadic_parameter"].is_object())
    };
    ensure!(arity(function) == arity(other), "The two take different numbers of arguments.");
    if function["return_type"] != other["return_type"] {
        function["return_type"] = "dynamic".into();
    }
    let fixed = (0..arity(other).0).map(|index| format!("/parameters/{index}"));
    for pointer in fixed.chain(["/variadic_parameter".to_owned()]) {
        if let (Some(ours), Some(theirs)) =
            (function.pointer_mut(&pointer), other.pointer(&pointer))
        {
            if ours["type"] != theirs["type"] {
                ours["type"] = "dynamic".into();
            }
            if theirs["is_nullable"] == true {
                ours["is_nullable"] = true.into();
            }
        }
    }
    Ok(())
}
