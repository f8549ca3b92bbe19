//! One parsed file, and what its name says about it.

use std::path::Path;
use std::sync::Arc;

use tfsense_schema::Field;
use tfsense_syntax::{Parse, TextRange, TextSize};

use crate::json_schema::{JsonBody, ProviderBlocks};
use crate::language::{Language, file_name, is_json};

pub struct File {
    pub path: Arc<Path>,
    pub language: Language,
    pub text: String,
    pub parse: Parse,
}

impl File {
    pub fn new(path: Arc<Path>, language: Language, text: String) -> Self {
        let parse = match language {
            Language::Variables if is_json(&path) => tfsense_syntax::parse_json_values(&text),
            Language::Template => tfsense_syntax::parse_template(&text),
            _ if is_json(&path) && language.top_level().is_some() => {
                let providers = ProviderBlocks::default();
                tfsense_syntax::parse_json(&text, &JsonBody::of_file(language, &providers))
            }
            _ => tfsense_syntax::parse(&text),
        };
        Self { path, language, text, parse }
    }

    /// A copy of a JSON file in which providers' nested blocks are blocks, if it has any. Its
    /// declarations are the same, in the same order.
    pub(crate) fn with_provider_blocks(&self, providers: &ProviderBlocks) -> Option<Self> {
        let parse =
            tfsense_syntax::parse_json(&self.text, &JsonBody::of_file(self.language, providers));
        (parse.body != self.parse.body).then(|| Self {
            path: Arc::clone(&self.path),
            language: self.language,
            text: self.text.clone(),
            parse,
        })
    }

    /// What its language says of a block or attribute at the top level.
    pub(crate) fn top_level_field(&self, name: &str) -> Option<&'static Field> {
        self.language.top_level()?.field(name)
    }

    pub fn name(&self) -> &str {
        file_name(&self.path)
    }

    /// Whether it only has the name of a Terraform file.
    pub fn is_disguised(&self) -> bool {
        self.disguise().is_some()
    }

    pub fn is_json(&self) -> bool {
        is_json(&self.path) && self.language != Language::Template
    }

    /// Whether it is made of blocks and attributes in HCL's own syntax.
    pub fn is_native(&self) -> bool {
        !is_json(&self.path) && self.language != Language::Template
    }

    pub fn slice(&self, range: TextRange) -> &str {
        self.text.get(std::ops::Range::<usize>::from(range)).unwrap_or_default()
    }

    /// The range without its double quotes, if it has them. Inside a JSON string they are escaped.
    pub(crate) fn inside_quotes(&self, range: TextRange) -> TextRange {
        let text = self.slice(range);
        let quote = if text.starts_with('\\') { "\\\"" } else { "\"" };
        match text.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote)) {
            Some(inside) => {
                TextRange::at(range.start() + TextSize::of(quote), TextSize::of(inside))
            }
            None => range,
        }
    }

    /// Whether its blocks are merged into those of the other files.
    pub(crate) fn is_override(&self) -> bool {
        let stem = self.name_without_json().rsplit_once('.').map_or("", |(stem, _)| stem);
        (stem == "override" || stem.ends_with("_override")) && !self.language.is_terragrunt()
    }

    /// The name of the `.tf` file that OpenTofu reads this one in place of.
    pub(crate) fn shadowed_name(&self) -> Option<String> {
        let stem = self.name_without_json().strip_suffix(".tofu")?;
        Some(format!("{stem}.tf{}", if self.is_json() { ".json" } else { "" }))
    }

    fn name_without_json(&self) -> &str {
        self.name().strip_suffix(".json").unwrap_or(self.name())
    }
}
