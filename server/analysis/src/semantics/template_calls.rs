//! Which files the calls of `templatefile` may read. It goes by the form of their paths and
//! evaluates nothing, so that a whole project can be asked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use globset::GlobBuilder;
use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Body, Expr, ExprKind, StepKind, TemplatePart};

use super::{BodyExt, builtin_name, resolve_local_source};
use crate::{File, Language};

const FUNCTION: &str = "templatefile";
const MAX_SPELLINGS: usize = 32;
/// How many expressions are looked at for one path. It also ends a cycle of local values.
const MAX_STEPS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TemplateCall {
    pub range: TextRange,
    pub paths: Vec<TemplatePath>,
    /// It reads one file whatever the values are, and that is the only one of `paths`.
    pub is_fixed: bool,
}

/// A file that a module may read as a template, or a pattern for such files.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct TemplatePath {
    /// The module's folder.
    reader: Arc<Path>,
    /// The file, or the folder that `glob` starts in.
    pub fixed: PathBuf,
    glob: Option<String>,
}

impl TemplateCall {
    /// Whether a text is worth parsing for calls.
    pub fn may_be_in(text: &str) -> bool {
        text.contains(FUNCTION)
    }

    /// `module` gives all the files of its module, and is asked only if a path names a value.
    pub fn all_in<'f>(file: &'f File, module: &'f dyn Fn() -> &'f [Arc<File>]) -> Vec<Self> {
        let Some(folder) = file.path.parent().filter(|_| Self::may_be_in(&file.text)) else {
            return Vec::new();
        };
        let mut finder = Finder {
            module,
            folder: folder.into(),
            loops: Vec::new(),
            steps: 0,
            calls: Vec::new(),
        };
        finder.body(&file.parse.body);
        finder.calls
    }

    pub fn may_read(&self, file: &Path) -> bool {
        self.paths.iter().any(|path| path.claims(file))
    }
}

impl TemplatePath {
    pub fn is_exact(&self) -> bool {
        self.glob.is_none()
    }

    /// Whether it makes a template of the file. A pattern that says little leaves a file the
    /// language of its name, and so does any path for the configuration of the module itself.
    pub fn claims(&self, file: &Path) -> bool {
        let Ok(inside) = file.strip_prefix(&self.fixed) else { return false };
        let language = Language::of(file);
        let is_own_configuration = file.parent() == Some(&self.reader)
            && !matches!(language, None | Some(Language::Template | Language::Other));
        let Some(glob) = &self.glob else { return file == self.fixed && !is_own_configuration };
        let is_telling = !self.reader.starts_with(&self.fixed) || !glob.ends_with('*');
        let matches = || {
            let glob = GlobBuilder::new(glob).literal_separator(true).build();
            glob.is_ok_and(|it| it.compile_matcher().is_match(inside))
        };
        (is_telling || language == Some(Language::Template))
            && !is_own_configuration
            && !Language::is_ignored(file)
            && matches()
    }

    /// None if nothing is known of where it starts.
    fn of(reader: &Arc<Path>, spelling: &[Bit]) -> Option<Self> {
        let (bits, is_anchored) = match spelling {
            [Bit::Folder, rest @ ..] => (rest, true),
            [] | [Bit::Unknown, ..] => return None,
            all => (all, false),
        };
        let (mut fixed, mut glob) = (String::new(), None::<String>);
        for bit in bits {
            let pattern = match (bit, &glob) {
                (Bit::Folder, _) => return None,
                (Bit::Text(text), None) => {
                    fixed += text;
                    continue;
                }
                (Bit::Text(text), Some(_)) => globset::escape(text),
                (Bit::Glob(pattern), _) => (*pattern).to_owned(),
                (Bit::Unknown, Some(so_far)) if so_far.ends_with('*') => continue,
                (Bit::Unknown, _) => "*".to_owned(),
            };
            let name_start = fixed.rfind('/').map_or(0, |slash| slash + 1);
            *glob.get_or_insert_with(|| globset::escape(&fixed.split_off(name_start))) += &pattern;
        }
        let is_inside = match is_anchored {
            true => fixed.starts_with('/'),
            false => !fixed.starts_with(['/', '~']) && !fixed.contains(':'),
        };
        let fixed = resolve_local_source(reader, &fixed);
        (is_inside && (glob.is_some() || fixed != **reader)).then(|| Self {
            reader: Arc::clone(reader),
            fixed,
            glob,
        })
    }
}

/// A part of a path.
#[derive(Clone, Copy)]
enum Bit<'f> {
    /// The module's folder. It stands for the root's too, which is right in a root.
    Folder,
    Text(&'f str),
    Glob(&'f str),
    /// Taken for a part of one name.
    Unknown,
}

/// Each way in which a string may be made up.
type Spellings<'f> = Vec<Vec<Bit<'f>>>;

fn only(bit: Bit) -> Spellings {
    vec![vec![bit]]
}

fn joined<'f>(parts: impl IntoIterator<Item = Spellings<'f>>) -> Spellings<'f> {
    parts.into_iter().fold(vec![Vec::new()], |starts, ends| {
        let ends =
            if starts.len() * ends.len() > MAX_SPELLINGS { only(Bit::Unknown) } else { ends };
        let pairs = starts.iter().flat_map(|start| ends.iter().map(move |end| (start, end)));
        pairs.map(|(start, end)| [&start[..], end].concat()).collect()
    })
}

struct Finder<'f> {
    module: &'f dyn Fn() -> &'f [Arc<File>],
    folder: Arc<Path>,
    /// `each` and the loop variables in scope, with the collections that they go through.
    loops: Vec<(&'f str, &'f Expr)>,
    steps: usize,
    calls: Vec<TemplateCall>,
}

impl<'f> Finder<'f> {
    fn body(&mut self, body: &'f Body) {
        let depth = self.loops.len();
        let for_each = body.attribute("for_each").filter(|_| depth == 0);
        self.loops.extend(for_each.map(|it| ("each", &it.value)));
        body.attributes.iter().for_each(|attribute| self.expression(&attribute.value));
        body.blocks.iter().for_each(|block| self.body(&block.body));
        self.loops.truncate(depth);
    }

    fn expression(&mut self, expr: &'f Expr) {
        let depth = self.loops.len();
        match &expr.kind {
            ExprKind::For(each) => self.loops.push((&each.head.value.text, &each.head.collection)),
            ExprKind::Call(call) if builtin_name(&call.name) == FUNCTION => {
                self.steps = 0;
                let spellings = call.arguments.first().map(|it| self.text(it)).unwrap_or_default();
                let paths = spellings.iter().filter_map(|it| TemplatePath::of(&self.folder, it));
                let paths: Vec<_> = paths.collect();
                let is_fixed = spellings.len() == 1 && paths.iter().any(TemplatePath::is_exact);
                self.calls.push(TemplateCall { range: expr.range, paths, is_fixed });
            }
            _ => {}
        }
        expr.for_each_child(|child| self.expression(child));
        self.loops.truncate(depth);
    }

    fn text(&mut self, expr: &'f Expr) -> Spellings<'f> {
        self.steps += 1;
        let expr = expr.without_parentheses();
        let spellings = match &expr.kind {
            _ if self.steps > MAX_STEPS => None,
            ExprKind::Null => Some(Vec::new()),
            ExprKind::String(text) => Some(only(Bit::Text(text))),
            ExprKind::Template(parts) => Some(joined(parts.iter().map(|part| match part {
                TemplatePart::Text(text) => only(Bit::Text(text)),
                TemplatePart::Interpolation(inner) => self.text(inner),
                TemplatePart::If(_) | TemplatePart::For(_) => only(Bit::Unknown),
            }))),
            ExprKind::Conditional(choice) => Some(self.any_of([&choice.then, &choice.otherwise])),
            ExprKind::Call(call) => self.result(builtin_name(&call.name), &call.arguments),
            ExprKind::Variable(name) => self.element_named(name),
            _ => named_value(expr).and_then(|(root, name)| self.named(root, name)),
        };
        spellings.filter(|it| it.len() <= MAX_SPELLINGS).unwrap_or_else(|| only(Bit::Unknown))
    }

    fn any_of(&mut self, choices: impl IntoIterator<Item = &'f Expr>) -> Spellings<'f> {
        choices.into_iter().flat_map(|it| self.text(it)).collect()
    }

    fn result(&mut self, function: &str, arguments: &'f [Expr]) -> Option<Spellings<'f>> {
        Some(match (function, arguments) {
            ("abspath" | "coalesce" | "pathexpand" | "try", _) => self.any_of(arguments),
            ("format", [format, values @ ..]) => {
                let texts = format.as_string()?.split("%s").map(|it| only(Bit::Text(it)));
                let values = values.iter().map(|it| self.text(it)).chain([only(Bit::Text(""))]);
                let parts: Vec<_> = texts.zip(values).flat_map(<[_; 2]>::from).collect();
                let verbs = format.as_string()?.matches('%').count();
                (parts.len() == 2 * (verbs + 1)).then(|| joined(parts))?
            }
            ("join", [separator, Expr { kind: ExprKind::Tuple(parts), .. }]) => {
                let separator = only(Bit::Text(separator.as_string()?));
                joined(parts.iter().flat_map(|it| [separator.clone(), self.text(it)]).skip(1))
            }
            _ => return None,
        })
    }

    fn named(&mut self, root: &str, name: &str) -> Option<Spellings<'f>> {
        match (root, name) {
            ("path", _) => Some(only(Bit::Folder)),
            ("each", "key" | "value") => self.element_named(root),
            ("local", _) => Some(self.text(self.local(name)?)),
            ("var", _) => {
                let mut blocks = self.blocks(BlockKind::Variable);
                let block =
                    blocks.find(|it| it.labels.first().is_some_and(|it| it.text == name))?;
                Some(
                    [self.text(&block.body.attribute("default")?.value), only(Bit::Unknown)]
                        .concat(),
                )
            }
            _ => None,
        }
    }

    fn element_named(&mut self, name: &str) -> Option<Spellings<'f>> {
        let (_, collection) = *self.loops.iter().rfind(|(bound, _)| *bound == name)?;
        self.element_of(collection)
    }

    fn element_of(&mut self, collection: &'f Expr) -> Option<Spellings<'f>> {
        self.steps += 1;
        let collection = collection.without_parentheses();
        match &collection.kind {
            _ if self.steps > MAX_STEPS => None,
            ExprKind::Tuple(elements) => Some(self.any_of(elements)),
            ExprKind::Call(call) => match (builtin_name(&call.name), &call.arguments[..]) {
                ("fileset", [_, pattern]) => Some(only(Bit::Glob(pattern.as_string()?))),
                ("sort" | "tolist" | "toset", [inner]) => self.element_of(inner),
                _ => None,
            },
            _ => {
                let (_, name) = named_value(collection).filter(|(root, _)| *root == "local")?;
                self.element_of(self.local(name)?)
            }
        }
    }

    fn local(&self, name: &str) -> Option<&'f Expr> {
        self.blocks(BlockKind::Locals).find_map(|it| Some(&it.body.attribute(name)?.value))
    }

    fn blocks(
        &self,
        kind: BlockKind,
    ) -> impl Iterator<Item = &'f tfsense_syntax::ast::Block> + use<'f> {
        (self.module)().iter().flat_map(move |file| file.parse.body.blocks_of(kind))
    }
}

/// The two names of `local.name`.
fn named_value(expr: &Expr) -> Option<(&str, &str)> {
    let ExprKind::Traversal(root, steps) = &expr.kind else { return None };
    match &steps[..] {
        [step] => match &step.kind {
            StepKind::Attribute(name) => Some((root.as_keyword()?, &name.text)),
            _ => None,
        },
        _ => None,
    }
}
