//! Follows the values of one environment from a root down through the modules that it calls.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;

use super::blame::{Call, Fault, Placed, Project};
use super::claims::{self, Claims};
use super::syntax::LIMIT_EXCEEDED;
use super::{Diagnostic, Finding, Severity, blocks, expressions, terragrunt, validations};
use crate::prose::listed;
use crate::semantics::{
    BlockPath, BodyExt, Declaration, DeclarationId, Evaluator, Instance, Run, opening,
};
use crate::{Environment, File, Module, SecretText};

/// Past this many faults in one run, no more are looked for.
const MAX_FAULTS: usize = 1000;
/// How many further fields that one value breaks are listed with it.
const MAX_OTHER_FIELDS: usize = 3;

/// What one run finds that its modules do not show on their own, each where it can be fixed.
pub struct RunFindings {
    environment: Option<String>,
    placed: Vec<Placed>,
}

impl RunFindings {
    pub fn new(root: &Arc<Module>, environment: &Environment) -> Self {
        let run = Run::new(root, environment);
        let mut walk = Walk {
            run: &run,
            environment,
            project: Project::new(root, environment),
            calls: Vec::new(),
            visited: FxHashMap::default(),
            claims: Claims::default(),
            shown_alone: FxHashMap::default(),
            blamed: FxHashMap::default(),
            secrets: FxHashMap::default(),
            placed: Vec::new(),
            faults: 0,
            last_in_root: None,
        };
        if !root.is_foreign() {
            walk.instance(run.root(), String::new());
        }
        walk.placed.extend(walk.last_in_root.filter(|_| run.is_exhausted()).map(not_followed));
        Self { environment: environment.name.clone(), placed: walk.placed }
    }

    pub fn has_any_in(&self, path: &Path) -> bool {
        self.placed.iter().any(|placed| *placed.path == *path)
    }

    /// The files that have a finding or are on the trail of one, with repeats.
    pub fn files(&self) -> impl Iterator<Item = &Arc<Path>> {
        self.placed.iter().flat_map(|placed| {
            placed.diagnostic.related.iter().map(|it| &it.path).chain([&placed.path])
        })
    }

    /// The files with a finding whose trail passes through `path`, with repeats.
    pub fn files_linked_to(&self, path: &Path) -> impl Iterator<Item = &Arc<Path>> {
        let is_linked =
            move |placed: &&Placed| placed.diagnostic.related.iter().any(|it| *it.path == *path);
        self.placed.iter().filter(is_linked).map(|placed| &placed.path)
    }
}

/// What runs have found in a file, beyond the diagnostics that it has on its own.
pub fn followed_findings(
    file: &File,
    runs: &[&RunFindings],
    found: &[Diagnostic],
) -> Vec<Diagnostic> {
    let mut merged: Vec<(&Placed, Vec<&str>)> = Vec::new();
    let mut positions: FxHashMap<_, usize> = FxHashMap::default();
    for run in runs {
        for placed in run.placed.iter().filter(|placed| placed.path == file.path) {
            let place = (placed.diagnostic.range, placed.diagnostic.template_place());
            let position = *positions.entry(place).or_insert(merged.len());
            if position == merged.len() {
                merged.push((placed, Vec::new()));
            }
            let (first, names) = &mut merged[position];
            let name = run.environment.as_deref().filter(|name| !names.contains(name));
            names.extend(name.filter(|_| first.diagnostic.message == placed.diagnostic.message));
        }
    }
    merged.retain(|(placed, _)| !found.iter().any(|own| covers(own, &placed.diagnostic)));
    merged
        .into_iter()
        .map(|(placed, names)| {
            let subject = placed.subject.as_ref().map(|subject| format!("in `{subject}`"));
            let environments =
                (!names.is_empty()).then(|| format!("with {}", listed(names, "and")));
            let context: Vec<String> = subject.into_iter().chain(environments).collect();
            let diagnostic = placed.diagnostic.clone();
            if context.is_empty() {
                diagnostic
            } else {
                diagnostic.add(&format!("(Found {}.)", context.join(", ")))
            }
        })
        .collect()
}

/// Whether the module's own diagnostic already reports what the run found at that place.
fn covers(own: &Diagnostic, followed: &Diagnostic) -> bool {
    own.range == followed.range
        && own.template_place() == followed.template_place()
        && (own.severity <= followed.severity || own.rule == followed.rule)
}

type Place = (Arc<Path>, TextRange);

struct Walk<'m> {
    run: &'m Run,
    environment: &'m Environment,
    project: Project<'m>,
    /// The calls that lead to the instance being checked.
    calls: Vec<Call<'m>>,
    /// Each instance with its `providers`, and the positions of the claims that it has made.
    visited: FxHashMap<usize, (String, Range<usize>)>,
    claims: Claims<'m>,
    /// What each declaration shows with no input known.
    shown_alone: FxHashMap<(*const Module, DeclarationId), Vec<Finding<'m>>>,
    /// Each place that has been blamed, and any in a template, with the position of its finding if that is the run's.
    blamed: FxHashMap<(Place, Option<Place>), Option<usize>>,
    /// Of the files that have a finding.
    secrets: FxHashMap<*const File, SecretText>,
    placed: Vec<Placed>,
    faults: usize,
    /// The latest of the root's declarations that has been begun.
    last_in_root: Option<Declaration<'m>>,
}

impl<'m> Walk<'m> {
    /// `providers` is the same only for modules that are given the same provider configurations.
    fn instance(&mut self, instance: Instance<'m>, mut providers: String) {
        if instance.module.declarations().any(|it| it.kind() == BlockKind::Provider) {
            providers = instance.id().to_string();
        }
        let start = self.claims.made.len();
        match self.visited.get(&instance.id()) {
            Some((same, made)) if *same == providers => self.claim_again(made.clone()),
            Some(_) => {}
            None => {
                self.declarations(instance, &providers);
                self.visited.insert(instance.id(), (providers, start..self.claims.made.len()));
            }
        }
    }

    /// A second call with the same inputs makes the same resources.
    fn claim_again(&mut self, made: Range<usize>) {
        let mut claims = self.claims.made[made].iter();
        let first = claims.find_map(|it| Some((it.declaration, claims::conflict(it, it)?)));
        if let Some((declaration, finding)) = first.filter(|_| self.faults < MAX_FAULTS) {
            self.add(declaration, finding, false);
        }
    }

    fn declarations(&mut self, instance: Instance<'m>, providers: &str) {
        if self.environment.unit.is_some() && instance.is_root() {
            for variable in instance.module.variables().filter(|it| !it.is_incomplete()) {
                let is_in_var_file =
                    |file: &Arc<File>| file.parse.body.attribute(variable.name()).is_some();
                let mismatch = terragrunt::input_mismatch(instance, variable);
                if let Some(finding) =
                    mismatch.filter(|_| !self.environment.files.iter().any(is_in_var_file))
                {
                    self.add(variable, finding, false);
                }
            }
        }
        // A failed validation says best what is wrong with a value, so it is the first to be blamed.
        instance.module.variables().for_each(|variable| self.validations(instance, variable));
        for declaration in instance.module.declarations().filter(|it| it.duplicate_of().is_none()) {
            crate::stop_if_cancelled();
            if self.run.is_exhausted() || self.faults >= MAX_FAULTS {
                return;
            }
            if matches!(
                declaration.kind(),
                BlockKind::Variable | BlockKind::Terraform | BlockKind::Moved | BlockKind::Removed
            ) {
                continue;
            }
            if self.calls.is_empty() {
                self.last_in_root = Some(declaration);
            }
            let mut made = Vec::new();
            let collect = &mut |path: BlockPath<'_, 'm>| claims::collect(path, &mut made);
            for finding in blocks::check_and_visit(instance, declaration, collect) {
                let is_shown = self.is_shown_alone(declaration, &finding);
                self.add(declaration, finding, is_shown);
            }
            for claim in made {
                if let Some(finding) = self.claims.add(claim, providers) {
                    self.add(declaration, finding, false);
                }
            }
            let children =
                (declaration.kind() == BlockKind::Module).then(|| instance.children(declaration));
            for (key, child) in children.flatten().into_iter().flatten() {
                self.calls.push(Call { declaration, key, child });
                let passed = declaration.attribute("providers");
                let passed = passed.map_or("", |(part, it)| part.file.slice(it.value.range));
                self.instance(child, format!("{providers}{passed}"));
                self.calls.pop();
            }
        }
    }

    fn validations(&mut self, instance: Instance<'m>, variable: Declaration<'m>) {
        let part = variable.base();
        if part
            .block()
            .is_none_or(|block| block.body.blocks_of(BlockKind::Validation).next().is_none())
        {
            return;
        }
        let (value, call) =
            (instance.value_of(variable), self.calls.last().map(|it| it.declaration));
        let argument = call.and_then(|call| call.attribute(variable.name()));
        let (file, range) = argument
            .map_or((part.file, part.name_range()), |(part, it)| (part.file, opening(&it.value)));
        let mut evaluator = Evaluator::new(instance, part);
        if let Some(failure) = validations::first_failure(variable, value, &mut evaluator, range) {
            let finding = failure.in_file(file);
            let is_shown = match call {
                Some(call) => self.is_shown_alone(call, &finding),
                None => fails_in_var_file(instance, variable, self.environment),
            };
            self.add(variable, finding, is_shown);
        }
        for problem in expressions::describe_all(&evaluator.take_problems(), instance) {
            let finding = problem.in_file(part.file);
            let is_shown = self.is_shown_alone(variable, &finding);
            self.add(variable, finding, is_shown);
        }
    }

    fn is_shown_alone(&mut self, declaration: Declaration<'m>, finding: &Finding) -> bool {
        let module = declaration.module;
        let shown = self.shown_alone.entry((module, declaration.id));
        let shown = shown.or_insert_with(|| blocks::check(module.standalone(), declaration));
        let followed = finding.diagnostic.clone().at_most(Severity::Warning);
        shown
            .iter()
            .any(|own| std::ptr::eq(own.file, finding.file) && covers(&own.diagnostic, &followed))
    }

    /// A fault that is shown without the run still takes its place, so that what follows from it
    /// stays quiet.
    fn add(&mut self, declaration: Declaration<'m>, mut finding: Finding<'m>, is_shown: bool) {
        if is_shown && finding.diagnostic.cause.sources().is_empty() {
            return;
        }
        self.faults += 1;
        if !is_shown {
            let Finding { file, diagnostic } = &mut finding;
            let secrets = self.secrets.entry(*file);
            let secrets = secrets.or_insert_with(|| SecretText::of(&[declaration.module], file));
            secrets.redact(file, diagnostic.range, &mut diagnostic.message);
        }
        let Some(placed) = self.project.place(&Fault { finding, declaration, calls: &self.calls })
        else {
            return;
        };
        let fresh = (!is_shown).then_some(self.placed.len());
        let place = (Arc::clone(&placed.path), placed.diagnostic.range);
        let place = (place, placed.diagnostic.template_place());
        match *self.blamed.entry(place).or_insert(fresh) {
            Some(position) if position == self.placed.len() => self.placed.push(placed),
            Some(position) if !is_shown => {
                self.placed[position].add_other_field(&placed, MAX_OTHER_FIELDS)
            }
            _ => {}
        }
    }
}

/// Says that a run's budget ran out at one of the root's declarations.
fn not_followed(declaration: Declaration) -> Placed {
    let part = declaration.base();
    let message = "There are too many values to follow. From here on, this module's blocks and the modules that they call are checked without their inputs.";
    Placed::at(
        &part.file.path,
        LIMIT_EXCEEDED.at(part.name_range(), message).severity(Severity::Information),
    )
}

/// Whether the check of a var file finds that a root's variable fails a validation.
fn fails_in_var_file<'m>(
    root: Instance<'m>,
    variable: Declaration<'m>,
    environment: &Environment,
) -> bool {
    let value = root.value_of(variable);
    let mut evaluator = Evaluator::standalone(variable.base());
    evaluator.own_value = Some(value.clone());
    value
        .marks()
        .written_at()
        .is_some_and(|source| environment.files.iter().any(|it| it.path == source.path))
        && validations::first_failure(variable, value, &mut evaluator, TextRange::default())
            .is_some()
}
