//! Moves a fault that a run has met to the place where the user can fix it.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;
use tfsense_values::{Flags, Influence, Source, SourceKind, Value};

use super::blocks::secrets::{EPHEMERAL_VALUE, SENSITIVE_VALUE};
use super::blocks::values::{INVALID_CHOICE, INVALID_VALUE};
use super::expressions::MISSING_FILE;
use super::sources::{add_other_source, related};
use super::{Diagnostic, Finding, Related};
use crate::prose::MAX_SHOWN;
use crate::semantics::{Declaration, Instance, is_local_source};
use crate::{Environment, Module};

/// How many further values that have a part in a fault are listed with it.
const MAX_OTHER_SOURCES: usize = 2;

/// One step on the way from a root to an instance.
pub(super) struct Call<'m> {
    pub(super) declaration: Declaration<'m>,
    /// Unknown if the call does not repeat.
    pub(super) key: &'m Value,
    pub(super) child: Instance<'m>,
}

/// A finding at the place where a run has met it.
pub(super) struct Fault<'c, 'm> {
    pub(super) finding: Finding<'m>,
    pub(super) declaration: Declaration<'m>,
    pub(super) calls: &'c [Call<'m>],
}

/// A finding at the place where it is reported.
pub(super) struct Placed {
    pub(super) path: Arc<Path>,
    pub(super) diagnostic: Diagnostic,
    /// The address of what has the fault, unless the place makes that plain.
    pub(super) subject: Option<String>,
    /// The fields that the value breaks.
    uses: Vec<Related>,
}

/// What belongs to the user in a run.
pub(super) struct Project<'m> {
    /// The folders of the root and of the modules that it reaches by local paths.
    own_folders: FxHashSet<&'m Path>,
    /// False for what may be a module for others to call, whose defaults are only a starting point.
    is_surely_run: bool,
    is_library: bool,
}

impl<'m> Project<'m> {
    pub(super) fn new(root: &'m Module, environment: &Environment) -> Self {
        let (mut own_folders, mut pending) = (FxHashSet::default(), vec![root]);
        while let Some(module) = pending.pop() {
            if own_folders.insert(module.folder()) {
                let calls = module.declarations().filter(|it| it.kind() == BlockKind::Module);
                let local = calls.filter(|call| call.text("source").is_some_and(is_local_source));
                pending.extend(local.filter_map(|call| Some(&**call.child()?)));
            }
        }
        let is_surely_run = !environment.files.is_empty()
            || environment.unit.is_some()
            || root.declarations().map(Declaration::base).any(|part| match part.kind() {
                BlockKind::Terraform => {
                    [BlockKind::Backend, BlockKind::Cloud].iter().any(|it| part.sets(it.keyword()))
                }
                kind => kind == BlockKind::Provider,
            });
        let is_library = !is_surely_run && root.folder().iter().any(|name| name == "modules");
        Self { own_folders, is_surely_run, is_library }
    }

    /// None if there is nothing that the user has to fix.
    pub(super) fn place(&self, fault: &Fault) -> Option<Placed> {
        let Finding { file, diagnostic } = &fault.finding;
        if self.is_excused(fault) {
            return None;
        }
        let culprit = diagnostic.cause.sources().iter().find(|source| {
            let is_handed_down = source.kind == SourceKind::Attribute && !self.is_own(&file.path);
            (source.is_input() || is_handed_down)
                && source.influence != Influence::Choice
                && self.place_of(source, fault).is_some()
        });
        let (path, range) = match culprit {
            Some(source) => self.place_of(source, fault)?,
            None if self.is_own(&file.path) => (Arc::clone(&file.path), diagnostic.range),
            None => return None,
        };
        let is_moved = path != file.path || range != diagnostic.range;
        let mut diagnostic =
            Diagnostic { range, ..diagnostic.clone() }.certain(false).only_at_plan();
        let is_value_rule = [&INVALID_CHOICE, &INVALID_VALUE].contains(&diagnostic.rule);
        if is_moved
            && !(is_value_rule
                && culprit.is_some_and(|it| it.range == range && it.influence == Influence::Whole))
        {
            diagnostic.remedy = None;
        }
        diagnostic.in_template.take_if(|_| is_moved);
        let used = Related {
            path: Arc::clone(&file.path),
            range: fault.finding.diagnostic.range,
            message: format!("It reaches `{}` here.", fault.address()),
        };
        let uses = Vec::from_iter(
            (is_moved && fault.declaration.kind() != BlockKind::Variable).then_some(used),
        );
        let inputs =
            diagnostic.cause.sources().iter().filter(|it| it.is_input() && Some(*it) != culprit);
        let others: Vec<Related> = inputs
            .take(MAX_OTHER_SOURCES)
            .map(|it| related(it, "This value has a part in it."))
            .collect();
        let own = std::mem::take(&mut diagnostic.related);
        for step in trail(culprit, fault.calls).chain(uses.clone()).chain(own).chain(others) {
            let is_at = |path: &Path, range: TextRange| {
                *step.path == *path && step.range.contains_range(range)
            };
            if !is_at(&path, range)
                && !diagnostic.related.iter().any(|it| is_at(&it.path, it.range))
            {
                diagnostic.related.push(step);
            }
        }
        let subject = (!uses.is_empty() || !fault.calls.is_empty()).then(|| fault.address());
        Some(Placed { path, diagnostic, subject, uses })
    }

    fn is_excused(&self, fault: &Fault) -> bool {
        let Diagnostic { rule, cause, .. } = &fault.finding.diagnostic;
        let is_root_output =
            fault.calls.is_empty() && fault.declaration.kind() == BlockKind::Output;
        let defaults = cause
            .sources()
            .iter()
            .filter(|it| it.kind == SourceKind::Default && it.depth == 0)
            .count();
        let is_placeholder =
            |it: &Source| it.kind == SourceKind::Default && it.depth == 0 && it.text.is_empty();
        let has_placeholder = cause.flags.contains(Flags::PLACEHOLDER);
        match *rule {
            rule if rule == &SENSITIVE_VALUE || rule == &EPHEMERAL_VALUE => {
                is_root_output && self.is_library
            }
            // A default may name a file that the user is to supply.
            rule if rule == &MISSING_FILE => defaults > 0 || has_placeholder,
            rule if rule == &INVALID_CHOICE || rule == &INVALID_VALUE => {
                let mut parts =
                    cause.sources().iter().filter(|it| it.influence != Influence::Choice);
                has_placeholder && parts.any(is_placeholder)
            }
            _ if has_placeholder => true,
            // Each of them may be right once a caller has set another.
            _ => defaults > 1 && !self.is_surely_run,
        }
    }

    fn is_own(&self, file: &Path) -> bool {
        file.parent().is_some_and(|folder| self.own_folders.contains(folder))
    }

    /// Where a source can be changed. An empty default of a called module only says that the input
    /// is optional, so there it is the call that leaves the input out.
    fn place_of(&self, source: &Source, fault: &Fault) -> Option<(Arc<Path>, TextRange)> {
        if source.kind == SourceKind::Default
            && source.depth > 0
            && (source.text.is_empty() || !self.is_own(&source.path))
        {
            let call = fault
                .calls
                .get(usize::from(source.depth) - 1)
                .filter(|call| call.child.module.file(&source.path).is_some())?;
            let part = call.declaration.base();
            return self
                .is_own(&part.file.path)
                .then(|| (Arc::clone(&part.file.path), part.top_block().header_range()));
        }
        (source.kind == SourceKind::VariableFile || self.is_own(&source.path))
            .then(|| (Arc::clone(&source.path), source.range))
    }
}

impl Fault<'_, '_> {
    /// As Terraform spells it: `module.app["eu"].google_pubsub_topic.events`.
    fn address(&self) -> String {
        let steps = self.calls.iter().map(|call| match call.key.is_unknown() {
            true => format!("module.{}", call.declaration.name()),
            false => format!(
                "module.{}[{}]",
                call.declaration.name(),
                call.key.to_hcl(MAX_SHOWN).replace('`', "'")
            ),
        });
        let own = match (self.declaration.kind(), self.declaration.address()) {
            (BlockKind::Variable, _) if !self.calls.is_empty() => None,
            (
                kind @ (BlockKind::Output | BlockKind::Check | BlockKind::Provider),
                Some(address),
            ) => Some(format!("{}.{address}", kind.keyword())),
            (_, address) => {
                Some(address.map_or(self.declaration.name().to_owned(), ToString::to_string))
            }
        };
        steps.chain(own).collect::<Vec<_>>().join(".")
    }
}

impl Placed {
    /// For a finding that stays where it is.
    pub(super) fn at(path: &Arc<Path>, diagnostic: Diagnostic) -> Self {
        Self { path: Arc::clone(path), diagnostic, subject: None, uses: Vec::new() }
    }

    /// Notes another fault at the same place: another field that the value breaks, or another value
    /// of a data file that breaks the field.
    pub(super) fn add_other_field(&mut self, other: &Self, most: usize) {
        add_other_source(&mut self.diagnostic, &other.diagnostic);
        for used in &other.uses {
            if self.uses.len() <= most
                && !self.uses.iter().any(|it| it.path == used.path && it.range == used.range)
            {
                self.uses.push(used.clone());
                self.diagnostic.related.push(used.clone());
            }
        }
    }
}

/// The module arguments that carry a value down. Without one, the calls themselves.
fn trail(value: Option<&Source>, calls: &[Call]) -> impl Iterator<Item = Related> {
    calls.iter().filter_map(move |call| {
        let (declaration, module) = (call.declaration, call.declaration.name());
        let (part, range, message) = match value {
            Some(source) => {
                let carries =
                    |name: &&str| call.child.input(name).is_some_and(|input| holds(input, source));
                let name = call.child.module.variables().map(Declaration::name).find(carries)?;
                let (part, argument) = declaration.attribute(name)?;
                (part, argument.range, format!("It is passed to `module.{module}` as `{name}`."))
            }
            None => (
                declaration.base(),
                declaration.base().top_block().header_range(),
                format!("`module.{module}` is called here."),
            ),
        };
        Some(Related { path: Arc::clone(&part.file.path), range, message })
    })
}

fn holds(value: &Value, source: &Source) -> bool {
    let keys = value.entries().unwrap_or_default().iter().map(|entry| &entry.key_marks);
    let mut own = keys.chain([value.marks()]).flat_map(|marks| marks.sources());
    own.any(|it| it.is_at_same_place(source)) || value.children().any(|child| holds(child, source))
}
