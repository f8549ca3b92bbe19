//! Tests of the crate through its public interface.

mod conformance;
mod formatting;
mod json;
mod limits;
mod lowering;
mod messages;
mod mutation;
mod properties;
mod recovery;
mod show;

const SAMPLE: &str = include_str!("../cases/sample.tf");
