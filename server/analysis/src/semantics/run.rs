//! Gives instances their inputs: var files for a root, and arguments for the modules that it calls.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use tfsense_schema::BlockKind;
use tfsense_syntax::ast::Block;
use tfsense_values::{Source, SourceKind, Value};

use super::budget::RunBudget;
use super::instance::{Called, InstanceState};
use super::{
    BodyExt, Declaration, Evaluator, Instance, Module, Repetition, Repetitions, Run, opening,
    secret_entries,
};
use crate::Environment;

/// A new instance is compared with this many earlier ones of its module.
const MAX_COMPARED: usize = 8;
/// What making an instance costs, besides a step for each of its declarations.
const STEPS_PER_INSTANCE: usize = 40;

/// A root with one of its environments.
pub struct RunInputs {
    pub root: Arc<Module>,
    pub environment: Arc<Environment>,
}

/// Lists the runs that reach a file, root by root. It loads those roots, so it is called only on need.
pub type FindRuns<'a> = &'a dyn Fn() -> Vec<RunInputs>;

impl Run {
    pub fn new(root: &Arc<Module>, environment: &Environment) -> Self {
        let unit = environment.unit.as_deref();
        let mut inputs = unit.map(|it| it.values_for(root)).unwrap_or_default();
        for file in &environment.files {
            for attribute in &file.parse.body.attributes {
                let source =
                    Source::new(&file.path, opening(&attribute.value), SourceKind::VariableFile);
                let secret_places = secret_entries(&attribute.value);
                let value = Evaluator::constant(file).hiding(&secret_places).attribute(attribute);
                inputs.insert(attribute.name.text.clone(), value.as_input(&source));
            }
        }
        inputs.extend(environment.uncertain.iter().map(|name| (name.clone(), Value::ANY)));
        let files = unit.iter().flat_map(|it| it.files()).chain(&environment.files);
        let given: usize = files.map(|file| file.text.len()).sum();
        Self {
            root: InstanceState::new(Arc::clone(root), inputs, 0),
            budget: RunBudget::for_text(given + text_reached_from(root, &mut FxHashSet::default())),
            has_var_files: !environment.files.is_empty() || unit.is_some(),
            called: Default::default(),
            by_id: Default::default(),
            files_decoded: Default::default(),
        }
    }

    fn instance_with(
        &self,
        module: &Arc<Module>,
        inputs: FxHashMap<SmolStr, Value>,
        depth: u8,
    ) -> Rc<InstanceState> {
        let mut called = self.called.borrow_mut();
        let earlier = called.entry(Arc::as_ptr(module)).or_default();
        let is_same = |other: &&Rc<InstanceState>| {
            let is_given =
                |(name, value)| other.inputs.get(name).is_some_and(|it| it.is_identical(value));
            other.inputs.len() == inputs.len() && inputs.iter().all(is_given)
        };
        earlier.iter().rev().take(MAX_COMPARED).find(is_same).cloned().unwrap_or_else(|| {
            self.budget.spend(STEPS_PER_INSTANCE + module.declarations.len());
            let state = Rc::new(InstanceState::new(Arc::clone(module), inputs, depth));
            earlier.push(Rc::clone(&state));
            self.by_id.borrow_mut().insert(self.instance(&state).id(), Rc::clone(&state));
            state
        })
    }
}

/// The bytes of a module and of all that it calls, each counted once.
fn text_reached_from(module: &Module, seen: &mut FxHashSet<*const Module>) -> usize {
    if !seen.insert(module) {
        return 0;
    }
    let own: usize = module.files().iter().map(|file| file.text.len()).sum();
    own + module.children().map(|child| text_reached_from(child, seen)).sum::<usize>()
}

impl<'m> Instance<'m> {
    /// The instances that a module call makes in a run, each with its index or key, which is
    /// unknown if the call does not repeat. None if they are not known.
    pub fn children(
        self,
        call: Declaration<'m>,
    ) -> Option<impl Iterator<Item = (&'m Value, Self)>> {
        let (run, state) = self.in_run?;
        let cell = &state.calls[call.id.0];
        // Evaluating the arguments may ask for this very cell, which `get_or_init` forbids.
        let called = cell.get().unwrap_or_else(|| {
            let called = self.call(call);
            cell.get_or_init(|| called)
        });
        Some(called.as_ref()?.iter().map(|(key, child)| (key, run.instance(child))))
    }

    fn call(self, call: Declaration<'m>) -> Option<Called> {
        let (run, state) = self.in_run?;
        let child = call.child().filter(|child| child.is_intact() && !call.is_incomplete())?;
        let has_escapes = |block: &Block| block.body.blocks_of(BlockKind::Escape).next().is_some();
        if call.parts().filter_map(|part| part.block()).any(has_escapes) {
            return None;
        }
        let repetitions = match self.repetitions(call) {
            Repetitions::Single => vec![Repetition::ANY],
            Repetitions::Known(all, _) => all,
            Repetitions::Unknown(_) => return None,
        };
        let depth = state.depth.saturating_add(1);
        let mut called = Vec::with_capacity(repetitions.len());
        for repetition in repetitions {
            let inputs = self.arguments(call, child, &repetition, depth);
            if run.is_exhausted() {
                return None;
            }
            called.push((repetition.key, run.instance_with(child, inputs, depth)));
        }
        Some(called)
    }

    fn arguments(
        self,
        call: Declaration<'m>,
        child: &Module,
        repetition: &Repetition,
        depth: u8,
    ) -> FxHashMap<SmolStr, Value> {
        let mut inputs = FxHashMap::default();
        for part in call.parts() {
            let mut evaluator = Evaluator::new(self, part).repeated(repetition.clone());
            for argument in part.block().iter().flat_map(|block| &block.body.attributes) {
                if child.variable(&argument.name.text).is_some() {
                    let place = Source::new(
                        &part.file.path,
                        opening(&argument.value),
                        SourceKind::Argument,
                    );
                    let value = evaluator.attribute(argument);
                    let value = evaluator.read_in_full(value).as_input(&Source { depth, ..place });
                    inputs.insert(argument.name.text.clone(), value);
                }
            }
        }
        inputs
    }

    /// What a var file or a module call gives a variable.
    pub fn input(self, name: &str) -> Option<&'m Value> {
        self.in_run?.1.inputs.get(name)
    }
}
