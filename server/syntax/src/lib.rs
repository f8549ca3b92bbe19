//! HCL syntax: any text in, a tree and a list of errors out.
//!
//! This crate is a part of tfsense and no public library: its interface may change in any release.

pub mod ast;
mod duplicates;
mod error;
mod format;
mod json;
mod lexer;
mod literal;
mod parse;
mod parser;
mod token;
mod token_map;

pub use text_size::{TextRange, TextSize};

pub use crate::error::{MAX_DEPTH, MAX_ERRORS, SyntaxError};
pub use crate::format::format;
pub use crate::json::{JsonKey, JsonSchema, JsonStrings};
pub use crate::lexer::is_identifier;
pub use crate::literal::quote;
pub use crate::parse::{
    Parse, parse, parse_expression, parse_json, parse_json_values, parse_template, tokens,
};
pub use crate::token::{Token, TokenKind};
