//! Writes `schema/data`, or with `--check` verifies it. See `docs/provider-data.md`.

mod functions;
mod tools;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tfsense_schema::ResourceKind;
use tfsense_schema::snapshot::{Editions, encode_bundle, read_schemas};

use crate::tools::Tools;

fn main() -> Result<()> {
    let check = std::env::args().any(|argument| argument == "--check");
    let tools = Tools::from_environment()?;
    let (version, json) = tools.google_schema()?;
    let schema = read_schemas(&json)?.pop().context("Terraform printed no provider.")?;
    let mut editions = Vec::new();
    for resource in schema.resources {
        let mut beta = resource.clone();
        if resource.id.kind == ResourceKind::Provider {
            std::sync::Arc::make_mut(&mut beta.id).name = "google-beta".into();
            editions.push(Editions { general: Some(resource), beta: None });
            editions.push(Editions { general: None, beta: Some(beta) });
        } else {
            editions.push(Editions { general: Some(resource), beta: Some(beta) });
        }
    }
    let bundle = encode_bundle(&schema.source, &version, editions, schema.functions, 9);
    let functions = functions::signatures(tools.functions("tofu")?, tools.functions("terraform")?)?;
    for (name, bytes) in [("google.bin", bundle), ("functions.json", functions.into_bytes())] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../data").join(name);
        if check {
            ensure!(fs::read(&path)? == bytes, "schema/data/{name} is out of date.");
        } else {
            fs::write(&path, bytes)?;
        }
    }
    Ok(())
}
