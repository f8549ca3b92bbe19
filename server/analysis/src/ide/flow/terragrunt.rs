//! Traces Terragrunt's files. To other files, local values and inputs are attributes of an object,
//! and so to a unit are the variables of its module.

use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Origin};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Body, Call, Step};

use super::scope::Scope;
use super::shape::{Attribute, Shape, SiteId};
use super::sites::{Hazard, Lead, SiteKind};
use super::tracer::Tracer;
use crate::ide::resolve::member_name;
use crate::semantics::{Address, Declaration, Evaluator, INPUTS, path_from};
use crate::{File, Module};

impl Tracer<'_> {
    pub(super) fn walk_unit(&mut self, unit: &Module) {
        self.walk_text(unit);
        for variable in unit.takers().iter().flat_map(|it| it.variables()) {
            self.input(unit, variable);
        }
        if unit.is_entry() && unit.takers().is_empty() {
            let (inputs, file) = (Shape::any_of(self.inputs(unit)), &unit.files()[0]);
            self.sites.expose(&inputs, &Hazard::GivenAway, (file, <_>::default()));
        }
    }

    fn walk_text(&mut self, module: &Module) {
        for declaration in module.with_included().flat_map(Module::declarations) {
            crate::stop_if_cancelled();
            let (part, shape) = (declaration.base(), self.declaration(declaration));
            let (mut scope, kind) = (Scope::of(part), declaration.kind());
            match (declaration.address(), part.top_attribute(), part.block()) {
                (Some(Address::Local(_)), ..) => drop(self.local(declaration)),
                (_, Some(it), _) if !declaration.is_inputs() => self.hand_over(&mut scope, it),
                (.., Some(block)) if kind != BlockKind::Locals => {
                    self.hand_over_body(&mut scope, &block.body, traced_attribute(kind));
                }
                _ => {}
            }
            match declaration.member_file() {
                Some(file) => self.sites.pass_on(&shape, &Lead::Units(file.into())),
                None if matches!(kind, BlockKind::Unit | BlockKind::Stack) => {
                    self.sites.expose(&shape, &Hazard::GivenAway, scope.at(part.range()));
                }
                None => {}
            }
        }
    }

    fn hand_over_body(&mut self, scope: &mut Scope, body: &Body, except: Option<&str>) {
        for attribute in body.attributes.iter().filter(|it| Some(&*it.name.text) != except) {
            self.hand_over(scope, attribute);
        }
        body.blocks.iter().for_each(|it| self.hand_over_body(scope, &it.body, None));
    }

    /// A local value, the inputs, the outputs of a `dependency`, or the values of a stack's member.
    pub(super) fn in_terragrunt(&mut self, declaration: Declaration) -> Shape {
        let (part, kind) = (declaration.base(), declaration.kind());
        let in_block = || Some(declaration.attribute(traced_attribute(kind)?)?.1);
        let Some(written) = part.local().or_else(in_block) else { return Shape::default() };
        let mut scope = Scope::of(part);
        let shape = self.expression(&mut scope, &written.value);
        if kind == BlockKind::Dependency {
            let real = self.real_outputs(declaration.module, declaration.name());
            self.sites.unify(&Shape::any_of([real, shape.clone()]), scope.at(written.range));
        }
        shape
    }

    /// What the root of a reference gives, and the steps that are left.
    pub(super) fn terragrunt_root<'s>(
        &mut self,
        scope: &Scope,
        root: &str,
        steps: &'s [Step],
    ) -> (Shape, &'s [Step]) {
        let module = scope.module;
        let name = steps.first().and_then(|it| member_name(it, scope.file)).map(|(it, _)| it);
        let is_meant = |it: &Declaration| name.is_none_or(|name| it.name() == name);
        let shape = match (root, module.bare_include()) {
            ("values", _) => self.values(module),
            ("local", _) => self.locals(module, name),
            ("include", Some(only)) => self.config(only.included()),
            ("include", None) => {
                let blocks = module.blocks_of(BlockKind::Include).filter(is_meant);
                object(blocks.map(|it| (it.name(), self.config(it.included()))))
            }
            ("dependency", _) => {
                let blocks = module.merged_blocks(BlockKind::Dependency);
                let labels = blocks.into_iter().filter(is_meant).map(Declaration::name);
                object(labels.chain(name).map(|it| (it, self.dependency(module, it))))
            }
            _ => Shape::untraced(),
        };
        (shape, steps)
    }

    fn dependency(&mut self, module: &Module, label: &str) -> Shape {
        let address = Address::Labelled(BlockKind::Dependency, label.into());
        let blocks = module.with_included().filter_map(|it| it.declaration(&address));
        let mut outputs: Vec<Shape> = blocks.map(|it| self.declaration(it)).collect();
        outputs.push(self.real_outputs(module, label));
        object([("outputs", Shape::any_of(outputs))])
    }

    fn real_outputs(&mut self, module: &Module, label: &str) -> Shape {
        module.dependency_module(label).map_or_else(Shape::untraced, |it| self.outputs(it))
    }

    /// Only the one that is read, since it may be read by another.
    fn locals(&mut self, module: &Module, only: Option<&str>) -> Shape {
        let locals = module.named().filter(|(address, _)| {
            matches!(address, Address::Local(name) if only.is_none_or(|only| only == name))
        });
        Shape::object(locals.map(|(_, it)| self.local(it)))
    }

    fn local(&mut self, local: Declaration) -> (SmolStr, Attribute) {
        let (shape, part) = (self.declaration(local), local.base());
        (local.name().into(), self.named(&Scope::of(part), local.name(), part.name_range(), shape))
    }

    fn named(&mut self, scope: &Scope, name: &str, range: TextRange, shape: Shape) -> Attribute {
        let kind = if scope.part.is_some() { SiteKind::Typed } else { SiteKind::Key };
        let site = self.sites.add(name, kind, scope.at(range));
        site.inspect(|&site| self.sites.add_lead(site, scope.lead()));
        let origin = Origin::Text(Arc::clone(&scope.file.path), range);
        Attribute { shape, origin, sites: Vec::from_iter(site), is_foreign: false }
    }

    /// A file as an object.
    fn config(&mut self, module: Option<&Arc<Module>>) -> Shape {
        let Some(module) = module else { return Shape::untraced() };
        let inputs = Shape::any_of(self.inputs(module));
        let blocks = module.merged_blocks(BlockKind::Dependency).into_iter();
        let dependencies = object(blocks.map(|it| (it.name(), self.dependency(module, it.name()))));
        let locals = self.locals(module, None);
        object([("locals", locals), (INPUTS, inputs), ("dependency", dependencies)])
    }

    pub(super) fn config_read(&mut self, scope: &Scope, call: &Call) -> Shape {
        let module = scope.module;
        let path = scope.part.zip(call.arguments.first()).and_then(|(part, path)| {
            let value = Evaluator::at(part, path.range.start()).evaluate(path);
            Some(module.config_file_at(&path_from(module.unit_folder(), value.as_str()?)?))
        });
        let Some(path) = path.filter(|_| module.language().is_terragrunt()) else {
            return Shape::untraced();
        };
        // The call then gives its default.
        if module.has_path(&path) == Some(false) {
            return Shape::default();
        }
        let key = (path, module.original_folder().cloned());
        if !self.configs.contains_key(&key)
            && let Some(other) = module.config_at(&key.0).map(Arc::new)
        {
            self.configs.insert(key.clone(), Arc::clone(&other));
            self.walk_text(&other);
        }
        self.config(self.configs.get(&key).cloned().as_ref())
    }

    /// Those of the file itself, and of each that is merged into it.
    fn inputs(&mut self, module: &Module) -> Vec<Shape> {
        let of_file = |file: Option<&Module>| match file.map(|it| it.top_attribute(INPUTS)) {
            Some(Some((part, _))) => self.declaration(part.declaration),
            Some(None) => Shape::default(),
            None => Shape::untraced(),
        };
        module.merged_files().map(of_file).collect()
    }

    /// What a unit gives a variable, converted.
    pub(super) fn input(&mut self, unit: &Module, variable: Declaration) -> Shape {
        let (mut layers, name) = (self.inputs(unit), variable.name());
        let overridden = unit.overridden_inputs();
        layers.extend(overridden.var_files.iter().map(|it| self.var_file(it, unit, variable)));
        layers.extend(overridden.all.then(Shape::untraced));
        // Where one file spells the name out, the variable does not rest on data in another.
        if layers.iter().any(|it| it.attributes.contains_key(name)) {
            layers.retain(|it| !it.is_untraced || it.attributes.contains_key(name));
        }
        let written = unit.top_attribute(INPUTS).map(|(_, it)| it.name.range);
        let (site, at) =
            (self.variable_site(variable), (&unit.files()[0], written.unwrap_or_default()));
        let given = self.sites.take(&Shape::any_of(layers), name, site, at);
        let shape = self.convert(&given, variable, at);
        if variable.constraint().ty.contains_dynamic() {
            self.sites.pass_on(&shape, &Lead::Module(variable.module.folder().into()));
        }
        shape
    }

    /// The value for one variable. Nothing says which other units take a file from elsewhere.
    fn var_file(&mut self, file: &Arc<File>, unit: &Module, variable: Declaration) -> Shape {
        let Some(value) = file.parse.body.attribute(variable.name()) else {
            return Shape::default();
        };
        let mut scope = Scope::outside(variable.module, file);
        let shape = self.expression(&mut scope, &value.value);
        let entry = self.named(&scope, variable.name(), value.name.range, shape);
        let shape = Shape::object([(variable.name().into(), entry)]);
        if ![unit.folder(), variable.module.folder()].map(Some).contains(&file.path.parent()) {
            self.sites.expose(&shape, &Hazard::GivenAway, scope.at(value.range));
        }
        shape
    }

    pub(super) fn variable_site(&mut self, variable: Declaration) -> Option<SiteId> {
        let at = (variable.base().shared_file(), variable.base().name_range());
        let site = self.sites.add(variable.name(), SiteKind::Variable, at)?;
        self.sites.add_lead(site, Lead::Units(variable.module.folder().into()));
        Some(site)
    }

    /// What the stacks that copy a file give it.
    fn values(&mut self, module: &Module) -> Shape {
        let Some(file) = module.entry_file() else { return Shape::untraced() };
        let stacks = self.units(&file);
        let members = stacks.iter().flat_map(|it| it.declarations());
        let own = members.filter(|it| it.member_file().as_ref() == Some(&file));
        let given: Vec<Shape> = own.map(|it| self.declaration(it)).collect();
        if given.is_empty() { Shape::untraced() } else { Shape::any_of(given) }
    }
}

/// The attribute that gives a block of this kind its shape.
fn traced_attribute(kind: BlockKind) -> Option<&'static str> {
    match kind {
        BlockKind::Dependency => Some("mock_outputs"),
        BlockKind::Unit | BlockKind::Stack => Some("values"),
        _ => None,
    }
}

/// An object whose names are Terragrunt's own, or labels.
fn object<'n>(entries: impl IntoIterator<Item = (&'n str, Shape)>) -> Shape {
    Shape::object(entries.into_iter().map(|(name, it)| (name.into(), Attribute::foreign(it))))
}
