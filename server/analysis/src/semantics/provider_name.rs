//! The name of a provider configuration.

use std::fmt;

use smol_str::SmolStr;
use tfsense_syntax::ast::{Expr, ExprKind, StepKind};

/// `google` or `google.europe`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ProviderName {
    pub local: SmolStr,
    pub alias: Option<SmolStr>,
}

impl ProviderName {
    /// Also reads the quoted form of Terraform 0.11, and OpenTofu's `google.by_region[key]`.
    pub fn of(expr: &Expr) -> Option<Self> {
        let (local, alias) = match &expr.kind {
            ExprKind::Variable(local) => (local.as_str(), None),
            ExprKind::String(text) => {
                text.split_once('.').map_or((text.as_str(), None), |(a, b)| (a, Some(b)))
            }
            ExprKind::Traversal(base, steps) => match (&steps.first()?.kind, steps.get(1..)?) {
                (StepKind::Attribute(alias), rest)
                    if rest.iter().all(|step| matches!(step.kind, StepKind::Index(_))) =>
                {
                    (base.as_keyword()?, Some(alias.text.as_str()))
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(Self { local: local.into(), alias: alias.map(SmolStr::from) })
    }

    /// Whether a name is followed by the key of an instance.
    pub(crate) fn has_key(expr: &Expr) -> bool {
        matches!(&expr.kind, ExprKind::Traversal(_, steps) if steps.len() > 1)
    }
}

impl fmt::Display for ProviderName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.alias {
            Some(alias) => write!(f, "{}.{alias}", self.local),
            None => f.write_str(&self.local),
        }
    }
}
