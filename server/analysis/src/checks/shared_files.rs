//! Joins the findings of a file that links put into several modules.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::tfvars::UNDECLARED_VARIABLE_VALUE;
use super::unused::UNUSED;
use super::{Diagnostic, Remedy};
use crate::prose::listed;

/// What one module finds in the file.
pub struct Verdict<'a> {
    /// The module's folder, as users are shown it.
    pub module: &'a str,
    /// Whether the file's quick fixes are made in this module.
    pub is_home: bool,
    pub found: Vec<Diagnostic>,
}

/// Each finding once. One that holds in only some of the modules says in which.
pub fn join_verdicts(verdicts: Vec<Verdict>) -> Vec<Diagnostic> {
    let modules = verdicts.iter().map(|it| it.module).collect::<BTreeSet<_>>().len();
    let mut joined: Vec<(Diagnostic, BTreeSet<&str>)> = Vec::new();
    let mut positions = FxHashMap::default();
    for Verdict { module, is_home, found } in verdicts {
        // Messages differ with what each module declares, so they are no part of the key.
        let mut repeats: FxHashMap<_, usize> = FxHashMap::default();
        for mut diagnostic in found {
            let place = (diagnostic.rule.name, diagnostic.range, diagnostic.severity);
            let repeat = *repeats.entry(place).and_modify(|it| *it += 1).or_default();
            let position = *positions.entry((place, repeat)).or_insert(joined.len());
            if position == joined.len() {
                diagnostic.remedy.take_if(|it| !is_home && !matches!(it, Remedy::Replace { .. }));
                joined.push((diagnostic, BTreeSet::new()));
            }
            joined[position].1.insert(module);
        }
    }
    let finish = |(diagnostic, holders): (Diagnostic, BTreeSet<&str>)| {
        if holders.len() == modules {
            return Some(diagnostic);
        }
        // What one of the modules uses has to stay.
        let is_spare = [&UNUSED, &UNDECLARED_VARIABLE_VALUE].contains(&diagnostic.rule);
        let only_in = Some(Vec::from_iter(holders.iter().copied()).join("\n").into());
        let note = format!(
            "(In {}, of the {modules} modules that share this file.)",
            listed(holders, "and")
        );
        (!is_spare).then(|| Diagnostic { only_in, ..diagnostic }.certain(false).add(&note))
    };
    joined.into_iter().filter_map(finish).collect()
}
