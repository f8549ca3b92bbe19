//! Silences a rule with a comment.

use std::sync::Arc;

use tfsense_syntax::TextSize;
use tfsense_syntax::ast::{Attribute, Body, Expr, ExprKind};

use super::{Fix, layout};
use crate::checks::{LIMIT_EXCEEDED, SYNTAX};
use crate::ide::completion::Layout;
use crate::ide::edit::TextEdit;
use crate::{Diagnostic, File};

/// One fix for this place and one for the file. There are none in JSON or a template, which have no
/// comments, or for syntax errors.
pub fn ignore_fixes(file: &Arc<File>, diagnostic: &Diagnostic) -> Vec<Fix> {
    if !file.is_native() || [&SYNTAX, &LIMIT_EXCEEDED].contains(&diagnostic.rule) {
        return Vec::new();
    }
    let rule = diagnostic.rule.name;
    let places = [
        ("here", "ignore", line_for_comment(file, diagnostic.range.start())),
        ("in this file", "ignore-file", layout::text_start(file)),
    ];
    let fix = |(scope, verb, line): (&str, &str, TextSize)| {
        let at = Layout::at(file, layout::spaces_after(file, line).end());
        let comment = format!("{}# tfsense:{verb} {rule}{}", at.indent, at.line_end);
        Fix::draft(format!("Ignore `{rule}` {scope}"), file, vec![TextEdit::insert(line, comment)])
    };
    places.into_iter().map(fix).filter_map(Fix::finished).collect()
}

/// The start of the offset's line. Where that is inside a heredoc or a comment, it is the line of
/// the attribute or comment around it.
fn line_for_comment(file: &File, mut offset: TextSize) -> TextSize {
    loop {
        let line = layout::line_start(file, offset);
        let holder =
            attribute_at(&file.parse.body, line).filter(|it| is_in_string(&it.value, line));
        match holder.map(|it| it.range).or_else(|| layout::comment_around(file, line)) {
            Some(range) => offset = range.start(),
            None => return line,
        }
    }
}

fn attribute_at(body: &Body, offset: TextSize) -> Option<&Attribute> {
    match body.blocks.iter().find(|block| block.range.contains(offset)) {
        Some(block) => attribute_at(&block.body, offset),
        None => body.attributes.iter().find(|attribute| attribute.range.contains(offset)),
    }
}

fn is_in_string(expr: &Expr, offset: TextSize) -> bool {
    if !expr.range.contains(offset) || expr.range.start() == offset {
        return false;
    }
    let mut is_inside = matches!(expr.kind, ExprKind::String(_) | ExprKind::Template(_));
    expr.for_each_child(|child| is_inside = is_inside || is_in_string(child, offset));
    is_inside
}
