//! Strings with interpolations and directives.

use tfsense_schema::Type;
use tfsense_syntax::ast::TemplatePart;
use tfsense_values::Value;

use super::{Evaluator, reach_behind};

const MAX_TEXT_BYTES: usize = 1 << 20;

/// A string being put together.
#[derive(Default)]
struct Rendered {
    text: String,
    is_unknown: bool,
    is_ephemeral: bool,
}

impl Rendered {
    fn push(&mut self, text: &str) {
        self.is_unknown |= self.text.len() + text.len() > MAX_TEXT_BYTES;
        if !self.is_unknown {
            self.text.push_str(text);
        }
    }

    fn depends_on_unknown(&mut self, value: &Value) {
        self.is_unknown = true;
        self.is_ephemeral |= value.is_ephemeral();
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
        self.spend(rendered.text.len() / 64);
        match rendered {
            Rendered { is_ephemeral: true, .. } => Value::unknown(Type::String).into_ephemeral(),
            Rendered { is_unknown: true, .. } => Value::unknown(Type::String),
            Rendered { text, .. } => Value::string(text),
        }
    }

    fn render(&mut self, parts: &[TemplatePart], rendered: &mut Rendered) {
        for part in parts {
            match part {
                TemplatePart::Text(text) => rendered.push(text),
                TemplatePart::Interpolation(expr) => {
                    let value = self.operand(expr, &Type::String, "an interpolation");
                    match value.as_str() {
                        Some(text) => rendered.push(text),
                        None => rendered.depends_on_unknown(&value),
                    }
                }
                TemplatePart::If(directive) => {
                    let decided = self.condition(&directive.condition);
                    if decided.is_unknown() {
                        rendered.depends_on_unknown(&decided);
                    }
                    for (branch, wanted) in [(&directive.then, true), (&directive.otherwise, false)]
                    {
                        let is_taken = decided.as_bool().map(|holds| holds == wanted);
                        let mut discarded = Rendered::default();
                        let target =
                            if is_taken == Some(false) { &mut discarded } else { &mut *rendered };
                        let is_reached = reach_behind(&directive.condition, is_taken);
                        self.reached(is_reached, |this| this.render(branch, target));
                    }
                }
                TemplatePart::For(directive) => {
                    let run = self
                        .run_loop(&directive.head, |this| this.render(&directive.body, rendered));
                    if !run.is_exact {
                        rendered.depends_on_unknown(&run.collection);
                    }
                }
            }
        }
    }
}
