//! Exact numbers.

use num_rational::Ratio;

/// A fraction. Arithmetic that would not fit has no result, which callers treat as unknown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(Ratio<i128>);
