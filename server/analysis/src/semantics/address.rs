//! The names of a module's declarations, and how references spell them.

use std::fmt;

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, ResourceKind};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Block, Expr, ExprKind, Name, Step, StepKind};

use super::{BlockExt, ProviderName};
use crate::{File, Language};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Address {
    Variable(SmolStr),
    Local(SmolStr),
    Output(SmolStr),
    Module(SmolStr),
    Resource {
        kind: ResourceKind,
        ty: SmolStr,
        name: SmolStr,
    },
    Action {
        ty: SmolStr,
        name: SmolStr,
    },
    Provider(ProviderName),
    Check(SmolStr),
    Run(SmolStr),
    /// One of Terragrunt's blocks, such as `dependency.network`.
    Labelled(BlockKind, SmolStr),
}

impl Address {
    /// What a top-level block declares, if it has a name.
    pub(crate) fn of_block(file: &File, block: &Block) -> Option<Self> {
        file.top_level_field(&block.name.text)?;
        let label = |index: usize| block.labels.get(index).map(|label| label.text.clone());
        if let Some(kind) = resource_kind(&block.name.text) {
            return Some(Self::Resource { kind, ty: label(0)?, name: label(1)? });
        }
        Some(match block.kind() {
            BlockKind::Variable => Self::Variable(label(0)?),
            BlockKind::Output => Self::Output(label(0)?),
            BlockKind::Module => Self::Module(label(0)?),
            BlockKind::Check => Self::Check(label(0)?),
            BlockKind::Action => Self::Action { ty: label(0)?, name: label(1)? },
            BlockKind::Run => Self::Run(label(0)?),
            kind @ (BlockKind::Include
            | BlockKind::Dependency
            | BlockKind::Feature
            | BlockKind::Generate
            | BlockKind::Unit
            | BlockKind::Stack) => Self::Labelled(kind, label(0)?),
            BlockKind::Provider | BlockKind::MockProvider => {
                let alias = block.body.attribute("alias").and_then(|alias| alias.value.as_string());
                Self::Provider(ProviderName { local: label(0)?, alias: alias.cloned() })
            }
            _ => return None,
        })
    }

    /// The last part, which its author chose.
    pub fn name(&self) -> &SmolStr {
        match self {
            Self::Variable(name)
            | Self::Local(name)
            | Self::Output(name)
            | Self::Module(name)
            | Self::Check(name)
            | Self::Run(name)
            | Self::Labelled(_, name)
            | Self::Resource { name, .. }
            | Self::Action { name, .. } => name,
            Self::Provider(provider) => provider.alias.as_ref().unwrap_or(&provider.local),
        }
    }

    /// The same address with another [name](Self::name).
    pub(crate) fn with_name(&self, new_name: &str) -> Self {
        let mut address = self.clone();
        match &mut address {
            Self::Variable(name)
            | Self::Local(name)
            | Self::Output(name)
            | Self::Module(name)
            | Self::Check(name)
            | Self::Run(name)
            | Self::Labelled(_, name)
            | Self::Resource { name, .. }
            | Self::Action { name, .. } => *name = new_name.into(),
            Self::Provider(provider) => provider.alias = Some(new_name.into()),
        }
        address
    }

    /// Whether the two differ in nothing but their [name](Self::name).
    pub fn shares_namespace(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Resource { kind, ty, .. },
                Self::Resource { kind: other_kind, ty: other, .. },
            ) => kind == other_kind && ty == other,
            (Self::Action { ty, .. }, Self::Action { ty: other, .. }) => ty == other,
            (Self::Labelled(kind, _), Self::Labelled(other, _)) => kind == other,
            (Self::Provider(provider), Self::Provider(other)) => provider.local == other.local,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Variable(_) => "variable",
            Self::Local(_) => "local value",
            Self::Output(_) => "output",
            Self::Module(_) => "module call",
            Self::Resource { kind: ResourceKind::Data, .. } => "data source",
            Self::Resource { kind: ResourceKind::Ephemeral, .. } => "ephemeral resource",
            Self::Resource { .. } => "resource",
            Self::Action { .. } => "action",
            Self::Provider(_) => "provider configuration",
            Self::Check(_) => "check",
            Self::Run(_) => "run",
            Self::Labelled(BlockKind::Generate, _) => "generated file",
            Self::Labelled(kind, _) => kind.keyword(),
        }
    }

    /// As a reference spells it, also where only a test can refer to it.
    pub(crate) fn qualified(&self) -> String {
        match self {
            Self::Output(name) => format!("output.{name}"),
            Self::Check(name) => format!("check.{name}"),
            _ => self.to_string(),
        }
    }
}

/// As a reference spells it; just the name for what cannot be referred to.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variable(name) => write!(f, "var.{name}"),
            Self::Local(name) => write!(f, "local.{name}"),
            Self::Module(name) => write!(f, "module.{name}"),
            Self::Run(name) => write!(f, "run.{name}"),
            Self::Labelled(kind, name) => write!(f, "{}.{name}", kind.keyword()),
            Self::Output(name) | Self::Check(name) => f.write_str(name),
            Self::Resource { kind: ResourceKind::Data, ty, name } => write!(f, "data.{ty}.{name}"),
            Self::Resource { kind: ResourceKind::Ephemeral, ty, name } => {
                write!(f, "ephemeral.{ty}.{name}")
            }
            Self::Resource { ty, name, .. } => write!(f, "{ty}.{name}"),
            Self::Action { ty, name } => write!(f, "action.{ty}.{name}"),
            Self::Provider(provider) => provider.fmt(f),
        }
    }
}

pub(crate) fn resource_kind(keyword: &str) -> Option<ResourceKind> {
    match BlockKind::of(keyword) {
        BlockKind::Resource => Some(ResourceKind::Managed),
        BlockKind::Data => Some(ResourceKind::Data),
        BlockKind::Ephemeral => Some(ResourceKind::Ephemeral),
        _ => None,
    }
}

/// A traversal from a name that no loop binds: `var.db.tier` is `var.db` and the rest `.tier`.
#[derive(Debug, Clone)]
pub struct Reference<'a> {
    pub target: Target,
    /// The part that names the target.
    pub range: TextRange,
    /// The last name in that part.
    pub name_range: TextRange,
    pub rest: &'a [Step],
}

#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    Declared(Address),
    /// `count.index`, `each.key`, `path.module`, `terraform.workspace`, or a misspelling of one.
    Builtin {
        root: SmolStr,
        name: SmolStr,
    },
    /// `self`
    SelfObject,
    /// A root without the names that must follow it.
    Unfinished {
        root: SmolStr,
    },
}

impl<'a> Reference<'a> {
    /// Reads a bare name, or a traversal from one.
    pub fn of(expr: &'a Expr) -> Option<Self> {
        let (base, steps) = match &expr.kind {
            ExprKind::Traversal(base, steps) => (&**base, steps.as_slice()),
            _ => (expr, &[][..]),
        };
        let ExprKind::Variable(root) = &base.kind else { return None };
        Some(Self::rooted(root, base.range, steps))
    }

    pub(crate) fn rooted(root: &SmolStr, root_range: TextRange, steps: &'a [Step]) -> Self {
        let (target, length) =
            target(root, steps).unwrap_or((Target::Unfinished { root: root.clone() }, 0));
        let (named, rest) = steps.split_at(length);
        let name_range = named.last().and_then(step_name).map_or(root_range, |name| name.range);
        Self { target, range: root_range.cover(name_range), name_range, rest }
    }

    /// What a module takes for a resource type may be a root of its own in another language.
    pub(crate) fn in_language(mut self, language: Language) -> Self {
        if language.is_test()
            && let Some(Address::Resource { kind: ResourceKind::Managed, ty, name }) =
                self.address()
        {
            self.target = Target::Declared(match BlockKind::of(ty) {
                BlockKind::Run => Address::Run(name.clone()),
                BlockKind::Output => Address::Output(name.clone()),
                BlockKind::Check => Address::Check(name.clone()),
                _ => return self,
            });
        } else if language.is_terragrunt()
            && let Some(Address::Resource { kind: ResourceKind::Managed, ty, name }) =
                self.address()
            && language.root_name(ty).is_some()
        {
            self.target = match BlockKind::of(ty) {
                BlockKind::Other => Target::Builtin { root: ty.clone(), name: name.clone() },
                kind => Target::Declared(Address::Labelled(kind, name.clone())),
            };
        }
        self
    }

    /// Whether it reads what a stack gives a unit.
    pub(crate) fn is_to_values(&self) -> bool {
        matches!(&self.target, Target::Builtin { root, .. } | Target::Unfinished { root } if root == "values")
    }

    /// The rest, without an instance key at its start.
    pub(crate) fn after_key(&self) -> &'a [Step] {
        match self.rest {
            [key, rest @ ..] if step_name(key).is_none() => rest,
            rest => rest,
        }
    }

    pub fn address(&self) -> Option<&Address> {
        match &self.target {
            Target::Declared(address) => Some(address),
            _ => None,
        }
    }

    /// The name in the first step of the rest, if that is `.name`.
    pub fn next_name(&self) -> Option<&'a Name> {
        self.rest.first().and_then(step_name)
    }

    /// The output in `module.a.out` or `module.a[0].out`. Terraform takes anything else, such as
    /// `module.a[each.key].out`, to depend on the whole module.
    pub(super) fn output_name(&self) -> Option<&'a Name> {
        match self.rest {
            [key, output, ..] if step_name(key).is_none() && is_static(key) => step_name(output),
            _ => self.next_name(),
        }
    }
}

/// The target, and how many steps name it.
fn target(root: &SmolStr, steps: &[Step]) -> Option<(Target, usize)> {
    let name = |index: usize| {
        let name = step_name(steps.get(index)?)?;
        (!name.text.is_empty()).then(|| name.text.clone())
    };
    if let Some(kind) = resource_kind(root) {
        return Some((
            Target::Declared(Address::Resource { kind, ty: name(0)?, name: name(1)? }),
            2,
        ));
    }
    let address = match root.as_str() {
        "self" => return Some((Target::SelfObject, 0)),
        "count" | "each" | "path" | "terraform" | "tofu" => {
            return Some((Target::Builtin { root: root.clone(), name: name(0)? }, 1));
        }
        "action" => {
            return Some((Target::Declared(Address::Action { ty: name(0)?, name: name(1)? }), 2));
        }
        "var" => Address::Variable(name(0)?),
        "local" => Address::Local(name(0)?),
        "module" => Address::Module(name(0)?),
        _ => Address::Resource { kind: ResourceKind::Managed, ty: root.clone(), name: name(0)? },
    };
    Some((Target::Declared(address), 1))
}

fn step_name(step: &Step) -> Option<&Name> {
    match &step.kind {
        StepKind::Attribute(name) => Some(name),
        _ => None,
    }
}

/// Whether Terraform can follow the step without evaluating anything.
pub(crate) fn is_static(step: &Step) -> bool {
    match &step.kind {
        StepKind::Attribute(_) | StepKind::LegacyIndex(_) => true,
        StepKind::Index(key) => matches!(key.kind, ExprKind::Number(_) | ExprKind::String(_)),
        StepKind::Splat | StepKind::LegacySplat => false,
    }
}
