//! The characters of a file that spell its secrets.

use rustc_hash::FxHashSet;
use tfsense_syntax::ast::{Attribute, Body, Expr, ExprKind};
use tfsense_syntax::{TextRange, TextSize};

use super::entries::for_each_secret_entry;
use super::index::is_within;
use super::names::sounds_secret;
use crate::semantics::{Address, BodySchema, Declaration, Module, Part, UseKind, for_each_use};
use crate::{File, Language};

const MASK: char = '*';
/// What stays of text that was not understood, so that its syntax error can still be seen.
const STRUCTURE: &str = "\"'=:,()[]{}";
/// A message quotes nothing that lies further from its range than this many bytes.
const QUOTING_DISTANCE: u32 = 200;
/// Two words that end in this many of the same bytes are taken for one.
const TELLING_BYTES: usize = 6;

/// The literals in a file's secret places, and what may be meant for one in broken text.
#[derive(Default)]
pub struct SecretText {
    /// In order, and apart from each other.
    ranges: Vec<TextRange>,
}

impl SecretText {
    /// `modules` holds the file's module, or all the roots of a var file.
    pub fn of(modules: &[&Module], file: &File) -> Self {
        let mut finder = TextFinder { file, ranges: Vec::new(), bare_words: Vec::new() };
        if file.language == Language::Variables {
            finder.var_file(modules);
        } else if let Some(template) = &file.parse.template {
            finder.template_file(&template.sequences);
        } else {
            modules.iter().for_each(|module| finder.configuration(module));
        }
        let mut ranges = finder.ranges;
        ranges.retain(|range| !range.is_empty());
        ranges.sort_by_key(|range| range.start());
        ranges.dedup_by(|next, kept| {
            let overlaps = next.start() <= kept.end();
            if overlaps {
                *kept = kept.cover(*next);
            }
            overlaps
        });
        Self { ranges }
    }

    pub fn touches(&self, range: TextRange) -> bool {
        self.inside(range).next().is_some()
    }

    /// The text of a range with a `*` for each secret character, so that columns stay as they are.
    pub fn masked(&self, file: &File, range: TextRange) -> String {
        let (mut text, mut done) = (String::new(), range.start());
        for secret in self.inside(range) {
            text += file.slice(TextRange::new(done, secret.start()));
            let characters = file.slice(secret).chars();
            text.extend(characters.map(|it| if matches!(it, '\n' | '\r') { it } else { MASK }));
            done = secret.end();
        }
        text + file.slice(TextRange::new(done, range.end()))
    }

    /// Masks the secret text that a message about a range quotes in backticks. Values need no such
    /// care, as their marks hide them.
    pub(crate) fn redact(&self, file: &File, range: TextRange, message: &mut String) {
        let start = range.start().checked_sub(QUOTING_DISTANCE.into()).unwrap_or_default();
        let line = file.text.get(start.into()..range.start().into()).unwrap_or_default();
        let line = line.rsplit('\n').next().unwrap_or_default();
        let near = TextRange::new(range.start() - TextSize::of(line), range.end());
        if !self.touches(near) {
            return;
        }
        let secrets = self.inside(near).chain(self.inside(range));
        let words: Vec<&str> =
            secrets.flat_map(|it| pieces(file.slice(it))).filter(|it| is_word(it)).collect();
        // An escape at its start may read differently once it is decoded.
        let is_secret = |piece: &str| {
            let end =
                &piece[piece.floor_char_boundary(piece.len().saturating_sub(TELLING_BYTES))..];
            words
                .iter()
                .any(|word| *word == piece || end.len() >= TELLING_BYTES && word.ends_with(end))
        };
        let mask = |piece: &str| match is_secret(piece) {
            true => piece.chars().map(|_| MASK).collect(),
            false => piece.to_owned(),
        };
        let parts = message.split('`').enumerate().map(|(index, part)| match part {
            _ if index % 2 == 0 => part.to_owned(),
            _ if part == file.slice(range) => self.masked(file, range),
            _ => pieces(part).map(mask).collect(),
        });
        *message = parts.collect::<Vec<_>>().join("`");
    }

    /// The secret parts of a range.
    fn inside(&self, range: TextRange) -> impl Iterator<Item = TextRange> {
        let first = self.ranges.partition_point(|secret| secret.end() <= range.start());
        let parts = self.ranges[first..].iter().map_while(move |secret| secret.intersect(range));
        parts.filter(|part| !part.is_empty())
    }
}

struct TextFinder<'f> {
    file: &'f File,
    ranges: Vec<TextRange>,
    /// Names that stand alone in a secret place: loop variables, or strings that lack their quotes.
    bare_words: Vec<TextRange>,
}

/// What is certain in a file with syntax errors.
#[derive(Default)]
struct Outline<'m> {
    /// Attributes that are known and well formed, and the headers of blocks.
    sound: Vec<TextRange>,
    secret_names: FxHashSet<&'m str>,
}

impl TextFinder<'_> {
    fn var_file(&mut self, roots: &[&Module]) {
        let mut outline = Outline::default();
        for attribute in &self.file.parse.body.attributes {
            let mut variables = roots.iter().filter_map(|it| it.variable(&attribute.name.text));
            let is_declared = variables.clone().next().is_some();
            if !is_declared || variables.any(Declaration::is_secret) {
                self.constant(&attribute.value);
            } else {
                for_each_secret_entry(&attribute.value, &mut |value| self.constant(value));
            }
            outline.sound.extend(sound_range(attribute, self.file).filter(|_| is_declared));
        }
        let variables = roots.iter().flat_map(|root| root.variables());
        outline.secret_names.extend(variables.filter(|it| it.is_secret()).map(Declaration::name));
        if !self.file.parse.errors.is_empty() || !self.file.parse.body.blocks.is_empty() {
            self.broken_text(outline);
        }
    }

    /// Plain text has no structure to go by, so all that follows the name of a secret on its line
    /// is hidden. In a sequence that name is a variable's, and only quoted text may be a value.
    fn template_file(&mut self, sequences: &[TextRange]) {
        let (mut offset, mut is_hiding, mut is_quoted) = (TextSize::default(), false, false);
        for piece in pieces(&self.file.text) {
            let range = TextRange::at(offset, TextSize::of(piece));
            let is_code = is_within(sequences, range);
            is_hiding &= piece != "\n";
            is_quoted = is_code && is_quoted != (piece == "\"");
            let is_structure = piece.trim().is_empty() || STRUCTURE.contains(piece);
            let is_hidden = is_hiding && !is_structure && (is_quoted || !is_code);
            self.ranges.extend(is_hidden.then_some(range));
            is_hiding |= sounds_secret(piece);
            offset = range.end();
        }
    }

    fn configuration(&mut self, module: &Module) {
        let places = module.secret_places(self.file);
        if !places.is_empty() {
            self.body(&self.file.parse.body, places);
        }
        if !self.bare_words.is_empty() {
            let mut bound = FxHashSet::default();
            for_each_use(module, self.file, &mut |found| {
                if let UseKind::Bound { name, .. } = found.kind {
                    bound.insert(name);
                }
            });
            self.ranges.extend(self.bare_words.drain(..).filter(|it| !bound.contains(it)));
        }
        // An attribute outside any block has no schema to go by either.
        let mut attributes = self.file.parse.body.attributes.iter();
        if !self.file.parse.errors.is_empty()
            || attributes.any(|it| {
                self.file.top_level_field(&it.name.text).is_none()
                    || !self.file.language.is_terragrunt()
            })
        {
            self.broken_text(Outline::of(module, self.file));
        }
    }

    fn body(&mut self, body: &Body, places: &[TextRange]) {
        let names = body.attributes.iter().map(|attribute| attribute.name.range);
        self.ranges.extend(names.filter(|&name| is_within(places, name)));
        body.attributes.iter().for_each(|attribute| self.expression(&attribute.value, places));
        body.blocks.iter().for_each(|block| self.body(&block.body, places));
    }

    /// References and the names of functions tell nothing, and stay.
    fn expression(&mut self, expr: &Expr, places: &[TextRange]) {
        match &expr.kind {
            _ if !is_within(places, expr.range) => {}
            ExprKind::Variable(_) => self.bare_words.push(expr.range),
            ExprKind::Traversal(base, _) if base.as_keyword().is_some() => {
                return expr.for_each_child(|child| {
                    if !std::ptr::eq(child, &**base) {
                        self.expression(child, places);
                    }
                });
            }
            ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::String(_) | ExprKind::Missing => {
                self.ranges.push(self.content(expr));
            }
            ExprKind::Template(_) => self.template(expr),
            _ => {}
        }
        expr.for_each_child(|child| self.expression(child, places));
    }

    /// Where nothing can be referred to, whatever is not a bracket is the value itself.
    fn constant(&mut self, expr: &Expr) {
        match expr.kind {
            ExprKind::Null => {}
            ExprKind::Tuple(_) | ExprKind::Object(_) => expr.for_each_child(|it| self.constant(it)),
            _ => self.ranges.push(self.content(expr)),
        }
    }

    /// The text around the interpolations.
    fn template(&mut self, template: &Expr) {
        let content = self.content(template);
        let mut start = content.start();
        let mut add_up_to = |end: TextSize, next: TextSize| {
            let gap = TextRange::new(start.min(end), end);
            let text = self.file.slice(gap);
            let closer = if start > content.start() && text.starts_with('}') { "}" } else { "" };
            let opener = if text.ends_with("${") { "${" } else { "" };
            let (from, to) = (gap.start() + TextSize::of(closer), end - TextSize::of(opener));
            self.ranges.push(TextRange::new(from.min(to), to));
            start = next;
        };
        template.for_each_child(|child| add_up_to(child.range.start(), child.range.end()));
        add_up_to(content.end(), content.end());
    }

    /// A literal without its quotes, or without the line that opens its heredoc.
    fn content(&self, expr: &Expr) -> TextRange {
        let text = self.file.slice(expr.range);
        match text.split_inclusive('\n').next().filter(|_| text.starts_with("<<")) {
            Some(opener) => {
                TextRange::new(expr.range.start() + TextSize::of(opener), expr.range.end())
            }
            None => self.file.inside_quotes(expr.range),
        }
    }

    /// Between two sound items, all that follows the name of a secret may be its value.
    fn broken_text(&mut self, mut outline: Outline) {
        let mut sound = std::mem::take(&mut outline.sound);
        sound.sort_by_key(|range| range.start());
        sound.push(TextRange::empty(TextSize::of(&self.file.text)));
        let is_secret = |name: &str| outline.names_secret(name);
        let (mut offset, mut follows_secret) = (TextSize::default(), false);
        for item in sound {
            let gap = TextRange::new(offset.min(item.start()), item.start());
            let (mut is_hiding, mut is_member) = (false, false);
            for piece in pieces(self.file.slice(gap)) {
                let range = TextRange::at(offset, TextSize::of(piece));
                follows_secret &= piece != "\n";
                let is_structure = piece.trim().is_empty() || STRUCTURE.contains(piece);
                self.ranges
                    .extend(((is_hiding || follows_secret) && !is_structure).then_some(range));
                is_hiding |= !is_member && is_secret(piece);
                (offset, is_member) = (range.end(), piece == ".");
            }
            // A secret may end too early, at a quote that is a part of it.
            let text = self.file.slice(item);
            follows_secret = pieces(text).find(|it| is_word(it)).is_some_and(is_secret);
            offset = offset.max(item.end());
        }
    }
}

impl<'m> Outline<'m> {
    fn of(module: &'m Module, file: &'m File) -> Self {
        let mut outline = Self::default();
        for part in module.parts_in(file).filter(|it| file.top_level_field(it.keyword()).is_some())
        {
            match (part.local(), part.block()) {
                (Some(local), _) => outline.sound.extend(sound_range(local, file)),
                (_, Some(block)) => outline.add(file, &block.body, &BodySchema::of(part)),
                (None, None) => {}
            }
            let header = part.top_block();
            outline.sound.extend(header.has_open_brace.then(|| header.header_range()));
            if part.declaration.is_secret() {
                outline.secret_names.insert(part.declaration.name());
                let ty = part.attribute_here("type").filter(|ty| ty.broken);
                outline.secret_names.extend(ty.map(|_| "type"));
            }
        }
        let variables = module.takers().iter().flat_map(|it| it.variables());
        outline.secret_names.extend(variables.filter(|it| it.is_secret()).map(Declaration::name));
        if file.language.top_level().is_none() {
            let mut anything = BodySchema::default();
            anything.open = true;
            outline.add(file, &file.parse.body, &anything);
        }
        // A local value that is broken or lost may be one that goes into a secret.
        if pieces(&file.text).any(|it| outline.names_secret(it)) {
            let locals = module.parts_in(file).filter_map(Part::local);
            let broken = locals.filter(|local| sound_range(local, file).is_none());
            outline.secret_names.extend(broken.map(|local| local.name.text.as_str()));
            let used = file.text.split("local.").skip(1).filter_map(|rest| pieces(rest).next());
            let is_lost =
                |name: &&str| module.declaration(&Address::Local((*name).into())).is_none();
            outline.secret_names.extend(used.filter(is_lost));
        }
        // Any declaration may be one that has lost its `sensitive = true`.
        if file.text.contains("sensitive") || file.text.contains("ephemeral") {
            outline.secret_names.extend(["default", "optional", "sensitive", "value"]);
        }
        outline
    }

    fn names_secret(&self, word: &str) -> bool {
        self.secret_names.contains(word) || sounds_secret(word)
    }

    fn add(&mut self, file: &File, body: &'m Body, schema: &BodySchema<'m>) {
        self.secret_names.extend(schema.secret_names());
        let known = body.attributes.iter().filter(|it| schema.has_name(&it.name.text));
        self.sound.extend(known.filter_map(|attribute| sound_range(attribute, file)));
        for block in body.blocks.iter().filter(|it| schema.has_block(it)) {
            self.sound.extend(block.has_open_brace.then(|| block.header_range()));
            self.add(file, &block.body, &schema.enter(block));
        }
    }
}

fn sound_range(attribute: &Attribute, file: &File) -> Option<TextRange> {
    let is_quoted = file.text[..attribute.name.range.start().into()].ends_with('"');
    let mut errors = file.parse.errors.iter().map(|error| error.range);
    let is_broken = attribute.broken
        || file.is_json() && !is_quoted
        || errors.any(|it| attribute.name.range.intersect(it).is_some());
    (!is_broken).then_some(attribute.range)
}

fn is_word(piece: &str) -> bool {
    piece.starts_with(|it: char| it.is_alphanumeric() || it == '_')
}

/// Splits a text into words and the single characters between them.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let word = text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len());
        let piece;
        (piece, text) = text.split_at(word.max(first.len_utf8()));
        Some(piece)
    })
}
