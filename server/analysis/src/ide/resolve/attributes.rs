//! The cursor on a name that an object gives or is asked for. What it means may lie in other
//! modules, so here it is known by its form alone.

use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Expr, ExprKind};

use super::bodies::resolve;
use super::meaning::{Meaning, Named};
use super::traversals::{member_name, split_traversal};
use crate::Language;
use crate::ide::cursor::Cursor;
use crate::semantics::{Part, Use, UseKind, builtin_name, for_each_use_in};

/// What references and rename act on, and the range of its name.
pub(crate) fn symbol_at<'m>(cursor: &Cursor<'m>) -> Option<(TextRange, Named<'m>)> {
    if let Some(found) = resolve(cursor) {
        if let Some(symbol) = found.symbol {
            return Some((found.name_range, symbol));
        }
        let Meaning::Member(member) = found.meaning else { return None };
        // A key that the type of a remote module's variable declares.
        let is_remote =
            |it: Part| it.kind() == BlockKind::Module && it.declaration.local_child().is_none();
        if member.optional.is_some() && cursor.part.is_some_and(is_remote) {
            return None;
        }
    }
    let is_known = cursor.part.is_some() || cursor.file.language == Language::Variables;
    let (name, range) = cursor.expressions.iter().rev().find_map(|it| name_in(cursor, it))?;
    let range = cursor.file.inside_quotes(range);
    is_known.then_some((range, Named::Attribute { name, range }))
}

fn name_in<'m>(cursor: &Cursor<'m>, expr: &'m Expr) -> Option<(&'m str, TextRange)> {
    let key = match &expr.kind {
        ExprKind::Object(items) => items.iter().map(|it| &it.key).find(|it| cursor.is_on(it.range)),
        ExprKind::Call(call) if builtin_name(&call.name) == "lookup" => call.arguments.get(1),
        _ => {
            let mut steps = split_traversal(expr).1;
            for_each_use_in(cursor.part?, &mut |Use { expr: used, kind, .. }| match kind {
                UseKind::Reference(it) if std::ptr::eq(used, expr) && !it.is_to_values() => {
                    steps = it.rest
                }
                _ => {}
            });
            let mut names = steps.iter().filter_map(|step| member_name(step, cursor.file));
            return names.find(|(_, range)| cursor.is_on(*range));
        }
    };
    let key = key.filter(|key| cursor.is_on(key.range))?;
    Some((key.as_string()?, key.range))
}
