//! Lowers Terraform's JSON syntax to the typed tree.
//!
//! JSON does not say which keys are blocks, or which strings are expressions. Terraform's own are
//! known here. A provider's nested blocks stay attributes that hold objects.

mod expression;
mod shape;
mod value;

use rowan::TextRange;

use self::shape::{Reading, Shape};
use self::value::{Member, Value, ValueKind};
use crate::ast::{Attribute, Block, Body, ExprKind, Label, Name};
use crate::parser::{duplicate_message, remove_duplicate_attributes};
use crate::{MAX_ERRORS, SyntaxError, TextSize, range};

pub(crate) fn configuration(text: &str) -> (Body, Vec<SyntaxError>) {
    file(text, Shape::File)
}

pub(crate) fn values(text: &str) -> (Body, Vec<SyntaxError>) {
    file(text, Shape::Values)
}

fn file(text: &str, shape: Shape) -> (Body, Vec<SyntaxError>) {
    let mut lowering = Lowering { text, errors: Vec::new() };
    let mut body = match value::read(text) {
        Ok(Value { kind: ValueKind::Null, range }) => {
            lowering.error(range, "Expected a JSON object. An empty file is written `{}`.".into());
            Body::default()
        }
        Ok(root) => lowering.body(&root, shape, 0),
        Err(error) => {
            lowering.errors.push(error);
            Body { incomplete: true, ..Body::default() }
        }
    };
    body.range = range(0, text.len());
    lowering.errors.sort_by_key(|error| error.range.start());
    lowering.errors.truncate(MAX_ERRORS);
    (body, lowering.errors)
}

struct Lowering<'a> {
    text: &'a str,
    errors: Vec<SyntaxError>,
}

/// A block type, and the labels read so far on the way down to its bodies.
struct Header {
    name: Name,
    labels: Vec<Label>,
    label_count: usize,
    shape: Shape,
    depth: usize,
}

impl Lowering<'_> {
    fn error(&mut self, range: TextRange, message: String) {
        self.errors.push(SyntaxError { range, message, is_limit: false });
    }

    /// The members of an object, or of all the objects in an array.
    fn members<'v>(&mut self, value: &'v Value, wanted: &str) -> Vec<&'v Member> {
        let objects = match &value.kind {
            ValueKind::Null => &[],
            ValueKind::Array(elements) => elements.as_slice(),
            _ => std::slice::from_ref(value),
        };
        let mut all = Vec::new();
        for object in objects {
            match &object.kind {
                ValueKind::Object(members) => all.extend(members),
                _ => {
                    self.error(object.range, format!("Expected a JSON object that holds {wanted}."))
                }
            }
        }
        all
    }

    fn name(&self, key: TextRange) -> Name {
        Name { text: value::decode(self.text, key).text.into(), range: inside(key) }
    }

    fn body(&mut self, value: &Value, shape: Shape, depth: usize) -> Body {
        let errors = self.errors.len();
        let members = self.members(value, "attributes and blocks");
        let incomplete = self.errors.len() > errors;
        let mut body = Body { range: inside(value.range), incomplete, ..Body::default() };
        for member in members {
            let name = self.name(member.key);
            if name.text == "//" {
                continue;
            }
            match shape.block(&name.text) {
                Some((label_count, shape)) => {
                    let mut header = Header { name, labels: Vec::new(), label_count, shape, depth };
                    self.blocks(&mut header, member, &mut body);
                }
                None => {
                    let reading = shape.reading(&name.text);
                    body.attributes.push(self.attribute(name, member, reading, depth));
                }
            }
        }
        for Attribute { name, value, .. } in remove_duplicate_attributes(&mut body) {
            // Repeating a key is one way to write several nested blocks.
            if shape.has_provider_blocks()
                && matches!(value.kind, ExprKind::Object(_) | ExprKind::Tuple(_))
            {
                body.incomplete = true;
            } else {
                self.error(name.range, duplicate_message(&name.text));
            }
        }
        body
    }

    fn attribute(
        &mut self,
        name: Name,
        member: &Member,
        reading: Reading,
        depth: usize,
    ) -> Attribute {
        let errors = self.errors.len();
        let value = self.expression(&member.value, reading, depth + 1);
        Attribute {
            range: member.key.cover(member.value.range),
            name,
            value,
            broken: self.errors.len() > errors,
        }
    }

    /// Adds the blocks under `member`, whose key is the name or the latest label of `header`.
    fn blocks(&mut self, header: &mut Header, member: &Member, parent: &mut Body) {
        if header.labels.len() < header.label_count {
            return self.labelled_blocks(header, &member.value, parent);
        }
        let bodies = match &member.value.kind {
            ValueKind::Null => &[],
            ValueKind::Array(elements) => elements.as_slice(),
            _ => std::slice::from_ref(&member.value),
        };
        for (index, value) in bodies.iter().enumerate() {
            parent.blocks.push(Block {
                range: if index == 0 { member.key.cover(value.range) } else { value.range },
                name: header.name.clone(),
                labels: header.labels.clone(),
                body: self.body(value, header.shape, header.depth + 1),
                has_open_brace: true,
                has_close_brace: true,
            });
        }
    }

    fn labelled_blocks(&mut self, header: &mut Header, value: &Value, parent: &mut Body) {
        let errors = self.errors.len();
        let name = header.name.text.clone();
        let members = self.members(value, &format!("`{name}` blocks by their labels"));
        if members.is_empty() && self.errors.len() == errors {
            self.error(value.range, format!("A `{name}` block needs a label here. Add it as a key, or remove the empty entry."));
        }
        parent.incomplete |= self.errors.len() > errors;
        for member in members {
            let Name { text, range: text_range } = self.name(member.key);
            header.labels.push(Label { text, range: member.key, text_range });
            self.blocks(header, member, parent);
            header.labels.pop();
        }
    }
}

/// Without the quotes or braces.
fn inside(range: TextRange) -> TextRange {
    let one = TextSize::new(1);
    if range.len() > one { TextRange::new(range.start() + one, range.end() - one) } else { range }
}
