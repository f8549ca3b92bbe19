//! Follows objects from where they are written or typed to where they are read.
//!
//! The evaluator says what a value surely is, and so forgets everything about `merge(var.a, x)` once
//! `x` is unknown. This says what a value may be: its [`Shape`](shape::Shape) keeps every attribute
//! that any branch gives it. No diagnostic may rest on that, but a search must not miss any of it.

mod blocks;
mod expressions;
mod functions;
mod namesakes;
mod possible_type;
mod scope;
mod shape;
mod sites;
mod terragrunt;
mod tracer;
mod types;
mod variables;

pub(super) use namesakes::namesakes;
pub(super) use possible_type::possible_type;
pub(super) use sites::{Hazard, SiteKind};
