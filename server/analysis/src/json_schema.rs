//! Tells the JSON parser which keys are blocks and which strings are expressions, from the schemas
//! of Terraform's own blocks and of providers.

use rustc_hash::FxHashMap;
use tfsense_schema::{Block, BlockKind, Field, Role, Shape, Type, did_you_mean, language};
use tfsense_syntax::{JsonKey, JsonSchema, JsonStrings, TextRange, ast};

use crate::Language;

/// The provider's schema of each resource and `provider` block in a file, by the block's range.
pub(crate) type ProviderBlocks<'a> = FxHashMap<TextRange, &'a Block>;

/// The schema of one body in a `.tf.json` file.
#[derive(Clone, Copy)]
pub(crate) struct JsonBody<'a> {
    /// The block that the body belongs to; none for the file itself.
    kind: Option<BlockKind>,
    /// Terraform's own fields here.
    language: Option<&'a Block>,
    /// The fields of the provider, provisioner or backend. In a `dynamic` block, those of its `content`.
    provided: Option<&'a Block>,
    /// The provider's fields in the body around this one.
    outer: Option<&'a Block>,
    /// How an ordinary value is read.
    strings: JsonStrings,
    providers: &'a ProviderBlocks<'a>,
}

impl<'a> JsonBody<'a> {
    pub(crate) fn of_file(language: Language, providers: &'a ProviderBlocks<'a>) -> Self {
        let language = language.top_level();
        let strings = JsonStrings::Template;
        Self { kind: None, language, provided: None, outer: None, strings, providers }
    }

    /// Whether it holds more than Terraform's own fields.
    fn is_open(&self) -> bool {
        self.language.is_none_or(|block| block.open)
    }

    /// The schemas that describe this body, in the order that they claim a name.
    fn schemas(&self) -> impl Iterator<Item = &'a Block> {
        self.language.into_iter().chain(self.provided.filter(|_| self.is_open()))
    }

    fn known_key(&self, field: &Field) -> JsonKey {
        match &field.shape {
            Shape::Block(nested) => JsonKey::Block { labels: nested.labels.len() },
            // JSON has no block syntax for attributes, even where native syntax has.
            Shape::Attribute(attribute) => JsonKey::Attribute(match attribute.role {
                // OpenTofu evaluates a backend's strings, and Terraform has no use for one here.
                Role::Value
                    if self.kind == Some(BlockKind::Backend)
                        && attribute.ty != Type::String
                        && attribute.object.is_none() =>
                {
                    JsonStrings::Template
                }
                Role::Value => self.strings,
                Role::Constant => JsonStrings::Literal,
                _ => JsonStrings::Expression,
            }),
        }
    }

    /// A block that is misspelt, or one level too far in or out, stays a block. It is then reported
    /// as it would be in native syntax.
    fn mistaken_block(&self, name: &str) -> Option<JsonKey> {
        if self.is_open() && self.provided.is_none() {
            return None;
        }
        let fields = || self.schemas().flat_map(|block| &block.fields);
        let misspelt = || {
            let meant = did_you_mean(name, fields().map(|field| field.name.as_str()))?;
            self.schemas().find_map(|block| block.field(meant))
        };
        let inner = fields().filter_map(|field| Some(&field.nested()?.block));
        let misplaced = inner.chain(self.outer).find_map(|block| block.field(name));
        let nested = misplaced.or_else(misspelt)?.nested()?;
        Some(JsonKey::Block { labels: nested.labels.len() })
    }

    fn provided_body(&self, name: &str) -> Option<&'a Block> {
        self.provided?.field(name)?.body()
    }
}

impl JsonSchema for JsonBody<'_> {
    fn key(&self, name: &str) -> JsonKey {
        if let Some(field) = self.schemas().find_map(|block| block.field(name)) {
            return self.known_key(field);
        }
        match self.kind {
            None => self.mistaken_block(name).unwrap_or(JsonKey::Block { labels: 0 }),
            Some(BlockKind::Locals | BlockKind::Module | BlockKind::Variables) => {
                JsonKey::Attribute(self.strings)
            }
            Some(BlockKind::RequiredProviders) => {
                JsonKey::Attribute(JsonStrings::LiteralExcept("configuration_aliases"))
            }
            _ if BlockKind::of(name) == BlockKind::Dynamic => self.known_key(language::dynamic()),
            _ => self.mistaken_block(name).unwrap_or(JsonKey::Unknown(self.strings)),
        }
    }

    fn enter(&self, block: &ast::Block) -> Self {
        let name = block.name.text.as_str();
        let label = block.labels.first().map_or("", |label| label.text.as_str());
        let language = self.language.and_then(|block| block.field(name)?.body());
        let kind = BlockKind::of(name);
        let (kind, language, provided) = match (kind, language) {
            (BlockKind::Dynamic, None) if !block.labels.is_empty() => {
                (kind, language::dynamic().body(), self.provided_body(label))
            }
            (_, None) => (BlockKind::Other, None, self.provided_body(name)),
            (BlockKind::Escape, _) => return Self { language: None, ..*self },
            (BlockKind::Content, _) => (kind, language, self.provided),
            (BlockKind::Provisioner | BlockKind::Backend, _) => {
                (kind, language, language::labelled_body(kind, label))
            }
            _ => (kind, language, self.providers.get(&block.range).copied()),
        };
        let strings = match kind {
            // Terraform reads its settings before it can evaluate anything.
            BlockKind::Terraform => JsonStrings::Literal,
            BlockKind::Encryption => JsonStrings::Template,
            _ => self.strings,
        };
        let outer = if kind == BlockKind::Content { self.outer } else { self.provided };
        Self { kind: Some(kind), language, provided, outer, strings, providers: self.providers }
    }
}
