//! The uses of a declaration in test and mock files.

use tfsense_schema::BlockKind;
use tfsense_syntax::ast::{Block, Expr, ExprKind};

use super::search::{Usage, UseSearch, all_parts};
use crate::Module;
use crate::semantics::{
    Address, BlockExt, Declaration, Part, Replaced, Use, UseKind, for_each_use_in,
};

pub(super) fn in_tests(search: &mut UseSearch, wanted: Declaration) {
    let tests = search.project.tests(wanted.module);
    let own = Some(search.start).filter(|it| it.language().is_test());
    let others = tests.iter().map(|it| &**it);
    let is_other = |it: &&Module| own.is_none_or(|own| own.file(&it.files()[0].path).is_none());
    for test in own.into_iter().chain(others.filter(is_other)) {
        in_test(search, test, wanted);
    }
}

pub(super) fn in_test(search: &mut UseSearch, test: &Module, wanted: Declaration) {
    search.doubt_if_unreadable(test);
    for part in all_parts(test) {
        let own = part.declaration;
        for_each_use_in(part, &mut |Use { expr, kind, place }| {
            let named = match kind {
                UseKind::Reference(_) if place.is_address() => own.address_segments(expr),
                UseKind::Reference(it) => {
                    Vec::from_iter(it.address().and_then(|to| own.resolve(to)).map(|to| (it, to)))
                }
                _ => Vec::new(),
            };
            for (reference, _) in named.iter().filter(|(_, it)| it.is(wanted)) {
                search.add(part.shared_file(), reference.name_range, Usage::Read);
            }
        });
        match wanted.address() {
            Some(address @ Address::Variable(_)) => values(search, part, address, wanted),
            Some(Address::Output(_)) => {
                part.block().into_iter().for_each(|it| mocked_outputs(search, part, it, wanted));
            }
            _ => {}
        }
    }
}

/// The places where a part declares or sets a variable.
fn values(search: &mut UseSearch, part: Part, address: &Address, wanted: Declaration) {
    let own = part.declaration;
    let is_declared = own.address() == Some(address);
    let is_set = own.test_values().any(|it| it.name.text == search.name);
    let is_taken = |user: Declaration| user.resolve(address).is_some_and(|it| it.is(wanted));
    if !is_declared && !is_set || !own.users().any(is_taken) {
        return;
    }
    if !own.is_run() && !own.users().all(|user| user.child().is_some() && is_taken(user)) {
        let place = search.place_of(part.file, part.range());
        search.doubts.push(format!("In {place}, it is shared with runs of another module."));
    }
    if is_declared && !own.is(wanted) {
        search.add(part.shared_file(), part.name_range(), Usage::Assignment);
    }
    search.assignments(part.shared_file(), own.test_values());
}

/// The keys with which `override_module` blocks give a value for an output.
fn mocked_outputs<'m>(
    search: &mut UseSearch,
    part: Part<'m>,
    block: &'m Block,
    output: Declaration,
) {
    block.body.blocks.iter().for_each(|inner| mocked_outputs(search, part, inner, output));
    let value = |name| block.body.attribute(name).map(|it| &it.value);
    if block.kind() == BlockKind::OverrideModule
        && let (Some(target), Some(outputs)) = (value("target"), value("outputs"))
        && let Replaced::Found(call) = part.declaration.replaced_by(target)
        && call.is_for(output.module)
        && let ExprKind::Object(items) = &outputs.kind
    {
        let is_named = |key: &&Expr| key.as_string().is_some_and(|it| it == output.name());
        for key in items.iter().map(|item| &item.key).filter(is_named) {
            search.add(part.shared_file(), key.range, Usage::Assignment);
        }
    }
}
