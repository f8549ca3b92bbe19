//! Replaces the forms of Terraform 0.11: labels without quotes, `"${x}"` and quoted types.

use std::borrow::Cow;

use text_size::TextRange;

use super::atom::Atom;
use super::layout::lay_out;
use crate::ast::{self, Expr, ExprKind, TemplatePart};
use crate::literal::quote;
use crate::parse::parse;
use crate::token::TokenKind::{self, *};

enum Rewrite<'t> {
    Labels(&'t [ast::Label]),
    /// A type keyword, and the type of its elements.
    Type(&'t str, Option<&'static str>),
    Unwrap,
}

pub(super) fn rewrite<'a>(
    body: &'a ast::Body,
    atoms: impl Iterator<Item = Atom<'a>>,
) -> impl Iterator<Item = Atom<'a>> {
    let mut rewrites = Vec::new();
    collect(body, None, &mut rewrites);
    rewrites.sort_by_key(|(range, _)| range.start());

    let (mut rewrites, mut atoms) = (rewrites.into_iter().peekable(), atoms.peekable());
    let mut ready = Vec::new().into_iter();
    std::iter::from_fn(move || {
        if let Some(atom) = ready.next() {
            return Some(atom);
        }
        let start = atoms.peek()?.start;
        let is_due = |(range, _): &(TextRange, _)| usize::from(range.start()) <= start;
        let Some((range, rewrite)) = rewrites.next_if(is_due) else { return atoms.next() };
        let old = std::iter::from_fn(|| atoms.next_if(|it| it.start < usize::from(range.end())));
        ready = rewrite.apply(old.collect(), atoms.peek()).into_iter();
        ready.next()
    })
}

impl<'a> Rewrite<'a> {
    /// Gives at least one atom.
    fn apply(self, old: Vec<Atom<'a>>, next: Option<&Atom>) -> Vec<Atom<'a>> {
        match self {
            // The quotes are part of the text, since nothing may come between them and it.
            Self::Labels(labels) => {
                labels.iter().map(|label| atom(QuotedString, quote(&label.text))).collect()
            }
            Self::Type(keyword, None) => vec![atom(Identifier, keyword)],
            Self::Type(keyword, Some(element)) => vec![
                atom(Identifier, keyword),
                atom(OpenParen, "("),
                atom(Identifier, element),
                atom(CloseParen, ")"),
            ],
            Self::Unwrap => unwrap(&old, next).unwrap_or(old),
        }
    }
}

fn atom<'a>(kind: TokenKind, text: impl Into<Cow<'a, str>>) -> Atom<'a> {
    Atom { kind, text: text.into(), start: 0 }
}

/// `is_variable` is `None` for the file itself, since only a top-level `variable` counts.
fn collect<'t>(
    body: &'t ast::Body,
    is_variable: Option<bool>,
    rewrites: &mut Vec<(TextRange, Rewrite<'t>)>,
) {
    for ast::Attribute { name, value, .. } in &body.attributes {
        let rewrite = match &value.kind {
            _ if is_variable == Some(true) && name.text == "type" => modern_type(value),
            ExprKind::Template(parts) if matches!(parts[..], [TemplatePart::Interpolation(_)]) => {
                Some(Rewrite::Unwrap)
            }
            _ => None,
        };
        rewrites.extend(rewrite.map(|rewrite| (value.range, rewrite)));
    }
    for block in &body.blocks {
        if let Some(last) = block.labels.last() {
            rewrites.push((
                TextRange::new(block.name.range.end(), last.range.end()),
                Rewrite::Labels(&block.labels),
            ));
        }
        collect(
            &block.body,
            Some(is_variable.is_none() && block.name.text == "variable"),
            rewrites,
        );
    }
}

fn modern_type(value: &Expr) -> Option<Rewrite<'_>> {
    match &value.kind {
        ExprKind::Variable(name) if matches!(name.as_str(), "list" | "map" | "set") => {
            Some(Rewrite::Type(name, Some("any")))
        }
        // Comparing the lengths rules out heredocs and escapes.
        ExprKind::String(name) if usize::from(value.range.len()) == name.len() + 2 => {
            match name.as_str() {
                "string" => Some(Rewrite::Type(name, None)),
                "list" | "map" => Some(Rewrite::Type(name, Some("string"))),
                _ => None,
            }
        }
        _ => None,
    }
}

/// The expression inside `"${ ... }"`, if it can stand alone before the `next` atom.
fn unwrap<'a>(template: &[Atom<'a>], next: Option<&Atom>) -> Option<Vec<Atom<'a>>> {
    let [Atom { kind: OpenQuote, .. }, _, inner @ .., _, _] = template else { return None };
    let mut open_quotes = 0;
    for atom in inner {
        match atom.kind {
            OpenQuote => open_quotes += 1,
            CloseQuote => open_quotes -= 1,
            // Terraform takes a sequence in a nested heredoc for a second one of the string.
            CloseSequence if open_quotes == 0 => return None,
            _ => {}
        }
    }
    let is_code = |atom: &Atom| atom.kind != Newline;
    let mut inner =
        inner[inner.iter().position(is_code)?..=inner.iter().rposition(is_code)?].to_vec();
    let is_parenthesized =
        matches!(inner[..], [Atom { kind: OpenParen, .. }, .., Atom { kind: CloseParen, .. }]);
    if !is_parenthesized && !inner.iter().all(is_code) {
        inner.insert(0, atom(OpenParen, "("));
        inner.push(atom(CloseParen, ")"));
    }
    let is_one_line = !inner.iter().any(|atom| atom.text.ends_with('\n'));
    (is_one_line || stands_alone(&inner, next)).then_some(inner)
}

fn stands_alone(value: &[Atom], next: Option<&Atom>) -> bool {
    let line_end = match next {
        Some(next) if next.kind == Newline => "\n",
        // After a comment or a brace there may be no line end, which a heredoc or comment needs.
        Some(next) if next.kind == CloseBrace => return false,
        _ => " #",
    };
    let Some(value) = lay_out(value.iter().cloned()) else { return false };
    let text = format!("x = {value}{line_end}");
    parse(&text).errors.is_empty()
}
