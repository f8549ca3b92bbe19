//! Which files of a crate import from which others.
//!
//! A name is followed through re-exports to the file that defines it. Declaring a module or
//! re-exporting a name is no import, and unit tests may import anything. A method call names no
//! path, so it is not seen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Expr, ExprLit, Item, ItemMod, ItemUse, Lit, UseTree, Visibility};

/// For each file, the files that it imports from, each with one path that leads there.
pub(super) type Imports = BTreeMap<PathBuf, BTreeMap<PathBuf, String>>;

/// `root` is the crate's `lib.rs` or `main.rs`.
pub(super) fn of_crate(root: &Path) -> Imports {
    let mut tree = ModuleTree::default();
    tree.add(None, root, root.parent().unwrap(), &parse(root));
    let mut imports = Imports::new();
    for (id, module) in tree.modules.iter().enumerate() {
        let targets = imports.entry(module.file.clone()).or_default();
        for path in &module.paths {
            for target in tree.resolve(id, path, &[]) {
                let Target::ItemOf(owner) = target else { continue };
                targets.entry(tree.modules[owner].file.clone()).or_insert_with(|| path.join("::"));
            }
        }
        targets.remove(&module.file);
    }
    imports
}

fn parse(file: &Path) -> Vec<Item> {
    syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items
}

type ModuleId = usize;

#[derive(Default)]
struct Module {
    file: PathBuf,
    parent: Option<ModuleId>,
    children: BTreeMap<String, ModuleId>,
    defined: BTreeSet<String>,
    /// What `use` brings in, by its name here.
    uses: Vec<(String, Vec<String>)>,
    /// Every path in its code and in its private `use` items.
    paths: BTreeSet<Vec<String>>,
}

#[derive(Clone, Copy)]
enum Target {
    Module(ModuleId),
    ItemOf(ModuleId),
}

#[derive(Default)]
struct ModuleTree {
    modules: Vec<Module>,
}

impl ModuleTree {
    /// `folder` holds the files of the module's children.
    fn add(&mut self, parent: Option<ModuleId>, file: &Path, folder: &Path, items: &[Item]) {
        let id = self.modules.len();
        self.modules.push(Module { file: file.to_owned(), parent, ..Module::default() });
        for item in items {
            let Item::Mod(child) = item else {
                self.modules[id].defined.extend(defined_name(item));
                self.modules[id].visit_item(item);
                continue;
            };
            if is_unit_tests(child) {
                continue;
            }
            let (name, child_id) = (child.ident.to_string(), self.modules.len());
            let inner = folder.join(&name);
            if let Some((_, items)) = &child.content {
                self.add(Some(id), file, &inner, items);
            } else {
                let usual = [inner.with_extension("rs"), inner.join("mod.rs")];
                let mut files =
                    path_attribute(child).map(|it| folder.join(it)).into_iter().chain(usual);
                let file = files.find(|it| it.exists()).unwrap();
                // The children of a file that `#[path]` names lie beside it.
                let beside = path_attribute(child).map(|_| file.with_file_name(""));
                self.add(Some(id), &file, &beside.unwrap_or(inner), &parse(&file));
            }
            self.modules[id].children.insert(name, child_id);
        }
    }

    /// What a path may mean in a module: nothing if it is local or another crate's, and two things
    /// where a module and a function share a name. `following` holds the `use` items that led
    /// here, which are not followed again: `use hover::hover` mentions the name that it brings in.
    fn resolve(
        &self,
        id: ModuleId,
        path: &[String],
        following: &[(ModuleId, &str)],
    ) -> Vec<Target> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let mut targets = self.look_up(id, first, following);
        for name in rest {
            let module = targets.iter().find_map(|target| match target {
                Target::Module(id) => Some(*id),
                Target::ItemOf(_) => None,
            });
            // What follows a type is its variant or method.
            let Some(id) = module else { break };
            targets = self.look_up(id, name, following);
            if targets.is_empty() && !self.modules[id].uses.iter().any(|(it, _)| it == name) {
                // A macro defines it, or it is a glob.
                targets.push(Target::ItemOf(id));
            }
        }
        targets
    }

    fn look_up(&self, id: ModuleId, name: &str, following: &[(ModuleId, &str)]) -> Vec<Target> {
        let module = &self.modules[id];
        let named_module = match name {
            "crate" => Some(0),
            "self" => Some(id),
            "super" => module.parent,
            _ => module.children.get(name).copied(),
        };
        let mut targets = Vec::from_iter(named_module.map(Target::Module));
        targets.extend(module.defined.contains(name).then_some(Target::ItemOf(id)));
        if !following.contains(&(id, name)) {
            let following = [following, &[(id, name)]].concat();
            for (_, path) in module.uses.iter().filter(|(it, _)| it == name) {
                targets.extend(self.resolve(id, path, &following));
            }
        }
        targets
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let uses = flatten(&item.tree, &[]);
        if matches!(item.vis, Visibility::Inherited) {
            self.paths.extend(uses.iter().map(|(_, path)| path.clone()));
        } else {
            let has_glob = uses.iter().any(|(name, _)| name == "*");
            assert!(!has_glob, "a re-export of `*` hides circles: {}", self.file.display());
        }
        self.uses.extend(uses.into_iter().filter(|(name, _)| name != "*"));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(super)` names no item.
    fn visit_visibility(&mut self, _: &Visibility) {}

    /// The arguments of a macro, which are not parsed.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens.clone() {
            if matches!(&token, TokenTree::Punct(it) if it.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 {
                self.paths.insert(std::mem::take(&mut path));
            }
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                _ => {}
            }
        }
        self.paths.insert(path);
    }
}

/// Each name that a `use` brings in, and its path.
fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<(String, Vec<String>)> {
    let path = |name: String| [prefix, &[name]].concat();
    match tree {
        UseTree::Path(it) => flatten(&it.tree, &path(it.ident.to_string())),
        UseTree::Group(it) => it.items.iter().flat_map(|tree| flatten(tree, prefix)).collect(),
        UseTree::Name(it) if it.ident == "self" => {
            vec![(prefix.last().unwrap().clone(), prefix.to_vec())]
        }
        UseTree::Name(it) => vec![(it.ident.to_string(), path(it.ident.to_string()))],
        UseTree::Rename(it) => vec![(it.rename.to_string(), path(it.ident.to_string()))],
        UseTree::Glob(_) => vec![("*".into(), path("*".into()))],
    }
}

fn is_unit_tests(module: &ItemMod) -> bool {
    let mut lists = module.attrs.iter().filter_map(|it| it.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

fn path_attribute(module: &ItemMod) -> Option<String> {
    let attribute = module.attrs.iter().find(|it| it.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}

fn defined_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        _ => return None,
    };
    Some(name.to_string())
}
