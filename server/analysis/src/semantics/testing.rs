//! What a test file's blocks are for: the modules that they run, and the objects that they replace.
//!
//! A `run` sees the names of its module, and the rest of the file is shared by all of its runs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use tfsense_schema::{BlockKind, Member, ResourceKind, Type};
use tfsense_syntax::TextSize;
use tfsense_syntax::ast::{Attribute, Block, Expr};

use super::{
    Address, BlockExt, BodyExt, Callee, Declaration, Module, is_local_source, resolve_local_source,
};
use crate::{DataFile, FileUse, Host, Language};

/// As far as from `tests/mocks/google/regional` to the module.
const MAX_LEVELS_UP: usize = 4;
/// Where Terraform looks for tests unless `-test-directory` names another folder.
const DEFAULT_FOLDER: &str = "tests";

/// What the `target` of an override names.
pub(crate) enum Replaced<'m> {
    Found(Declaration<'m>),
    Absent,
    Unknown,
}

impl Module {
    /// Gives each block its module, and the file the providers of those modules.
    pub(super) fn find_tested_modules(&mut self, host: &dyn Host) {
        let root = self.complete.then(|| self.find_test_root(host)).flatten();
        let by_default = root.clone().map_or(Callee::Unknown, Callee::Found);
        self.test_root = root.map(|root| root.folder.clone());
        let of_run = |run: Declaration| match (run.other_module(), &self.test_root) {
            (None, _) if !run.is_incomplete() => by_default.clone(),
            (Some(call), Some(root)) => {
                local_source(call, root).map_or(Callee::Unknown, |it| host.local_module(&it))
            }
            _ => Callee::Unknown,
        };
        let runs: Vec<_> = self.runs().map(|run| (run.id, of_run(run))).collect();
        let is_root_run = self.runs().any(|run| run.other_module().is_none());
        let shared = runs.last().filter(|_| !is_root_run).map_or(&by_default, |(_, it)| it);
        self.callees = self.declarations().map(|it| (it.id, shared.clone())).collect();
        self.callees.extend(runs);
        let mut seen = FxHashSet::default();
        let root = if let Callee::Found(root) = &by_default { Some(root) } else { None };
        let providers = root.into_iter().chain(self.tested()).flat_map(|it| it.providers());
        self.providers = providers.filter(|it| seen.insert(&it.local_name)).cloned().collect();
    }

    /// A folder of tests may have Terraform files of its own, and be run from there or from above.
    /// Nothing says which, so the module that explains more of the file wins.
    fn find_test_root(&self, host: &dyn Host) -> Option<Arc<Module>> {
        let module_in = |folder: &Path| match host.local_module(folder) {
            Callee::Found(module) if !module.files.is_empty() => Some(module),
            _ => None,
        };
        let own = module_in(&self.folder);
        let above = self.folder.ancestors().skip(1).take(MAX_LEVELS_UP).find_map(module_in);
        let is_default = |root: &Module| {
            root.folder == self.folder || root.folder.join(DEFAULT_FOLDER) == self.folder
        };
        let candidates = match self.folder.ends_with(DEFAULT_FOLDER) {
            true => [own, above],
            false => [above, own],
        };
        let judged = candidates.into_iter().flatten().map(|it| (self.evidence_for(&it, host), it));
        let likely = judged.filter(|(evidence, root)| *evidence != (0, 0) || is_default(root));
        // The last of equals wins.
        likely.max_by_key(|(evidence, _)| *evidence).map(|(_, root)| root)
    }

    /// How many sources lead somewhere from a root, and how many of its names the file has.
    fn evidence_for(&self, root: &Module, host: &dyn Host) -> (usize, usize) {
        let sources = self.runs().filter_map(|run| local_source(run.other_module()?, &root.folder));
        let has_files = |folder: &PathBuf| matches!(host.local_module(folder), Callee::Found(module) if !module.files.is_empty());
        let in_name = |it: char| it.is_alphanumeric() || matches!(it, '_' | '-');
        let texts = self.files.iter().map(|file| &file.text);
        let words: FxHashSet<&str> = texts.flat_map(|it| it.split(|it| !in_name(it))).collect();
        let names = root.named().filter(|(address, _)| match address {
            Address::Resource { ty, .. } if self.language == Language::Mock => {
                words.contains(ty.as_str())
            }
            _ => words.contains(address.name().as_str()),
        });
        (sources.filter(has_files).count(), names.count())
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = Declaration<'_>> {
        self.declarations().filter(|it| it.is_run())
    }

    /// The modules that a test's blocks are for, as far as they are known, with repeats.
    pub fn tested(&self) -> impl Iterator<Item = &Arc<Module>> {
        self.declarations().filter_map(Declaration::child)
    }

    /// Whether a path that a test names is surely absent. It starts where the tests are started.
    pub(crate) fn lacks_test_path(&self, path: &str) -> bool {
        let root = self.test_root.as_ref().filter(|_| !Path::new(path).has_root());
        root.is_some_and(|root| {
            self.files_read.read(&resolve_local_source(root, path), FileUse::Existence)
                == DataFile::Missing
        })
    }
}

fn local_source(call: &Block, root: &Path) -> Option<PathBuf> {
    let source = call.body.attribute("source")?.value.as_string()?;
    is_local_source(source).then(|| resolve_local_source(root, source))
}

impl<'m> Declaration<'m> {
    pub(crate) fn is_run(self) -> bool {
        matches!(self.address(), Some(Address::Run(_)))
    }

    pub(crate) fn is_for(self, module: &Module) -> bool {
        self.child().is_some_and(|child| child.folder == module.folder)
    }

    /// The `module` block of a run.
    pub(crate) fn other_module(self) -> Option<&'m Block> {
        self.base().block()?.body.blocks_of(BlockKind::Module).next()
    }

    /// The entries of a run's `variables`, or of the file's if it is that block.
    pub(crate) fn test_values(self) -> impl Iterator<Item = &'m Attribute> {
        let blocks =
            self.base().block().into_iter().flat_map(|it| it.body.blocks.iter().chain([it]));
        blocks.filter(|it| it.kind() == BlockKind::Variables).flat_map(|it| &it.body.attributes)
    }

    /// Only an assertion sees the names of the module. Elsewhere there are just `var` and `run`.
    pub(crate) fn is_assertion_at(self, offset: TextSize) -> bool {
        let mut assertions = self.base().top_block().body.blocks_of(BlockKind::Assert);
        self.is_run() && assertions.any(|it| it.range.contains_inclusive(offset))
    }

    /// The run itself, or else all the runs, which share this block.
    pub(crate) fn users(self) -> impl Iterator<Item = Self> {
        let others = self.module.runs().filter(move |_| !self.is_run());
        std::iter::once(self).chain(others)
    }

    /// A test's own variable is the same as that of a module which it runs.
    pub(super) fn resolve_in_test(self, address: &Address) -> Option<Self> {
        let in_tested = || self.users().find_map(|user| user.child()?.declaration(address));
        match address {
            Address::Run(_) | Address::Provider(_) => self.module.declaration(address),
            Address::Variable(_) => in_tested().or_else(|| {
                let shared = self.module.declaration(address);
                let is_private = shared.is_none()
                    && self.test_values().any(|it| it.name.text == *address.name());
                let mut others = self.module.tested().filter(|_| !is_private);
                others.find_map(|it| it.declaration(address)).or(shared)
            }),
            _ => in_tested(),
        }
    }

    pub(crate) fn replaced_by(self, target: &'m Expr) -> Replaced<'m> {
        let is_known = |call: Self| call.child().is_some_and(|child| child.is_intact());
        match self.address_segments(target).pop() {
            Some((reference, found)) if reference.after_key().is_empty() => Replaced::Found(found),
            Some((_, call)) if is_known(call) => Replaced::Absent,
            None if self.users().all(is_known) => Replaced::Absent,
            _ => Replaced::Unknown,
        }
    }

    /// The object that an attribute of a mock or an override gives values for. All of it is optional.
    pub(crate) fn mocked_type(self, block: &'m Block, attribute: &str) -> Option<Type> {
        let of_type = |kind| {
            let schema = self.module.resource_schema(kind, &block.labels.first()?.text)?;
            Some(schema.resource.object_type().clone())
        };
        let ty = match (block.kind(), attribute) {
            _ if !self.module.language.is_test() => return None,
            (BlockKind::MockResource, "defaults") => of_type(ResourceKind::Managed)?,
            (BlockKind::MockData, "defaults") => of_type(ResourceKind::Data)?,
            (BlockKind::OverrideResource | BlockKind::OverrideData, "values")
            | (BlockKind::OverrideModule, "outputs") => {
                match self.replaced_by(&block.body.attribute("target")?.value) {
                    Replaced::Found(target) => target.instance_value().ty(),
                    Replaced::Absent | Replaced::Unknown => return None,
                }
            }
            _ => return None,
        };
        let members = ty.members().iter().map(|it| Member { optional: true, ..it.clone() });
        (!ty.members().is_empty()).then(|| Type::object(members))
    }
}
