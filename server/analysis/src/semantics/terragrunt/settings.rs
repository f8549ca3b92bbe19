//! What a Terragrunt file sets, alone and merged with the files that it includes.

use std::sync::Arc;

use tfsense_schema::{BlockKind, Member, Origin, Type};
use tfsense_syntax::ast::{Attribute, Body};
use tfsense_values::{Entry, Flags, Value};

use crate::semantics::{Address, Declaration, Evaluator, Part};
use crate::{Language, Module};

pub(crate) const INPUTS: &str = "inputs";

/// How an included file is merged into a unit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Merge {
    Not,
    Shallow,
    Deep,
    Unknown,
}

impl Module {
    pub(crate) fn blocks_of(&self, kind: BlockKind) -> impl Iterator<Item = Declaration<'_>> {
        self.declarations().filter(move |it| it.kind() == kind && it.base().block().is_some())
    }

    /// An attribute at the top level.
    pub(crate) fn top_attribute(&self, name: &str) -> Option<(Part<'_>, &Attribute)> {
        let mut parts = self.declarations().map(Declaration::base);
        parts.find_map(|it| Some((it, it.top_attribute().filter(|it| it.name.text == name)?)))
    }

    pub(super) fn top_value(&self, name: &str) -> Option<Value> {
        self.top_attribute(name).map(|(part, it)| Evaluator::standalone(part).attribute(it))
    }

    /// The included files in order. None for one that is not known.
    pub(crate) fn included(&self) -> impl Iterator<Item = Option<&Arc<Module>>> {
        let includes = self.terragrunt.iter().flat_map(|it| it.includes());
        includes.map(|it| it.module.as_ref())
    }

    /// The file itself and those that are merged into it, each winning over those after it.
    pub(super) fn layers(&self) -> Vec<(Option<&Module>, Merge)> {
        let includes = self.config().includes().iter().rev();
        let included = includes.map(|it| (it.module.as_deref(), self.get(it.block).merge()));
        let merged = included.filter(|(_, merge)| *merge != Merge::Not);
        [(Some(self), Merge::Shallow)].into_iter().chain(merged).collect()
    }

    /// Whether every layer is known and free of syntax errors.
    pub(crate) fn has_all_layers(&self) -> bool {
        self.layers().iter().all(|(layer, _)| layer.is_some_and(Module::is_intact))
    }

    /// The labelled blocks of a kind in all known layers, without those that are replaced.
    pub(crate) fn merged_blocks(&self, kind: BlockKind) -> Vec<Declaration<'_>> {
        let mut blocks: Vec<Declaration> = Vec::new();
        let layers = self.layers().into_iter().filter_map(|(layer, _)| layer);
        for block in layers.flat_map(|layer| layer.blocks_of(kind)) {
            if block.address().is_some() && blocks.iter().all(|it| it.name() != block.name()) {
                blocks.push(block);
            }
        }
        blocks
    }

    /// The blocks of a kind inside the `terraform` blocks of all known layers.
    pub(super) fn terraform_blocks(&self, name: &'static str) -> Vec<(Part<'_>, &Body)> {
        let layers = self.layers().into_iter().filter_map(|(layer, _)| layer);
        let holders =
            layers.flat_map(|it| it.blocks_of(BlockKind::Terraform)).map(Declaration::base);
        let inner = holders.flat_map(|part| {
            part.top_block().body.blocks_named(name).map(move |block| (part, &block.body))
        });
        inner.collect()
    }

    /// Evaluates every attribute, for the sake of the files that this reads.
    pub(super) fn evaluate_all(&self) {
        fn visit(body: &Body, evaluator: &mut Evaluator) {
            body.attributes.iter().for_each(|it| drop(evaluator.attribute(it)));
            body.blocks.iter().for_each(|it| visit(&it.body, evaluator));
        }
        for declaration in self.declarations() {
            let part = declaration.base();
            match (part.top_attribute(), part.block()) {
                (Some(attribute), _) => drop(Evaluator::standalone(part).attribute(attribute)),
                (_, Some(_)) if part.kind() == BlockKind::Locals => {}
                (_, Some(block)) => visit(&block.body, &mut Evaluator::standalone(part)),
                (None, None) => _ = declaration.value(),
            }
        }
    }

    /// The file as an object. Of a setting that is absent, or seldom read, nothing is known.
    pub(in crate::semantics) fn as_value(&self) -> &Value {
        self.config().value.get_or_init(|| {
            let fields = self.language.top_level().into_iter().flat_map(|it| &it.fields);
            let entry = |name: &str| {
                let value = match BlockKind::of(name) {
                    BlockKind::Locals => self.locals_value(),
                    _ if name == INPUTS => self.merged_inputs().into_value(),
                    _ => Value::ANY,
                };
                Entry::new(name, value)
            };
            match self.language {
                _ if !self.is_intact() => Value::ANY,
                Language::TerragruntValues => self.object_of(Part::top_attribute),
                _ => Value::object(fields.map(|field| entry(&field.name))),
            }
        })
    }

    pub(in crate::semantics) fn locals_value(&self) -> Value {
        let has_locals = self.named().any(|(address, _)| matches!(address, Address::Local(_)));
        if !has_locals || !self.is_intact() {
            return Value::ANY;
        }
        self.object_of(|part| part.local().filter(|_| part.top_attribute().is_none()))
    }

    fn object_of<'m>(&'m self, pick: impl Fn(Part<'m>) -> Option<&'m Attribute>) -> Value {
        Value::object(self.declarations().filter_map(|declaration| {
            let part = declaration.base();
            let attribute = pick(part)?;
            let value = match declaration.address() {
                Some(_) => declaration.value().clone(),
                None => Evaluator::standalone(part).attribute(attribute),
            };
            let origin = Origin::Text(Arc::clone(&part.file.path), attribute.name.range);
            Some(Entry { origin, ..Entry::new(attribute.name.text.clone(), value) })
        }))
    }
}

impl<'m> Declaration<'m> {
    /// The value of one of a block's attributes.
    pub(crate) fn setting(self, name: &str) -> Option<Value> {
        self.attribute(name).map(|(part, it)| Evaluator::standalone(part).attribute(it))
    }

    /// Whether a switch is on. None if that is not known.
    pub(crate) fn switch(self, name: &str, default: bool) -> Option<bool> {
        match self.setting(name) {
            Some(value) if !value.is_null() => value.to_text()?.parse().ok(),
            _ => (!self.is_incomplete()).then_some(default),
        }
    }

    pub(crate) fn is_inputs(self) -> bool {
        self.base().top_attribute().is_some_and(|it| it.name.text == INPUTS)
            && self.module.language == Language::Terragrunt
    }

    /// The file behind an `include` block.
    pub(crate) fn included(self) -> Option<&'m Arc<Module>> {
        let includes = self.module.terragrunt.as_ref()?.includes();
        includes.iter().find(|it| it.block == self.id)?.module.as_ref()
    }

    fn merge(self) -> Merge {
        match self.has("merge_strategy").then(|| self.text("merge_strategy")) {
            None | Some(Some("shallow")) => Merge::Shallow,
            Some(Some("no_merge")) => Merge::Not,
            Some(Some("deep")) => Merge::Deep,
            Some(_) => Merge::Unknown,
        }
    }

    /// The outputs of a `dependency`. They are read from a state, so only their types are known.
    pub(in crate::semantics) fn dependency_outputs(self) -> Value {
        let is_real = self.switch("enabled", true) == Some(true)
            && self.switch("skip_outputs", false) == Some(false);
        let Some(module) = self.interface().filter(|it| is_real && it.outputs().next().is_some())
        else {
            return Value::ANY;
        };
        let outputs = module.standalone().outputs();
        let Some(outputs) = outputs.entries() else { return Value::ANY };
        let fills_in = self.switch("mock_outputs_merge_with_state", false) != Some(false)
            || (self.setting("mock_outputs_merge_strategy_with_state"))
                .is_some_and(|it| it.as_str() != Some("no_merge"));
        let mocks = self.setting("mock_outputs").filter(|_| fills_in).unwrap_or(Value::object([]));
        let Some(mocks) = mocks.entries().filter(|_| !mocks.marks().is_secret()) else {
            return Value::ANY;
        };
        let member = |entry: &Entry| {
            let is_plain = !fills_in && !entry.value.deep_flags().intersects(Flags::SECRET);
            let ty = if is_plain { entry.value.ty() } else { Type::Dynamic };
            Member { origin: entry.origin.clone(), ..Member::new(entry.key.clone(), ty) }
        };
        let extra = mocks.iter().filter(|mock| outputs.iter().all(|it| it.key != mock.key));
        Value::unknown(Type::object(outputs.iter().chain(extra).map(member)))
            .flagged(Flags::BEYOND_VALIDATE)
    }
}
