//! What `init` has to work out before there is any resource: a module's `source` and `version`, a
//! backend's settings, and the instances of a provider.

use rustc_hash::FxHashSet;
use tfsense_schema::{BlockKind, Tool};
use tfsense_syntax::TextRange;
use tfsense_values::Flags;

use super::blocks::secrets::SENSITIVE_VALUE;
use super::dialect::OPENTOFU_ONLY;
use super::references::{INVALID_REFERENCE, UNDECLARED_REFERENCE};
use super::{Diagnostic, Severity};
use crate::semantics::{
    Address, BlockExt, DeclarationId, Evaluator, Part, Place, Reference, Target, Use, UseKind,
    for_each_use_in,
};

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    /// Or `version`.
    Source,
    /// An input for a `const` variable.
    ConstInput,
    Backend,
    ProviderInstances,
}

/// What a use rests on, through any local values. Each is the first of its kind, as written.
#[derive(Default)]
struct Needs {
    /// Such as a resource, or `each.key`.
    late: Option<String>,
    plain_variable: Option<String>,
    has_const_variable: bool,
}

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let mut blamed = None;
    for_each_use_in(part, &mut |used| {
        let attribute = used.place.attribute;
        let setting = setting_at(used.place).filter(|_| blamed != Some(attribute.range));
        if let Some(diagnostic) = setting.and_then(|setting| problem(&used, setting)) {
            blamed = Some(attribute.range);
            found.push(diagnostic);
        }
    });
}

fn setting_at(Place { part, attribute, outer, .. }: Place) -> Option<Setting> {
    let (declaration, name) = (part.declaration, attribute.name.text.as_str());
    let setting = match (part.kind(), outer, name) {
        (BlockKind::Terraform, Some(block), _)
            if matches!(block.kind(), BlockKind::Backend | BlockKind::Cloud)
                && !declaration.module.passes_over(part.file, block) =>
        {
            Setting::Backend
        }
        (BlockKind::Module, None, "source" | "version") => Setting::Source,
        (BlockKind::Module, None, _) if declaration.child()?.variable(name)?.flag("const")? => {
            Setting::ConstInput
        }
        // Under Terraform, that it is there at all is the mistake.
        (BlockKind::Provider, None, "for_each")
            if declaration.module.tool() != Some(Tool::Terraform) =>
        {
            Setting::ProviderInstances
        }
        _ => return None,
    };
    (!attribute.broken && (outer.is_some() || !part.is_overridden(name))).then_some(setting)
}

fn problem(used: &Use, setting: Setting) -> Option<Diagnostic> {
    let Place { part, attribute, .. } = used.place;
    let (module, name) = (part.declaration.module, &attribute.name.text);
    let (range, target) = match &used.kind {
        UseKind::Reference(reference) => (reference.range, Some(&reference.target)),
        UseKind::Call(call) => (call.name.range, None),
        UseKind::Bound { .. } | UseKind::Provider(_) => return None,
    };
    if let Some(Target::Declared(address)) = target
        && module.declaration(address).is_none()
    {
        // Elsewhere this is the business of the check of references.
        let is_unseen = used.place.outer.is_some_and(|it| it.kind() == BlockKind::Backend);
        let message = format!("This module has no {} `{}`.", address.noun(), address.name());
        return (is_unseen && !module.may_hide(address.name()))
            .then(|| UNDECLARED_REFERENCE.at(range, message));
    }
    let needs = Needs::of(used);
    let value = Evaluator::standalone(part).attribute(attribute);
    // OpenTofu refuses what it reaches, and Terraform only what leaves the value unknown.
    let is_opentofu = module.is_for_opentofu()
        || matches!(setting, Setting::Backend | Setting::ProviderInstances);
    let is_unknown = !value.is_wholly_known() && !needs.has_const_variable;
    let is_direct = setting == Setting::Source
        && target.is_some_and(|it| !matches!(it, Target::Declared(Address::Local(_))));
    if let Some(late) = needs.late.filter(|_| is_opentofu || is_direct || is_unknown) {
        let message = format!("`{name}` must be known at `init`, so it cannot depend on `{late}`.");
        return Some(INVALID_REFERENCE.at(range, message));
    }
    if module.is_for_opentofu() {
        let is_secret = value.deep_flags().intersects(Flags::SENSITIVE | Flags::EPHEMERAL);
        let message = format!("`{name}` cannot be sensitive or ephemeral, as `init` records it.");
        return (is_secret && matches!(setting, Setting::Source | Setting::Backend))
            .then(|| SENSITIVE_VALUE.at(attribute.value.range, message));
    }
    let message = match (setting, target, needs.plain_variable) {
        (Setting::ProviderInstances, ..) | (_, Some(Target::Unfinished { .. }), _) => return None,
        (Setting::Backend, ..) => {
            "Terraform takes only constants here. Pass the value with `-backend-config`.".to_owned()
        }
        (Setting::Source, Some(Target::Builtin { root, name: member }), _)
            if root == "terraform" || root == "path" && name == "version" =>
        {
            format!("Terraform allows no `{root}.{member}` in `{name}`. Use a `const` variable.")
        }
        (_, _, Some(variable)) if is_unknown => format!(
            "Terraform needs this before it reads variables. Set `const = true` on `{variable}`."
        ),
        _ => return None,
    };
    Some(for_terraform(used.place, setting, range, message))
}

fn for_terraform(place: Place, setting: Setting, range: TextRange, message: String) -> Diagnostic {
    match place.part.declaration.module.tool() {
        _ if setting == Setting::ConstInput => INVALID_REFERENCE.at(range, message),
        Some(_) => OPENTOFU_ONLY.at(range, message),
        None => OPENTOFU_ONLY.at(range, message).severity(Severity::Warning),
    }
}

impl Needs {
    fn of(used: &Use) -> Self {
        let module = used.place.part.declaration.module;
        let (mut needs, mut pending, mut seen) =
            (Self::default(), Vec::new(), FxHashSet::default());
        pending.extend(needs.add(used));
        while let Some(local) = pending.pop() {
            if seen.insert(local) {
                let part = module.get(local).last_part();
                for_each_use_in(part, &mut |inner| pending.extend(needs.add(&inner)));
            }
        }
        needs
    }

    /// Gives the local value to go on with, if the use is of one.
    fn add(&mut self, used: &Use) -> Option<DeclarationId> {
        let late = match &used.kind {
            UseKind::Call(call) if call.name.text.starts_with("provider::") => {
                call.name.text.to_string()
            }
            UseKind::Reference(Reference { target: Target::Builtin { root, name }, .. })
                if matches!(root.as_str(), "each" | "count")
                    && used.place.part.declaration.is_repeated() =>
            {
                format!("{root}.{name}")
            }
            UseKind::Reference(reference) => {
                let target =
                    used.place.part.declaration.module.declaration(reference.address()?)?;
                match target.address()? {
                    Address::Local(_) => return Some(target.id),
                    Address::Variable(_) if target.has("const") || target.is_incomplete() => {
                        self.has_const_variable = true;
                        return None;
                    }
                    variable @ Address::Variable(_) => {
                        self.plain_variable.get_or_insert_with(|| variable.to_string());
                        return None;
                    }
                    other => other.to_string(),
                }
            }
            _ => return None,
        };
        self.late.get_or_insert(late);
        None
    }
}
