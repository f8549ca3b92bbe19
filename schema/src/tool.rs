//! The two programs that run a configuration.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    Terraform,
    OpenTofu,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Terraform => "Terraform",
            Self::OpenTofu => "OpenTofu",
        }
    }

    /// The one that has a built-in function, if the other lacks it.
    pub fn alone_with_function(name: &str) -> Option<Self> {
        match name {
            "convert" => Some(Self::Terraform),
            "base64gunzip" | "cidrcontains" | "urldecode" => Some(Self::OpenTofu),
            _ => None,
        }
    }
}
