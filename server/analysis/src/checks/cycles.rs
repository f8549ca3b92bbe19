//! Declarations that need themselves.

use tfsense_schema::BlockKind;

use super::{Diagnostic, Rule, Severity};
use crate::prose::listed;
use crate::semantics::{Address, BlockExt, BodyExt, Mention};
use crate::{File, Module};

pub(super) static CYCLE: Rule = Rule {
    name: "cycle",
    severity: Severity::Error,
    summary: "Declarations depend on each other, so that none can be computed first.",
    explanation: "A module's output may feed one of its own inputs, as long as that output does not depend on that input. Each file that takes part gets one diagnostic.",
    wrong: "locals {\n  host   = \"api.${local.domain}\"\n  domain = trimprefix(local.host, \"api.\")\n}",
    right: "locals {\n  host   = \"api.${local.domain}\"\n  domain = \"example.com\"\n}",
};

const MAX_RELATED: usize = 10;

pub(super) fn check(module: &Module, file: &File, found: &mut Vec<Diagnostic>) {
    let file_of = |mention: &Mention| {
        module.get(mention.from).parts().nth(mention.part).map(|part| part.file)
    };
    let name_of = |id| module.get(id).address().map(ToString::to_string).unwrap_or_default();
    for cycle in &module.graph().cycles {
        let is_here =
            |mention: &&Mention| file_of(mention).is_some_and(|it| std::ptr::eq(it, file));
        let Some(first) = cycle.0.iter().find(is_here) else { continue };
        let mut members: Vec<_> =
            cycle.0.iter().flat_map(|mention| [mention.from, mention.to]).collect();
        members.sort();
        members.dedup();
        let in_condition = cycle.0.iter().filter(is_here).find(|it| is_in_condition(module, it));
        let diagnostic = match members[..] {
            [only] if in_condition.is_some() => {
                let message = format!(
                    "A condition of `{}` cannot name it. A `postcondition` reads it as `self`.",
                    name_of(only)
                );
                found.push(CYCLE.at(in_condition.unwrap_or(first).range, message));
                continue;
            }
            [only] => {
                let diagnostic =
                    CYCLE.at(first.range, format!("`{}` cannot refer to itself.", name_of(only)));
                let is_resource =
                    matches!(module.get(only).address(), Some(Address::Resource { .. }));
                if is_resource { diagnostic.only_at_plan() } else { diagnostic }
            }
            _ => {
                let names = listed(members.into_iter().map(name_of), "and");
                CYCLE.at(first.range, format!("{names} depend on each other in a cycle."))
            }
        };
        let others =
            cycle.0.iter().filter(|mention| !std::ptr::eq(*mention, first)).take(MAX_RELATED);
        found.push(others.fold(diagnostic, |diagnostic, mention| match file_of(mention) {
            Some(holder) => diagnostic.related(
                holder,
                mention.range,
                format!("`{}` needs `{}`.", name_of(mention.from), name_of(mention.to)),
            ),
            None => diagnostic,
        }));
    }
}

fn is_in_condition(module: &Module, mention: &Mention) -> bool {
    let block = module.get(mention.from).parts().nth(mention.part).and_then(|part| part.block());
    let lifecycles = block.into_iter().flat_map(|it| it.body.blocks_of(BlockKind::Lifecycle));
    lifecycles.flat_map(|it| &it.body.blocks).any(|it| {
        matches!(it.kind(), BlockKind::Precondition | BlockKind::Postcondition)
            && it.range.contains_range(mention.range)
    })
}
