//! The state of a trace, and the shapes of a module's declarations.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use tfsense_schema::Origin;

use super::scope::{Scope, iterator};
use super::shape::{Attribute, Shape};
use super::sites::{Lead, SiteKind, Sites};
use crate::ide::location::Location;
use crate::ide::references::ProjectSearch;
use crate::semantics::{Address, Declaration, DeclarationId};
use crate::{File, Module};

pub(super) struct Tracer<'a> {
    pub(super) sites: Sites<'a>,
    /// Where a cycle or a long chain of references made the trace lose sight of a value.
    pub(super) gave_up: Option<Location>,
    /// How many expressions are being traced, one for the sake of another.
    pub(super) depth: usize,
    project: &'a dyn ProjectSearch,
    modules: FxHashMap<Arc<Path>, Held<'a>>,
    /// The calls among the cursor's module and those below it, which the project may not cover.
    near_callers: FxHashMap<Arc<Path>, Vec<Arc<Path>>>,
    callers: FxHashMap<Arc<Path>, Rc<[Held<'a>]>>,
    related_files: FxHashMap<Arc<Path>, Rc<[Arc<File>]>>,
    tests: FxHashMap<Arc<Path>, Rc<[Arc<Module>]>>,
    units: FxHashMap<Arc<Path>, Rc<[Arc<Module>]>>,
    /// What `read_terragrunt_config` has read, by its path and the unit that it was read for.
    pub(super) configs: FxHashMap<(PathBuf, Option<Arc<Path>>), Arc<Module>>,
    /// None while it is being worked out.
    shapes: FxHashMap<(*const Module, DeclarationId, Aspect), Option<Shape>>,
}

#[derive(Clone)]
pub(crate) enum Held<'a> {
    Borrowed(&'a Module),
    Shared(Arc<Module>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Aspect {
    Value,
    Each,
}

impl Deref for Held<'_> {
    type Target = Module;

    fn deref(&self) -> &Module {
        match self {
            Self::Borrowed(module) => module,
            Self::Shared(module) => module,
        }
    }
}

impl<'a> Tracer<'a> {
    pub(super) fn new(start: &'a Module, sites: Sites<'a>, project: &'a dyn ProjectSearch) -> Self {
        let (modules, near_callers, callers, related_files, tests, shapes) = Default::default();
        let mut tracer = Self {
            sites,
            gave_up: None,
            depth: 0,
            project,
            modules,
            near_callers,
            callers,
            related_files,
            tests,
            units: FxHashMap::default(),
            configs: FxHashMap::default(),
            shapes,
        };
        for caller in tracer.hold(Held::Borrowed(start)) {
            for child in caller.declarations().filter_map(Declaration::child) {
                let callers = tracer.near_callers.entry(child.folder().into()).or_default();
                callers.push(caller.folder().into());
            }
        }
        tracer
    }

    /// Keeps a module and those below it. Gives the ones that are new.
    fn hold(&mut self, module: Held<'a>) -> Vec<Held<'a>> {
        let (mut pending, mut new) = (vec![module], Vec::new());
        while let Some(module) = pending.pop() {
            if module.language().is_terragrunt() {
                pending.extend(module.modules_below().cloned().map(Held::Shared));
            } else if !self.modules.contains_key(module.folder()) {
                pending.extend(module.children().cloned().map(Held::Shared));
                self.modules.insert(module.folder().into(), module.clone());
                new.push(module);
            }
        }
        new
    }

    pub(super) fn module(&self, folder: &Path) -> Option<Held<'a>> {
        self.modules.get(folder).cloned()
    }

    pub(super) fn callers(&mut self, folder: &Path) -> Rc<[Held<'a>]> {
        if let Some(known) = self.callers.get(folder) {
            return Rc::clone(known);
        }
        let mut folders = self.near_callers.get(folder).cloned().unwrap_or_default();
        for caller in self.project.callers(folder) {
            folders.push(caller.folder().into());
            self.hold(Held::Shared(caller));
        }
        let mut seen = FxHashSet::default();
        let folders = folders.iter().filter(|it| seen.insert(*it));
        let callers: Rc<[Held]> = folders.filter_map(|it| self.module(it)).collect();
        self.callers.insert(folder.into(), Rc::clone(&callers));
        callers
    }

    pub(super) fn units(&mut self, path: &Path) -> Rc<[Arc<Module>]> {
        if let Some(known) = self.units.get(path) {
            return Rc::clone(known);
        }
        let units: Rc<[_]> = self.project.units(path).into();
        units.iter().for_each(|unit| drop(self.hold(Held::Shared(Arc::clone(unit)))));
        self.units.insert(path.into(), Rc::clone(&units));
        units
    }

    pub(super) fn related_files(&mut self, module: &Module) -> Rc<[Arc<File>]> {
        let known = self.related_files.entry(module.folder().into());
        Rc::clone(known.or_insert_with(|| self.project.related_files(module).into()))
    }

    /// Those with a run of the module itself.
    pub(super) fn tests(&mut self, module: &Module) -> Rc<[Arc<Module>]> {
        let known = self.tests.entry(module.folder().into());
        Rc::clone(known.or_insert_with(|| {
            let all = self.project.tests(module).into_iter();
            all.filter(|test| test.runs().any(|run| run.is_for(module))).collect()
        }))
    }

    /// What a reference to it gives.
    pub(super) fn declaration(&mut self, declaration: Declaration) -> Shape {
        self.once(declaration, Aspect::Value, |this| match declaration.address() {
            _ if declaration.module.language().is_terragrunt() => this.in_terragrunt(declaration),
            Some(Address::Variable(_)) => this.variable(declaration),
            Some(Address::Output(_)) => this.output(declaration),
            Some(Address::Local(_)) => Shape::any_of(declaration.parts().filter_map(|part| {
                Some(this.expression(&mut Scope::of(part), &part.local()?.value))
            })),
            _ => {
                let instance = match (declaration.local_child(), declaration.child()) {
                    (Some(child), _) => this.outputs(child),
                    (None, Some(installed)) => this.foreign_outputs(installed),
                    (None, None) => {
                        this.foreign(&declaration.instance_value().ty(), declaration.base())
                    }
                };
                match (declaration.has("for_each"), declaration.has("count")) {
                    (true, _) => Shape::map(instance),
                    (false, true) => Shape::list(instance),
                    (false, false) => instance,
                }
            }
        })
    }

    /// What `each` gives in a block.
    pub(super) fn each(&mut self, declaration: Declaration) -> Shape {
        self.once(declaration, Aspect::Each, |this| {
            let Some((part, for_each)) = declaration.attribute("for_each") else {
                return Shape::untraced();
            };
            let mut scope = Scope::of(part);
            let collection = this.expression(&mut scope, &for_each.value);
            this.sites.use_names(&collection, scope.at(for_each.range));
            iterator(&collection)
        })
    }

    /// What one instance of a module gives.
    pub(super) fn outputs(&mut self, module: &Module) -> Shape {
        let attribute = |output: Declaration| {
            let shape = self.declaration(output);
            let (name, attribute) = self.as_attribute(output, shape);
            for &site in &attribute.sites {
                self.sites.add_lead(site, Lead::Module(module.folder().into()));
            }
            (name, attribute)
        };
        Shape::object(module.outputs().map(attribute))
    }

    /// The same for a module that cannot be edited, so that only its types count.
    fn foreign_outputs(&mut self, module: &Module) -> Shape {
        let attribute = |output: Declaration| {
            let shape = self.foreign(&output.value().ty(), output.base());
            let (name, attribute) = self.as_attribute(output, shape);
            (name, Attribute { is_foreign: true, ..attribute })
        };
        Shape::object(module.outputs().map(attribute))
    }

    fn as_attribute(&mut self, output: Declaration, shape: Shape) -> (SmolStr, Attribute) {
        let (file, range) = (output.base().shared_file(), output.base().name_range());
        let site = self.sites.add(output.name(), SiteKind::Output, (file, range));
        if let Some(site) = site {
            self.sites.add_lead(site, Lead::CallersOf(output.module.folder().into()));
        }
        let origin = Origin::Text(Arc::clone(&file.path), range);
        (
            output.name().into(),
            Attribute { shape, origin, sites: Vec::from_iter(site), is_foreign: false },
        )
    }

    fn output(&mut self, output: Declaration) -> Shape {
        let given = Shape::any_of(output.parts().filter_map(|part| {
            let value = part.block()?.body.attribute("value")?;
            Some(self.expression(&mut Scope::of(part), &value.value))
        }));
        let given = Shape::any_of([given, self.optional_defaults(output)]);
        let at = (output.base().shared_file(), output.base().name_range());
        let shape = self.convert(&given, output, at);
        self.sites.pass_on(&shape, &Lead::CallersOf(output.module.folder().into()));
        shape
    }

    fn once(
        &mut self,
        declaration: Declaration,
        aspect: Aspect,
        trace: impl FnOnce(&mut Self) -> Shape,
    ) -> Shape {
        // Every module is held until the trace ends, so its address stays its own.
        let key = (std::ptr::from_ref(declaration.module), declaration.id, aspect);
        match self.shapes.get(&key) {
            Some(Some(shape)) => return shape.clone(),
            Some(None) => return self.give_up(Location::of_name(declaration.base())),
            None => self.shapes.insert(key, None),
        };
        crate::stop_if_cancelled();
        let shape = trace(self);
        self.shapes.insert(key, Some(shape.clone()));
        shape
    }

    pub(super) fn give_up(&mut self, at: Location) -> Shape {
        self.gave_up.get_or_insert(at);
        Shape::untraced()
    }
}
