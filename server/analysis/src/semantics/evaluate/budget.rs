//! Bounds the time and memory of evaluation. Beyond them, values are unknown.

/// What one declaration may use.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// Steps left to spend inside loops.
    pub(super) steps: usize,
    /// The parts of one value, eight bytes of text counting as one.
    pub(super) size: usize,
}

/// For a whole module, in steps and in parts alike.
const PER_MODULE: usize = 4_000_000;
const AT_LEAST: usize = 2_000;
const MOST_STEPS: usize = 200_000;
const MOST_SIZE: usize = 50_000;

impl Budget {
    /// Equal shares, so that no result depends on the order in which declarations are evaluated.
    pub(super) fn shared_by(declarations: usize) -> Self {
        let share = PER_MODULE / declarations.max(1);
        Self { steps: share.clamp(AT_LEAST, MOST_STEPS), size: share.clamp(AT_LEAST, MOST_SIZE) }
    }
}
