//! Syntax errors, and the limits on what is parsed and reported.

use text_size::TextRange;

/// How deep blocks and expressions may nest. Each operator of a chain counts as a level, so code
/// that walks the tree may recurse.
pub const MAX_DEPTH: usize = 400;

/// How many errors one file reports.
pub const MAX_ERRORS: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SyntaxError {
    pub range: TextRange,
    pub message: String,
    /// The text may be valid, but is beyond a limit such as [`MAX_DEPTH`]. The rest was not read.
    pub is_limit: bool,
}

impl SyntaxError {
    pub(crate) fn new(range: TextRange, message: impl Into<String>) -> Self {
        Self { range, message: message.into(), is_limit: false }
    }
}

impl std::fmt::Display for SyntaxError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for SyntaxError {}

pub(crate) fn too_deep(range: TextRange) -> SyntaxError {
    let message = format!(
        "This nests or chains more than {MAX_DEPTH} levels deep, so the rest of the file is not checked. Move parts of it into `locals`."
    );
    SyntaxError { range, message, is_limit: true }
}
