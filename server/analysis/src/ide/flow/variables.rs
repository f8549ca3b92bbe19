//! The values that variables are given: defaults, var files, tests and callers' arguments.

use std::sync::Arc;

use tfsense_schema::{BlockKind, Type};
use tfsense_syntax::ast::{Attribute, Block};

use super::scope::Scope;
use super::shape::{self, Shape};
use super::sites::Lead;
use super::tracer::Tracer;
use crate::ide::references::own_calls_of;
use crate::semantics::{BodyExt, BodySchema, Declaration, Part};
use crate::{Language, Module};

impl Tracer<'_> {
    /// Its type says it all, except where that has `any`.
    pub(super) fn variable(&mut self, variable: Declaration) -> Shape {
        let at = (variable.base().shared_file(), variable.base().name_range());
        let mut given = vec![self.convert(&Shape::default(), variable, at)];
        let ty = &variable.constraint().ty;
        if ty.contains_dynamic() {
            given.extend(self.own_values(variable));
            let callers = self.callers(variable.module.folder());
            for call in callers.iter().flat_map(|it| own_calls_of(it, variable.module.folder())) {
                given.extend(self.passed(call, variable));
            }
            let units = self.units(variable.module.folder());
            let runs_it = |unit: &&Arc<Module>| {
                unit.takers().iter().any(|it| it.folder() == variable.module.folder())
            };
            let inputs = units.iter().filter(runs_it).map(|unit| self.input(unit, variable));
            let inputs: Vec<Shape> = inputs.collect();
            // Its values then come from where no search reaches.
            given.extend((callers.is_empty() && inputs.is_empty()).then(|| open_parts(ty)));
            given.extend(inputs);
        }
        Shape::any_of(given)
    }

    /// The values that need no caller, converted.
    pub(super) fn own_values(&mut self, variable: Declaration) -> Vec<Shape> {
        let defaults = self.optional_defaults(variable);
        let at = (variable.base().shared_file(), variable.base().name_range());
        let mut values = vec![self.convert(&defaults, variable, at)];
        for part in variable.parts() {
            let default = part.block().and_then(|block| block.body.attribute("default"));
            values.extend(default.map(|it| self.give(&mut Scope::of(part), it, variable)));
        }
        let module = variable.module;
        for file in self.related_files(module).iter() {
            let mut scope = Scope::outside(module, file);
            if file.language == Language::Variables && module.takes_values_from(file) {
                let value = file.parse.body.attribute(variable.name());
                values.extend(value.map(|it| self.give(&mut scope, it, variable)));
            }
        }
        // The walk of a test file does better by any other variable, as it knows the runs.
        let tests = variable.constraint().ty.contains_dynamic().then(|| self.tests(module));
        for own in tests.iter().flat_map(|it| it.iter()).flat_map(|test| test.declarations()) {
            let mut scope = Scope::outside(module, own.base().shared_file());
            let given = own.test_values().find(|it| it.name.text == variable.name());
            let given = given.filter(|_| own.users().any(|user| user.is_for(module)));
            values.extend(given.map(|it| self.give(&mut scope, it, variable)));
        }
        values
    }

    /// What a call passes to one variable, converted.
    fn passed(&mut self, call: Declaration, variable: Declaration) -> Vec<Shape> {
        let arguments = call.parts().flat_map(|part| inputs(part).map(move |it| (part, it)));
        let own = arguments.filter(|(_, it)| it.name.text == variable.name());
        own.map(|(part, it)| self.give(&mut Scope::of(part), it, variable)).collect()
    }

    pub(super) fn give(&mut self, scope: &mut Scope, value: &Attribute, to: Declaration) -> Shape {
        let given = self.expression(scope, &value.value);
        let shape = self.convert(&given, to, scope.at(value.range));
        if to.constraint().ty.contains_dynamic() {
            self.sites.pass_on(&shape, &Lead::Module(to.module.folder().into()));
        }
        shape
    }
}

/// The arguments of a module call that are no meta-arguments.
fn inputs(call: Part<'_>) -> impl Iterator<Item = &Attribute> {
    let schema = BodySchema::of(call);
    let own = call.block().into_iter().flat_map(|block| &block.body.attributes);
    let escaping = call.block().into_iter().flat_map(|it| it.body.blocks_of(BlockKind::Escape));
    own.filter(move |it| schema.language_field(&it.name.text).is_none())
        .chain(escaping.flat_map(|block: &Block| &block.body.attributes))
}

/// A value that is untraced wherever the type has `any`.
fn open_parts(ty: &Type) -> Shape {
    match ty {
        Type::Dynamic => Shape::untraced(),
        Type::String | Type::Number | Type::Bool => Shape::default(),
        Type::List(element) | Type::Set(element) => Shape::list(open_parts(element)),
        Type::Tuple(elements) => Shape::list(Shape::any_of(elements.iter().map(open_parts))),
        Type::Map(element) => Shape::map(open_parts(element)),
        Type::Object(members) => Shape::object(members.iter().map(|it| {
            (it.name.clone(), shape::Attribute { shape: open_parts(&it.ty), ..Default::default() })
        })),
    }
}
