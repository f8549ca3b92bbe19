//! Goes through one part's text with its schema.

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Field, Presence, Role, language};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Attribute, Block};
use tfsense_values::{Flags, Influence, Iteration, Marks, Value, convert, iterate};

use super::{Argument, Blocks, Content, DecodedBlock, Guess, Misfit, MisfitKind, SetField};
use crate::semantics::{
    BlockExt, BodyExt, BodySchema, Evaluator, Fit, Instance, Part, Repetition, dynamic_iterator,
};

/// How many bodies a part may have decoded again for its repetitions and `dynamic` blocks. After
/// that, one body stands for all the rest.
const MAX_REPEATED_BODIES: usize = 1000;
/// Checking a body goes through the rules of all its fields.
const FIELDS_PER_STEP: usize = 4;

/// Which attributes of a declaration's own body are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    /// `count` and `for_each`.
    RepetitionOnly,
    WithoutRepetition,
}

pub(super) struct Decoder<'m> {
    part: Part<'m>,
    evaluator: Evaluator<'m>,
    is_repeating: bool,
    repeats_left: usize,
}

/// Decodes any one block of a part on its own, even one that is switched off or half written.
pub(super) fn decode_draft<'m>(
    part: Part<'m>,
    block: &'m Block,
    schema: &BodySchema<'m>,
) -> Option<DecodedBlock<'m>> {
    let (declaration, base) = (part.declaration, part.declaration.base());
    let instance = declaration.module.standalone();
    let mut top = DecodedBlock::top(instance, base, base.block()?, true);
    top.is_draft = true;
    if !std::ptr::eq(part.block()?, block) {
        let evaluator = Evaluator::at(part, block.body.range.start());
        let mut decoder = Decoder { evaluator, ..Decoder::new(instance, part) };
        return Some(decoder.fill(top.inner(part, block, schema.clone()), block));
    }
    let repetition = instance.typical_repetition(declaration);
    for part in declaration.parts() {
        Decoder::new(instance, part).add_part(&mut top, repetition.clone(), Extent::Whole);
    }
    Some(top)
}

impl<'m> Decoder<'m> {
    pub(super) fn new(instance: Instance<'m>, part: Part<'m>) -> Self {
        Self {
            part,
            evaluator: Evaluator::new(instance, part),
            is_repeating: false,
            repeats_left: MAX_REPEATED_BODIES,
        }
    }

    pub(super) fn has_read_repetition(&self) -> bool {
        self.evaluator.read_repetition
    }

    /// Whether another repetition is worth decoding.
    pub(super) fn may_differ(&self) -> bool {
        self.has_read_repetition() && self.repeats_left > 0 && !self.evaluator.is_run_exhausted()
    }

    /// Merges the part into the declaration's own body.
    pub(super) fn add_part(
        &mut self,
        top: &mut DecodedBlock<'m>,
        repetition: Repetition,
        extent: Extent,
    ) {
        let Some(written) = self.part.block() else { return };
        self.evaluator.set_repetition(repetition);
        self.is_repeating = extent == Extent::WithoutRepetition;
        self.pay_for(top);
        top.may_have_more |= written.body.incomplete || extent == Extent::RepetitionOnly;
        // Each local value is a declaration of its own.
        let attributes =
            written.body.attributes.iter().filter(|_| self.part.kind() != BlockKind::Locals);
        for attribute in attributes.collect::<Vec<_>>() {
            let name = attribute.name.text.as_str();
            let repeats =
                matches!(name, "count" | "for_each") && top.schema.language_field(name).is_some();
            match (extent, repeats) {
                (Extent::WithoutRepetition, true) => top.unreadable.push(name),
                (Extent::RepetitionOnly, false) => {}
                _ => self.add_attribute(top, attribute),
            }
        }
        if extent != Extent::RepetitionOnly {
            written.body.blocks.iter().for_each(|nested| self.add_block(top, nested));
        }
    }

    fn pay_for(&mut self, block: &DecodedBlock) {
        self.repeats_left = self.repeats_left.saturating_sub(self.is_repeating.into());
        self.evaluator
            .charge_run(block.schema.provided.map_or(0, |it| it.fields.len()) / FIELDS_PER_STEP);
    }

    fn fill(&mut self, mut block: DecodedBlock<'m>, text: &'m Block) -> DecodedBlock<'m> {
        self.pay_for(&block);
        block.header = text.header_range();
        block.may_have_more = text.body.incomplete;
        text.body.attributes.iter().for_each(|attribute| self.add_attribute(&mut block, attribute));
        text.body.blocks.iter().for_each(|nested| self.add_block(&mut block, nested));
        block
    }

    fn is_overridden(&self, holder: &DecodedBlock, name: &str) -> bool {
        holder.is_top() && self.part.is_overridden(name)
    }

    fn add_attribute(&mut self, holder: &mut DecodedBlock<'m>, attribute: &'m Attribute) {
        let name = &attribute.name;
        let Some(field) = holder.schema.field(&name.text) else {
            return self.add_unlisted(holder, attribute);
        };
        let Some(shape) = field.attribute() else {
            holder.unreadable.push(&field.name);
            if !attribute.broken {
                self.add_misfit(holder, name.range, MisfitKind::AttributeForBlock(field));
            }
            return;
        };
        if self.is_overridden(holder, &name.text) {
            return;
        }
        let mut argument = match shape.role {
            Role::Value => self.evaluate(holder, attribute),
            Role::Constant => {
                let mut evaluator =
                    Evaluator::constant(self.part.file).hiding(self.part.secret_places());
                let value = evaluator.attribute(attribute);
                Argument { problems: evaluator.take_problems(), ..self.argument(attribute, value) }
            }
            // Terraform reads it by its form, and all that counts here is that it is there.
            _ => return self.set(holder, field, self.argument(attribute, Value::tuple([]))),
        };
        let is_output = self.part.kind() == BlockKind::Output && name.text == "value";
        if shape.sensitive || is_output && self.part.declaration.is_sensitive() {
            argument.given = argument.given.flagged(Flags::SENSITIVE);
        }
        let converted = match is_output {
            true => self.part.declaration.constraint().convert(&argument.given),
            false if field.type_varies => {
                convert(&argument.given, &shape.ty).or_else(|_| Ok(argument.given.clone()))
            }
            false => convert(&argument.given, &shape.ty),
        };
        (argument.value, argument.mismatch) = match converted {
            Ok(value) => (value, None),
            Err(mismatch) => (Value::ANY, Some(mismatch)),
        };
        self.set(holder, field, argument);
    }

    fn add_unlisted(&mut self, holder: &mut DecodedBlock<'m>, attribute: &'m Attribute) {
        let name = &attribute.name;
        if !holder.schema.open && holder.schema.inputs.is_none() {
            self.add_unknown_name(holder, &name.text, name.range, false);
        // The entries of `required_providers` and the like follow rules of their own.
        } else if self.part.kind() != BlockKind::Terraform
            && !self.is_overridden(holder, &name.text)
        {
            let argument = self.evaluate(holder, attribute);
            holder.unlisted.push(argument);
        }
    }

    fn evaluate(&mut self, holder: &DecodedBlock, attribute: &'m Attribute) -> Argument<'m> {
        let value =
            self.evaluator.reached(holder.is_certain.then_some(true), &holder.cause, |it| {
                it.attribute(attribute)
            });
        let value = self.evaluator.read_in_full(value);
        Argument { problems: self.evaluator.take_problems(), ..self.argument(attribute, value) }
    }

    fn argument(&self, attribute: &'m Attribute, value: Value) -> Argument<'m> {
        Argument {
            part: self.part,
            attribute,
            given: value.clone(),
            value,
            mismatch: None,
            problems: Vec::new(),
        }
    }

    fn set(&self, holder: &mut DecodedBlock<'m>, field: &'m Field, argument: Argument<'m>) {
        let name = argument.attribute.name.range;
        holder.fields.push(SetField {
            field,
            file: self.part.file,
            name,
            content: Content::Argument(argument.into()),
        });
    }

    fn add_block(&mut self, holder: &mut DecodedBlock<'m>, block: &'m Block) {
        // Its syntax error says all there is to say.
        if !block.has_open_brace {
            holder.may_have_more = true;
            return;
        }
        let empty = holder.inner(self.part, block, holder.schema.enter(block));
        let is_dynamic = empty.schema.is_dynamic();
        if is_dynamic && !self.has_labels(holder, block, language::dynamic()) {
            holder.may_have_more = true;
            return;
        }
        let (name, range, field) = match block.labels.first().filter(|_| is_dynamic) {
            Some(label) => {
                (&label.text, label.text_range, holder.schema.provided_field(&label.text))
            }
            None => (&block.name.text, block.name.range, holder.schema.field(&block.name.text)),
        };
        let Some(field) = field else {
            if holder.schema.open
                && !matches!(self.part.kind(), BlockKind::Module | BlockKind::Locals)
                && (holder.written.kind() != BlockKind::Variables
                    || holder.schema.language.is_none())
            {
                let (bodies, _) = self.bodies(holder, empty);
                holder.uncounted.extend(bodies);
            } else {
                self.add_unknown_name(holder, name, range, true);
            }
            return;
        };
        if field.attribute().is_some_and(|attribute| !attribute.block_syntax) {
            self.add_misfit(holder, range, MisfitKind::BlockForAttribute(field));
            return holder.unreadable.push(&field.name);
        }
        if !is_dynamic && !self.has_labels(holder, block, field) {
            return holder.unreadable.push(&field.name);
        }
        if self.is_overridden(holder, name) {
            return;
        }
        // What an escaping block sets belongs to the block around it, and an override's `lifecycle`
        // is merged with that of the base.
        let is_escape = block.kind() == BlockKind::Escape;
        if is_escape || block.kind() == BlockKind::Lifecycle && !self.part.is_base() {
            holder.may_have_more |= is_escape;
            let body = DecodedBlock { may_have_more: true, ..self.fill(empty, block) };
            return holder.uncounted.push(body);
        }
        // A data source in a `check` is a declaration of its own.
        let is_scoped = self.part.kind() == BlockKind::Check && block.kind() == BlockKind::Data;
        let is_unread = self.part.kind() == BlockKind::Terraform
            && self.part.declaration.module.passes_over(self.part.file, block);
        let (bodies, cause) = match is_scoped || is_unread || field.presence == Presence::ReadOnly {
            true => (vec![empty.opaque(is_dynamic)], Marks::NONE),
            false => self.bodies(holder, empty),
        };
        if holder.field(name).is_none() {
            let content = Content::Blocks(Blocks::default());
            holder.fields.push(SetField { field, file: self.part.file, name: range, content });
        }
        let set = holder.fields.iter_mut().find(|set| set.field.name == field.name);
        if let Some(SetField { content: Content::Blocks(blocks), .. }) = set {
            blocks.written.push((block, range));
            blocks.decoded.extend(bodies);
            blocks.cause.absorb(&cause, Influence::Part);
        }
    }

    /// The bodies that a nested block yields, and the marks of what decides their number.
    fn bodies(
        &mut self,
        holder: &mut DecodedBlock<'m>,
        empty: DecodedBlock<'m>,
    ) -> (Vec<DecodedBlock<'m>>, Marks) {
        let block = empty.written;
        if !empty.schema.is_dynamic() {
            return (vec![self.fill(empty, block)], Marks::NONE);
        }
        let own = self.dynamic_body(empty.clone());
        let collection = own.argument("for_each").map(|it| it.value.clone());
        holder.uncounted.push(own);
        let content = block.body.blocks_of(BlockKind::Content).next();
        match (collection, content, dynamic_iterator(block)) {
            (Some(collection), Some(content), Some((iterator, _))) => {
                let mut empty = DecodedBlock { schema: empty.schema.enter(content), ..empty };
                empty.cause.absorb(collection.marks(), Influence::Choice);
                (self.expand(empty, content, &iterator, &collection), collection.marks().clone())
            }
            _ => (vec![empty.opaque(true)], Marks::NONE),
        }
    }

    fn expand(
        &mut self,
        mut empty: DecodedBlock<'m>,
        content: &'m Block,
        iterator: &SmolStr,
        collection: &Value,
    ) -> Vec<DecodedBlock<'m>> {
        let turns = match iterate(collection) {
            Ok(Iteration::Known(pairs)) if pairs.len() <= self.repeats_left => {
                pairs.into_iter().map(|(key, value)| Repetition { key, value }).collect()
            }
            Ok(_) if empty.instance.is_standalone() => {
                (empty.is_tentative, empty.is_certain) = (true, false);
                // Validation does not evaluate the content of blocks whose number it does not know.
                empty.cause.flags |= Flags::BEYOND_VALIDATE;
                vec![Repetition::typical(collection)]
            }
            _ => return vec![empty.opaque(true)],
        };
        let was_repeating = self.is_repeating;
        let mut bodies = Vec::with_capacity(turns.len());
        for turn in turns {
            self.evaluator.bind(iterator.clone(), turn.into_iterator());
            bodies.push(self.fill(empty.clone(), content));
            self.evaluator.unbind();
            self.is_repeating = true;
        }
        self.is_repeating = was_repeating;
        bodies
    }

    /// The body of a `dynamic` block itself, without that of its `content`.
    fn dynamic_body(&mut self, mut own: DecodedBlock<'m>) -> DecodedBlock<'m> {
        let body = &own.written.body;
        own.may_have_more = body.incomplete;
        for attribute in &body.attributes {
            match attribute.name.text.as_str() {
                "iterator" | "labels" => {}
                _ => self.add_attribute(&mut own, attribute),
            }
            own.unreadable.push(&attribute.name.text);
        }
        let mut contents = Blocks::default();
        for nested in &body.blocks {
            match nested.kind() {
                BlockKind::Content => contents
                    .decoded
                    .push(own.inner(self.part, nested, BodySchema::default()).opaque(false)),
                _ => self.add_unknown_name(&mut own, &nested.name.text, nested.name.range, true),
            }
        }
        if let (Some(first), Some(field)) =
            (contents.decoded.first(), own.schema.field(BlockKind::Content.keyword()))
        {
            let name = first.written.name.range;
            own.fields.push(SetField {
                field,
                file: self.part.file,
                name,
                content: Content::Blocks(contents),
            });
        }
        own
    }

    fn has_labels(
        &self,
        holder: &mut DecodedBlock<'m>,
        block: &'m Block,
        field: &'m Field,
    ) -> bool {
        let is_right = block.labels.len() == field.nested().map_or(0, |nested| nested.labels.len());
        if !is_right {
            self.add_misfit(holder, block.name.range, MisfitKind::Labels(block, field));
        }
        is_right
    }

    fn add_unknown_name(
        &self,
        holder: &mut DecodedBlock<'m>,
        name: &SmolStr,
        range: TextRange,
        is_block: bool,
    ) {
        let guess = Guess::at(name, &holder.schema);
        let is_foreign = holder.schema.resource.is_some_and(|it| it.provider.fit == Fit::Foreign);
        match guess.spelling.or(guess.home).and_then(|meant| holder.schema.field(meant)) {
            Some(meant) => holder.unreadable.push(&meant.name),
            // In another edition or version, it may be the field that satisfies a group.
            None => {
                holder.may_have_more |= guess.is_beta_only || guess.absence.is_some() || is_foreign
            }
        }
        self.add_misfit(
            holder,
            range,
            MisfitKind::UnknownName { name: name.clone(), is_block, guess },
        );
    }

    fn add_misfit(&self, holder: &mut DecodedBlock<'m>, name: TextRange, kind: MisfitKind<'m>) {
        holder.misfits.push(Misfit { file: self.part.file, name, kind });
    }
}
