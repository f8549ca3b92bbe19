//! What a body may hold. This is the one place that pairs blocks with their schemas.

use tfsense_schema::{Block, BlockKind, Field, language};
use tfsense_syntax::ast;

use super::{BlockExt, Module, Part, ProviderUse, ResourceSchema, field_name};

#[derive(Clone, Default)]
pub struct BodySchema<'m> {
    /// Terraform's own fields here: the meta-arguments of a resource, or all of a `variable`.
    pub language: Option<&'m Block>,
    /// The fields of the provider, provisioner or backend.
    pub provided: Option<&'m Block>,
    /// The resource that `provided` is a part of.
    pub resource: Option<ResourceSchema<'m>>,
    /// The module whose variables a module call or a test's `variables` block sets.
    pub inputs: Option<&'m Module>,
    /// In a run, the module whose variables its `variables` block sets.
    tested: Option<&'m Module>,
    /// The names of the nested blocks that lead here, `dynamic` and `content` aside.
    pub path: Vec<&'m str>,
    /// It may hold names that we do not know.
    pub open: bool,
    pub allows_dynamic: bool,
    /// In a `dynamic` block, the schema of its `content`.
    content: Option<Box<BodySchema<'m>>>,
}

impl<'m> BodySchema<'m> {
    /// The schema of a part's own body.
    pub fn of(part: Part<'m>) -> Self {
        let declaration = part.declaration;
        let language = language_block(part);
        let resource = declaration.schema();
        let child = declaration.interface().map(|child| &**child);
        let inputs =
            child.filter(|_| matches!(part.kind(), BlockKind::Module | BlockKind::Variables));
        Self {
            language,
            provided: resource.map(|schema| &schema.resource.block),
            resource,
            inputs,
            tested: child.filter(|_| declaration.is_run()),
            path: Vec::new(),
            open: resource.is_none() && inputs.is_none() && language.is_none_or(|block| block.open),
            allows_dynamic: declaration.provider_name().is_some()
                || matches!(
                    part.kind(),
                    BlockKind::Resource | BlockKind::Data | BlockKind::Ephemeral
                ),
            content: None,
        }
    }

    /// The schema of a block in this body.
    pub fn enter(&self, block: &'m ast::Block) -> Self {
        let name = block.name.text.as_str();
        match (block.kind(), &self.content) {
            (BlockKind::Content, Some(content)) => (**content).clone(),
            (BlockKind::Dynamic, _) if self.allows_dynamic => Self {
                language: language::dynamic().body(),
                path: self.path.clone(),
                content: Some(Box::new(self.enter_provided(field_name(block)))),
                ..Self::default()
            },
            // The escaping block holds the fields whose names clash with meta-arguments.
            (BlockKind::Escape, _) if self.language_field(name).is_some() => {
                Self { language: None, ..self.clone() }
            }
            _ => match self.language_field(name).and_then(Field::nested) {
                Some(nested) => self.enter_language(block, &nested.block),
                None => self.enter_provided(name),
            },
        }
    }

    pub fn language_field(&self, name: &str) -> Option<&'m Field> {
        self.language?.field(name)
    }

    pub fn provided_field(&self, name: &str) -> Option<&'m Field> {
        self.provided?.field(name)
    }

    /// A meta-argument wins over a provider's field of the same name.
    pub fn field(&self, name: &str) -> Option<&'m Field> {
        self.language_field(name).or_else(|| self.provided_field(name))
    }

    pub fn fields(&self) -> impl Iterator<Item = &'m Field> + use<'m> {
        self.provided.into_iter().chain(self.language).flat_map(|block| &block.fields)
    }

    /// The provider whose schema has the field; None for Terraform's own.
    pub fn provider_of(&self, field: &Field) -> Option<&'m ProviderUse> {
        let is_own = self.language_field(&field.name).is_some_and(|own| std::ptr::eq(own, field));
        self.resource.filter(|_| !is_own).map(|resource| resource.provider)
    }

    /// Whether this is the body of a `dynamic` block.
    pub fn is_dynamic(&self) -> bool {
        self.content.is_some()
    }

    fn enter_language(&self, block: &'m ast::Block, language: &'m Block) -> Self {
        let name = block.name.text.as_str();
        let kind = block.kind();
        let provided = block.labels.first().and_then(|it| language::labelled_body(kind, &it.text));
        // Terraform reads its own settings before it can expand anything.
        let is_setting = matches!(kind, BlockKind::Backend | BlockKind::ProviderMeta);
        let inputs = self.tested.filter(|_| kind == BlockKind::Variables);
        Self {
            language: Some(language),
            provided,
            inputs,
            path: self.path_to(name),
            open: language.open && provided.is_none() && inputs.is_none(),
            allows_dynamic: language.open && !is_setting && kind != BlockKind::Variables,
            ..Self::default()
        }
    }

    fn enter_provided(&self, name: &'m str) -> Self {
        let provided = self.provided_field(name).and_then(Field::body);
        Self {
            provided,
            resource: self.resource,
            path: self.path_to(name),
            open: provided.is_none_or(|block| block.open),
            allows_dynamic: self.allows_dynamic || provided.is_none(),
            ..Self::default()
        }
    }

    /// The names that lead to a field of this body.
    pub(crate) fn path_to<'n>(&self, name: &'n str) -> Vec<&'n str>
    where
        'm: 'n,
    {
        self.path.iter().copied().chain([name]).collect()
    }
}

/// Terraform's own fields for a part's body.
pub(super) fn language_block(part: Part) -> Option<&'static Block> {
    let top = part.file.top_level_field(part.top_block().name.text.as_str())?.body()?;
    if part.is_in_check() { top.field(BlockKind::Data.keyword())?.body() } else { Some(top) }
}
