//! Strings with interpolations and directives.

use tfsense_schema::Type;
use tfsense_syntax::ast::TemplatePart;
use tfsense_values::{Flags, Influence, Marks, Partial, Piece, Value};

use super::evaluator::{Evaluator, reach_behind};

const MAX_TEXT_BYTES: usize = 1 << 20;
/// Of a longer or more broken string, nothing is remembered once a piece of it is unknown.
const MAX_PARTIAL_BYTES: usize = 1024;
const MAX_PIECES: usize = 32;
const MAX_GENERATED_BYTES: usize = 1 << 16;

/// A string being put together.
#[derive(Default)]
struct Rendered {
    /// What comes before `text`. Empty while all is known.
    pieces: Vec<Piece>,
    text: String,
    bytes: usize,
    marks: Marks,
}

impl Rendered {
    fn push_text(&mut self, text: &str) {
        self.bytes += text.len();
        if self.bytes <= MAX_TEXT_BYTES {
            self.text.push_str(text);
        }
    }

    fn push(&mut self, piece: &Piece) {
        match piece {
            Piece::Text(text) => self.push_text(text),
            _ => {
                self.end_text();
                self.pieces.push(piece.clone());
            }
        }
    }

    fn end_text(&mut self) {
        if !self.text.is_empty() {
            self.pieces.push(Piece::Text(std::mem::take(&mut self.text).into()));
        }
    }

    fn interpolate(&mut self, value: &Value) {
        self.marks.absorb(value.marks(), Influence::Part);
        self.marks.flags |= value.marks().flags & Flags::AFTER_APPLY;
        match value.as_str() {
            Some(text) => self.push_text(text),
            None => value.pieces().iter().for_each(|piece| self.push(piece)),
        }
    }

    /// `keeps_all` is for text that is read as configuration, where every known piece counts.
    fn finish(mut self, keeps_all: bool) -> Value {
        let is_short = self.bytes <= MAX_PARTIAL_BYTES && self.pieces.len() < MAX_PIECES;
        let value = if self.pieces.is_empty() && self.bytes <= MAX_TEXT_BYTES {
            Value::string(self.text)
        } else if is_short || keeps_all && self.bytes + self.pieces.len() <= MAX_GENERATED_BYTES {
            self.end_text();
            Value::partly_known(Type::String, Partial::Text(self.pieces))
        } else {
            self.marks.flags -= Flags::AFTER_APPLY;
            Value::unknown(Type::String)
        };
        value.with_marks(self.marks)
    }
}

impl Evaluator<'_> {
    pub(super) fn template(&mut self, parts: &[TemplatePart]) -> Value {
        // A lone interpolation keeps its type.
        if let [TemplatePart::Interpolation(only)] = parts {
            return self.evaluate(only);
        }
        let mut rendered = Rendered::default();
        self.render(parts, &mut rendered);
        if self.spend(rendered.bytes.min(MAX_TEXT_BYTES) / 64) {
            rendered.finish(self.file.language.is_terragrunt())
        } else {
            Value::unknown(Type::String)
        }
    }

    fn render(&mut self, parts: &[TemplatePart], rendered: &mut Rendered) {
        for part in parts {
            match part {
                TemplatePart::Text(text) => rendered.push_text(text),
                TemplatePart::Interpolation(expr) => {
                    rendered.interpolate(&self.operand(expr, &Type::String, "an interpolation"));
                }
                TemplatePart::If(directive) => {
                    let decided = self.condition(&directive.condition);
                    rendered.marks.absorb(decided.marks(), Influence::Choice);
                    for (branch, wanted) in [(&directive.then, true), (&directive.otherwise, false)]
                    {
                        let is_taken = decided.as_bool().map(|holds| holds == wanted);
                        let mut discarded = Rendered::default();
                        let target =
                            if is_taken == Some(true) { &mut *rendered } else { &mut discarded };
                        let is_reached = reach_behind(&directive.condition, is_taken);
                        self.reached(is_reached, decided.marks(), |this| {
                            this.render(branch, target)
                        });
                        // As in any conditional, a secret in either branch hides the result.
                        if discarded.marks.is_secret() {
                            rendered.marks.flags |= Flags::HIDDEN;
                        }
                    }
                    if decided.is_unknown() {
                        rendered.push(&Piece::Unknown);
                    }
                }
                TemplatePart::For(directive) => {
                    let mut turns = Rendered::default();
                    let run = self
                        .run_loop(&directive.head, |this| this.render(&directive.body, &mut turns));
                    rendered.marks.absorb(run.collection.marks(), Influence::Choice);
                    rendered.interpolate(&if run.is_exact {
                        turns.finish(self.file.language.is_terragrunt())
                    } else {
                        Value::ANY
                    });
                }
            }
        }
    }
}
