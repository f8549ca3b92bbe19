//! Bounds the time and memory of evaluation. Past the budget, values are unknown.
//!
//! A step is about one expression evaluated, or one part of a value read or built.

use std::cell::Cell;

/// What one module on its own may spend, and the most that a run may.
const TOTAL_STEPS: usize = 4_000_000;
/// What one declaration may spend, besides an allowance for its own text.
const MOST_STEPS: usize = 200_000;
const STEPS_PER_BYTE: usize = 2;
/// A run's steps grow with the text that it is made of, however often its modules are called.
const RUN_STEPS_PER_BYTE: usize = 40;
const LEAST_RUN_STEPS: usize = 40_000;
/// The size that any value may have, however many declarations share the steps.
const LEAST_SIZE: usize = 2_000;

/// What is left of a run's steps. A run is evaluated in one order, so it spends them alike each time.
pub(super) struct RunBudget(Cell<usize>);

impl RunBudget {
    pub(super) fn for_text(bytes: usize) -> Self {
        Self(Cell::new(
            (LEAST_RUN_STEPS + bytes.saturating_mul(RUN_STEPS_PER_BYTE)).min(TOTAL_STEPS),
        ))
    }

    pub(super) fn left(&self) -> usize {
        self.0.get()
    }

    pub(super) fn spend(&self, steps: usize) {
        self.0.set(self.0.get().saturating_sub(steps));
    }

    /// A data file is text of the run too.
    pub(super) fn add_text(&self, bytes: usize) {
        self.0.set((self.0.get() + bytes.saturating_mul(RUN_STEPS_PER_BYTE)).min(TOTAL_STEPS));
    }
}

/// What one evaluator may spend.
#[derive(Clone)]
pub(super) struct Budget<'r> {
    steps: usize,
    /// The most parts that one value may have.
    pub(super) size: usize,
    run: Option<&'r RunBudget>,
}

impl<'r> Budget<'r> {
    /// Outside a run, values are computed in whatever order they are asked for. Equal shares keep
    /// the results independent of that order.
    pub(super) fn share(declarations: usize, text_bytes: usize) -> Self {
        let steps =
            (TOTAL_STEPS / declarations.max(1)).min(MOST_STEPS) + text_bytes * STEPS_PER_BYTE;
        Self { steps, size: steps.max(LEAST_SIZE), run: None }
    }

    pub(super) fn within(run: &'r RunBudget, text_bytes: usize) -> Self {
        Self { run: Some(run), ..Self::share(1, text_bytes) }
    }

    /// Takes over what a copy has left.
    pub(super) fn resume_after(&mut self, copy: &Budget) {
        self.steps = copy.steps;
    }

    pub(super) fn left(&self) -> usize {
        self.run.map_or(self.steps, |run| run.left().min(self.steps))
    }

    /// Says whether the steps could be afforded.
    pub(super) fn spend(&mut self, steps: usize) -> bool {
        let is_affordable = steps <= self.left();
        let spent = steps.min(self.left());
        self.steps -= spent;
        self.run.inspect(|run| run.spend(spent));
        is_affordable
    }
}
