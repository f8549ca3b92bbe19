//! What is at a position in a file. Every feature that starts from a position starts from here.

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Field, Role, language};
use tfsense_syntax::ast::{Attribute, Block, Body, Call, Expr, ExprKind, Label, Name};
use tfsense_syntax::{TextRange, TextSize};
use tfsense_values::Value;

use crate::semantics::{BlockExt, BodySchema, Draft, DraftBody, Evaluator, Part, Place};
use crate::{File, Language, Module};

/// A position right behind a name or expression counts as on it.
pub(super) struct Cursor<'m> {
    pub(super) module: &'m Module,
    pub(super) file: &'m File,
    pub(super) offset: TextSize,
    /// The innermost block or local value that the module declares here, its header included.
    pub(super) part: Option<Part<'m>>,
    /// The file's own body, then that of each block whose braces hold the position.
    pub(super) bodies: Vec<EnclosingBody<'m>>,
    /// What the position is on in the innermost body. None between its items.
    pub(super) node: Option<Node<'m>>,
    /// The attribute's value, then each subexpression that holds the position.
    pub(super) expressions: Vec<&'m Expr>,
    /// In a template, the variables that its callers give.
    pub(super) given: Vec<(SmolStr, Value)>,
}

pub(super) struct EnclosingBody<'m> {
    /// None for the file's own body.
    pub(super) block: Option<&'m Block>,
    pub(super) body: &'m Body,
    pub(super) schema: BodySchema<'m>,
}

#[derive(Clone, Copy)]
pub(super) enum Node<'m> {
    Attribute(&'m Attribute),
    /// A block, outside its braces.
    Header(&'m Block),
    /// A name with nothing after it yet.
    BareName(&'m Name),
}

impl<'m> Cursor<'m> {
    pub(super) fn new(module: &'m Module, file: &'m File, offset: TextSize) -> Self {
        let mut body = &file.parse.body;
        let bodies = vec![EnclosingBody { block: None, body, schema: file_schema(module, file) }];
        let (part, node, expressions, given) = Default::default();
        let mut cursor = Self { module, file, offset, part, bodies, node, expressions, given };
        file.parse.template.iter().for_each(|it| cursor.enter_expression(&it.content));
        while let Some(block) = cursor.block_around(body) {
            cursor.part = cursor.part_of(block).or(cursor.part);
            body = &block.body;
            let schema = cursor.schema_of(block);
            cursor.bodies.push(EnclosingBody { block: Some(block), body, schema });
        }
        cursor.node = cursor.node_in(body);
        match cursor.node {
            Some(Node::Header(block)) => cursor.part = cursor.part_of(block).or(cursor.part),
            Some(Node::Attribute(attribute)) => cursor.enter_attribute(attribute),
            Some(Node::BareName(_)) | None => {}
        }
        cursor
    }

    pub(super) fn innermost(&self) -> &EnclosingBody<'m> {
        &self.bodies[self.bodies.len() - 1]
    }

    /// The blocks whose braces hold the position, outermost first.
    pub(super) fn blocks(&self) -> impl DoubleEndedIterator<Item = &'m Block> {
        self.bodies.iter().filter_map(|it| it.block)
    }

    /// The bodies from that of the part inwards, which are none in the part's header.
    pub(super) fn bodies_in_part(&self) -> &[EnclosingBody<'m>] {
        &self.bodies[1 + usize::from(self.part.is_some_and(Part::is_in_check))..]
    }

    /// The innermost body, with those around it that its rules can refer to. `inputs` stands for
    /// the variables that a module call or var file sets.
    pub(super) fn draft(&self, inputs: Option<&'m tfsense_schema::Block>) -> Draft<'m> {
        let draft_body = |enclosing: &EnclosingBody<'m>| {
            let mut schema = enclosing.schema.clone();
            schema.provided = schema.provided.or(schema.inputs.and(inputs));
            DraftBody::written(self.part, enclosing.block, enclosing.body, schema)
        };
        let (outermost, inner) =
            self.bodies_in_part().split_first().unwrap_or((self.innermost(), &[]));
        let mut draft = Draft::new(draft_body(outermost));
        inner.iter().for_each(|enclosing| draft.push(draft_body(enclosing)));
        draft
    }

    /// The schema of a block of the innermost body.
    pub(super) fn schema_of(&self, block: &'m Block) -> BodySchema<'m> {
        match self.part.filter(|_| self.is_part(block)) {
            Some(part) => BodySchema::of(part),
            None => self.innermost().schema.enter(block),
        }
    }

    pub(super) fn attribute(&self) -> Option<&'m Attribute> {
        match self.node? {
            Node::Attribute(attribute) => Some(attribute),
            Node::Header(_) | Node::BareName(_) => None,
        }
    }

    /// The name of the attribute or block, if the position is on it.
    pub(super) fn name(&self) -> Option<&'m Name> {
        let (Node::Attribute(Attribute { name, .. })
        | Node::Header(Block { name, .. })
        | Node::BareName(name)) = self.node?;
        self.is_on(name.range).then_some(name)
    }

    pub(super) fn label(&self) -> Option<(&'m Block, &'m Label)> {
        let Node::Header(block) = self.node? else { return None };
        Some((block, block.labels.iter().find(|label| self.is_on(label.range))?))
    }

    /// Where a reference in the attribute would stand. None outside a module's files.
    pub(super) fn place(&self) -> Option<Place<'m>> {
        let nested = self.bodies_in_part().get(1..).unwrap_or_default();
        let [outer, inner] = [nested.first(), nested.last()].map(|it| it?.block);
        Some(Place {
            part: self.part?,
            attribute: self.attribute()?,
            role: &Role::Value,
            outer,
            inner,
        })
    }

    /// The subexpression that holds the position, for one of [`Self::expressions`].
    pub(super) fn child_of(&self, parent: &Expr) -> Option<&'m Expr> {
        let pair = self.expressions.windows(2).find(|pair| std::ptr::eq(pair[0], parent))?;
        Some(pair[1])
    }

    /// The index of the argument that is written, or about to be, at the position.
    pub(super) fn argument_index(&self, call: &Call) -> usize {
        let ended = call.arguments.iter().take_while(|it| it.range.end() < self.offset);
        let Some((index, last)) = ended.enumerate().last() else { return 0 };
        let (start, comments) = (last.range.end(), self.file.parse.comments());
        let is_code = |at: TextSize| !comments.iter().any(|comment| comment.contains(at));
        let mut commas = self.since(start).match_indices(',');
        index + usize::from(commas.any(|(at, _)| is_code(start + TextSize::from(at as u32))))
    }

    /// An evaluator that knows the loop variables and iterators in scope at the position.
    pub(super) fn evaluator(&self) -> Option<Evaluator<'m>> {
        match self.part {
            Some(part) => Some(Evaluator::at(part, self.offset)),
            None => Evaluator::at_in_template(self.module, self.file, &self.given, self.offset),
        }
    }

    pub(super) fn is_on(&self, range: TextRange) -> bool {
        range.contains_inclusive(self.offset)
    }

    /// An expression that is still to be written also holds the blanks after its place.
    pub(super) fn is_in(&self, expr: &Expr) -> bool {
        self.is_on(expr.range)
            || expr.kind == ExprKind::Missing
                && expr.range.end() < self.offset
                && self.since(expr.range.end()).trim_matches([' ', '\t']).is_empty()
    }

    /// The text from `start` up to the position; empty if `start` comes later.
    pub(super) fn since(&self, start: TextSize) -> &'m str {
        self.file.text.get(start.into()..self.offset.into()).unwrap_or_default()
    }

    fn block_around(&self, body: &'m Body) -> Option<&'m Block> {
        let started = body.blocks.partition_point(|block| block.range.start() <= self.offset);
        let block = body.blocks[..started].last()?;
        // The body of an unclosed block reaches up to the attribute that follows it.
        let is_next_item =
            body.attributes.binary_search_by_key(&self.offset, |it| it.range.start()).is_ok();
        // Without its `{`, a body starts where the header ends, and that position is the header's.
        let is_past_header = block.has_open_brace || block.body.range.start() < self.offset;
        let is_inside = is_past_header && self.is_on(block.body.range) && !is_next_item;
        (is_inside && !self.braces_hold_labels(block)).then_some(block)
    }

    /// In JSON, the braces of a block that lacks labels are where those go, as in `"resource": {}`.
    fn braces_hold_labels(&self, block: &Block) -> bool {
        let field = match block.kind() {
            _ if !self.file.is_json() => None,
            BlockKind::Dynamic => Some(language::dynamic()),
            _ => self.innermost().schema.language_field(&block.name.text),
        };
        field.and_then(Field::nested).is_some_and(|it| block.labels.len() < it.labels.len())
    }

    fn node_in(&self, body: &'m Body) -> Option<Node<'m>> {
        // In JSON, the name and labels that several blocks share lie outside their ranges.
        let is_in_header = |block: &&Block| {
            block.range.contains(self.offset)
                || self.is_on(block.name.range)
                || block.labels.iter().any(|label| self.is_on(label.range))
        };
        (body.bare_names.iter().find(|it| self.is_on(it.range)).map(Node::BareName))
            .or_else(|| {
                let started = body.attributes.partition_point(|it| it.range.start() <= self.offset);
                body.attributes[..started]
                    .last()
                    .filter(|it| self.is_on(it.range))
                    .map(Node::Attribute)
            })
            .or_else(|| body.blocks.iter().find(is_in_header).map(Node::Header))
    }

    fn enter_attribute(&mut self, attribute: &'m Attribute) {
        let kind = self.innermost().block.map(Block::kind);
        if matches!(kind, None | Some(BlockKind::Locals | BlockKind::Variables)) {
            let is_local = |part: &Part| part.local().is_some_and(|it| std::ptr::eq(it, attribute));
            self.part = self.parts_at(attribute.range).find(is_local).or(self.part);
        }
        self.enter_expression(&attribute.value);
    }

    fn enter_expression(&mut self, value: &'m Expr) {
        let mut next = Some(value).filter(|value| self.is_in(value));
        while let Some(expr) = next.take() {
            self.expressions.push(expr);
            let mut visit = |child| next = next.or(self.is_in(child).then_some(child));
            match &expr.kind {
                // A list can be very long, with a fix for each of its elements.
                ExprKind::Tuple(elements) => {
                    let ended = elements.partition_point(|it| it.range.end() < self.offset);
                    elements[ended.saturating_sub(1)..].iter().take(2).for_each(visit);
                }
                _ => expr.for_each_child(&mut visit),
            }
        }
    }

    /// The part that a block of the innermost body is. Only a `check` holds parts of its own.
    fn part_of(&self, block: &Block) -> Option<Part<'m>> {
        if self.innermost().block.is_some_and(|holder| holder.kind() != BlockKind::Check) {
            return None;
        }
        self.parts_at(block.range).find(|part| is_block_of(*part, block))
    }

    /// The parts that start where the range does.
    fn parts_at(&self, range: TextRange) -> impl Iterator<Item = Part<'m>> + use<'m> {
        let parts = self.module.parts_back_from(self.file, range.start());
        parts.take_while(move |part| part.range().start() == range.start())
    }

    fn is_part(&self, block: &Block) -> bool {
        self.part.is_some_and(|part| is_block_of(part, block))
    }
}

fn is_block_of(part: Part, block: &Block) -> bool {
    part.block().is_some_and(|own| std::ptr::eq(own, block))
}

fn file_schema<'m>(module: &'m Module, file: &File) -> BodySchema<'m> {
    let mut schema = BodySchema::default();
    schema.language = file.language.top_level();
    schema.inputs = (file.language == Language::Variables).then_some(module);
    schema
}
