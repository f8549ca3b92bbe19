//! Tuples, objects, argument lists and `for` expressions.

use super::balance::GroupKind;
use super::lines::is_continuation;
use super::recovery::SPLIT_EXPRESSION;
use super::state::Parser;
use crate::ast::{self, Expr, ExprKind, LoopHead, Name};
use crate::token::TokenKind::*;

impl Parser<'_> {
    pub(super) fn tuple(&mut self) -> Expr {
        let start = self.next.start;
        self.open(GroupKind::Brackets, CloseBracket);
        if self.at_keyword("for") {
            return self.for_expression(start, false);
        }
        let mut elements = Vec::new();
        self.elements(&mut elements, false);
        self.close();
        self.finish(start, ExprKind::Tuple(elements))
    }

    /// Parses up to the closing bracket, and says whether the last element is followed by `...`.
    pub(super) fn elements(&mut self, elements: &mut Vec<Expr>, in_call: bool) -> bool {
        let mut expands = false;
        while !self.at_end_of_brackets() {
            let element = self.expression();
            self.keep(elements, element);
            if in_call && self.eat(Ellipsis) {
                expands = true;
                if !self.at_end_of_brackets() {
                    self.unexpected(
                        "Only the last argument can be expanded with `...`, so `)` must follow.",
                    );
                }
            }
            if !self.eat(Comma) && !self.at_end_of_brackets() {
                self.missing_comma(in_call);
            } else if self.next_starts_line && self.previous.kind == Comma {
                self.recovering = false;
            }
        }
        expands
    }

    #[cold]
    fn missing_comma(&mut self, in_call: bool) {
        let kind = self.next.kind;
        let starts_element =
            matches!(kind, Identifier | Number | OpenQuote | OpenBrace | OpenHeredoc);
        if starts_element && self.next_starts_line {
            // Terraform blames this line too, although the comma belongs on the one before.
            return self.unexpected(
                "A comma is missing before this item. Add one after the item before it.",
            );
        }
        self.unexpected(match (kind, in_call) {
            (Equals, true) => {
                "Arguments have no names. Pass just the value, or write `==` to compare."
            }
            (Equals | Colon, false) => {
                "A list has no keys. Use `{ }` for an object, or write `==` to compare."
            }
            (_, true) => "Expected `,` before the next argument, or `)`.",
            (_, false) => "Expected `,` before the next item, or `]`.",
        });
        // With keys, every line of the list repeats the mistake.
        self.skip_to(if matches!(kind, Equals | Colon) { Newline } else { Comma });
        self.eat(Comma);
    }

    pub(super) fn object(&mut self) -> Expr {
        let (indent, opener) = (self.indent, self.bump());
        if self.next.kind == Identifier && self.text_of(self.next) == "for" && !self.for_is_key() {
            self.enter(GroupKind::Brackets, opener, CloseBrace, indent);
            return self.for_expression(opener.start, true);
        }
        self.enter(GroupKind::Object, opener, CloseBrace, indent);
        self.object_items(opener.start)
    }

    /// Reports a first key called `for`, which Terraform takes for the start of a loop.
    fn for_is_key(&mut self) -> bool {
        let is_key = self.text[self.next.end..].trim_start().starts_with(['=', ':']);
        if is_key {
            self.report(
                self.next.range(),
                "`for` as the first key starts a loop. Write `\"for\"` in quotes.",
            );
        }
        is_key
    }

    #[cold]
    pub(super) fn object_without_opener(&mut self, indent: usize) -> Expr {
        self.expected("Expected a value. If the next lines are an object, add its `{` here.");
        self.enter(GroupKind::Object, self.previous, CloseBrace, indent);
        self.descend();
        let object = self.object_items(self.next.start);
        self.depth -= 1;
        object
    }

    fn object_items(&mut self, start: usize) -> Expr {
        let mut items = Vec::new();
        loop {
            if self.skip_surplus_brace() {
                continue;
            }
            if self.at_any_closer() || self.item_is_outside_group() || self.at_heredoc_marker() {
                break;
            }
            if std::mem::take(&mut self.next_starts_line) {
                self.recovering = false;
            }
            self.object_item(&mut items);
        }
        self.close();
        self.finish(start, ExprKind::Object(items))
    }

    fn object_item(&mut self, items: &mut Vec<ast::ObjectItem>) {
        let (indent, errors_before) = (self.indent, self.error_count);
        if self.next.kind == Comma {
            self.unexpected(
                "This comma separates nothing. A comma goes right after a value, on the same line.",
            );
            self.bump();
            return;
        }
        let mut key = self.expression();
        if let Some(keyword) = key.as_keyword() {
            key.kind = ExprKind::String(keyword.into());
        }
        let value = if self.eat(Equals) || self.eat(Colon) {
            self.value(indent)
        } else {
            self.value_without_separator(&key)
        };
        self.keep(items, ast::ObjectItem { key, value });
        let ends_well = match self.peek() {
            Comma | CloseBrace => true,
            Newline => !is_continuation(self.next.kind),
            _ => self.at_any_closer(),
        };
        if !ends_well || self.error_count > errors_before {
            self.end_broken_item(ends_well, indent);
        }
        self.eat(Comma);
    }

    #[cold]
    fn value_without_separator(&mut self, key: &Expr) -> Expr {
        match self.peek() {
            Newline | EndOfFile | Comma | CloseBrace => {
                self.error(key.range, "This key has no value. Add `=` and a value.");
            }
            OpenBrace => {
                self.unexpected("An object cannot hold a block. Add `=` between the key and `{`.");
                return self.expression();
            }
            FatArrow => {
                self.unexpected("A key is followed by `=`. Only a `for` expression uses `=>`.");
                self.bump();
                return self.expression();
            }
            _ => self.unexpected(
                "Expected `=` after the key. A key with spaces or symbols needs double quotes.",
            ),
        }
        self.missing()
    }

    #[cold]
    fn end_broken_item(&mut self, ends_well: bool, indent: usize) {
        if !ends_well {
            self.unexpected(match self.peek() {
                Newline => SPLIT_EXPRESSION,
                _ => "The value has ended. Add a comma or a line break before the next key.",
            });
        }
        self.skip_to(Comma);
        self.skip_continuation_lines(indent, false);
    }

    /// Parses from the `for` keyword to the closing bracket.
    fn for_expression(&mut self, start: usize, makes_object: bool) -> Expr {
        self.bump();
        let head = self.loop_head();
        let mut each = Box::new(ast::For {
            head,
            key: None,
            value: self.missing(),
            groups: false,
            condition: None,
        });
        if !self.eat(Colon) {
            self.expected("Expected `:` after the collection, as in `for item in list : item`.");
            self.extend_over_blanks();
        }
        each.value = self.expression();
        if self.peek() == FatArrow || makes_object {
            self.for_key(&mut each, makes_object);
        }
        if self.peek() == Ellipsis {
            if !makes_object {
                self.unexpected("Only a `for` in `{ }` can group values with `...`.");
            }
            self.bump();
            each.groups = true;
        }
        if self.at_keyword("if") {
            self.bump();
            each.condition = Some(self.expression());
        }
        self.close_after("Expected the end of the `for` expression. Only `if` and a condition can follow its value.");
        self.finish(start, ExprKind::For(each))
    }

    /// Makes the value parsed so far the key, and parses the true value.
    fn for_key(&mut self, each: &mut ast::For, makes_object: bool) {
        if !makes_object {
            self.unexpected(
                "A `for` in `[ ]` makes a list, which has no keys. Use `{ }` for an object.",
            );
        } else if self.peek() != FatArrow {
            self.expected("A `for` in `{ }` needs `key => value`. Use `[ ]` for a list.");
        }
        let value =
            if self.eat(FatArrow) || self.eat(Equals) { self.expression() } else { self.missing() };
        let key = std::mem::replace(&mut each.value, value);
        each.key = makes_object.then_some(key);
    }

    /// Parses what follows the `for` keyword, up to the end of the collection.
    pub(super) fn loop_head(&mut self) -> LoopHead {
        let mut key = None;
        let mut value = self.loop_variable();
        if self.eat(Comma) {
            key = Some(std::mem::replace(&mut value, self.loop_variable()));
        }
        if self.at_keyword("in") {
            self.bump();
        } else {
            self.expected(
                "Expected `in` after the one or two names, as in `for key, value in map`.",
            );
        }
        LoopHead { key, value, collection: self.expression() }
    }

    fn loop_variable(&mut self) -> Name {
        if self.peek() == Identifier {
            return self.name();
        }
        self.expected("Expected a name for the loop variable, as in `for item in list`.");
        self.empty_name()
    }
}
