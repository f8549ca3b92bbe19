//! What the editor has declared that it understands. Nothing else may be sent to it.
//!
//! Each entry is read on its own, so one that is unknown or of the wrong type costs no other.

use serde::de::DeserializeOwned;
use serde_json::Value;
use tower_lsp::lsp_types::{
    CompletionItemKind, CompletionItemTag, DiagnosticTag, FoldingRangeKind, MarkupKind,
    PositionEncodingKind, ResourceOperationKind, SemanticTokenModifier, SemanticTokenType,
    SymbolKind,
};

/// How many kinds of completion items, and of symbols, the protocol's first version has.
const FIRST_KINDS: u8 = 18;

#[derive(Clone, Default)]
pub(super) struct Capabilities {
    pub(super) encodings: Vec<PositionEncodingKind>,
    pub(super) progress: bool,
    pub(super) configuration: bool,
    pub(super) registers_watchers: bool,
    pub(super) versioned_edits: bool,
    pub(super) creates_files: bool,
    pub(super) refreshes_hints: bool,
    pub(super) refreshes_lenses: bool,

    /// It must also let us say when to ask again, or a change in one file would not show in another.
    pub(super) pulls_diagnostics: bool,
    pub(super) diagnostic_versions: bool,
    pub(super) related_information: bool,
    pub(super) diagnostic_tags: Vec<DiagnosticTag>,

    pub(super) markdown_in_hovers: bool,
    pub(super) markdown_in_completions: bool,
    pub(super) markdown_in_signatures: bool,
    pub(super) snippets: bool,
    pub(super) completion_kinds: Vec<CompletionItemKind>,
    pub(super) completion_tags: Vec<CompletionItemTag>,
    pub(super) deprecated_completions: bool,
    pub(super) active_parameter_per_signature: bool,

    pub(super) definition_links: bool,
    pub(super) declaration_links: bool,
    pub(super) prepares_rename: bool,
    pub(super) nested_symbols: bool,
    pub(super) document_symbol_kinds: Vec<SymbolKind>,
    pub(super) workspace_symbol_kinds: Vec<SymbolKind>,
    pub(super) fold_kinds: Limit<FoldingRangeKind>,
    pub(super) token_types: Limit<SemanticTokenType>,
    pub(super) token_modifiers: Limit<SemanticTokenModifier>,

    pub(super) action_literals: bool,
    pub(super) preferred_actions: bool,
    pub(super) disabled_actions: bool,
    pub(super) resolves_actions: bool,
}

/// For values that are as old as their request, so that only a list rules any of them out.
#[derive(Clone)]
pub(super) struct Limit<T>(Option<Vec<T>>);

impl<T> Default for Limit<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Limit<T> {
    pub(super) fn allows(&self, value: &T) -> bool {
        self.0.as_ref().is_none_or(|listed| listed.contains(value))
    }
}

impl Capabilities {
    pub(super) fn new(declared: &Value) -> Self {
        let (workspace, document) = (&declared["workspace"], &declared["textDocument"]);
        let (edit, diagnostics) = (&workspace["workspaceEdit"], &document["publishDiagnostics"]);
        let (completion, action) = (&document["completion"], &document["codeAction"]);
        let (item, tokens) = (&completion["completionItem"], &document["semanticTokens"]);
        let signature = &document["signatureHelp"]["signatureInformation"];
        let symbols = &document["documentSymbol"];
        Self {
            encodings: list(&declared["general"]["positionEncodings"]),
            progress: declared["window"]["workDoneProgress"] == true,
            configuration: workspace["configuration"] == true,
            registers_watchers: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
            versioned_edits: edit["documentChanges"] == true,
            creates_files: edit["documentChanges"] == true
                && list(&edit["resourceOperations"]).contains(&ResourceOperationKind::Create),
            refreshes_hints: workspace["inlayHint"]["refreshSupport"] == true,
            refreshes_lenses: workspace["codeLens"]["refreshSupport"] == true,

            // Editors built on the same library as we are have the name in the singular.
            pulls_diagnostics: document["diagnostic"].is_object()
                && ["diagnostics", "diagnostic"]
                    .iter()
                    .any(|name| workspace[name]["refreshSupport"] == true),
            diagnostic_versions: diagnostics["versionSupport"] == true,
            related_information: diagnostics["relatedInformation"] == true,
            diagnostic_tags: list(&diagnostics["tagSupport"]["valueSet"]),

            markdown_in_hovers: prefers_markdown(&document["hover"]["contentFormat"]),
            markdown_in_completions: prefers_markdown(&item["documentationFormat"]),
            markdown_in_signatures: prefers_markdown(&signature["documentationFormat"]),
            snippets: item["snippetSupport"] == true,
            completion_kinds: kinds(&completion["completionItemKind"]["valueSet"]),
            completion_tags: list(&item["tagSupport"]["valueSet"]),
            deprecated_completions: item["deprecatedSupport"] == true,
            active_parameter_per_signature: signature["activeParameterSupport"] == true,

            definition_links: document["definition"]["linkSupport"] == true,
            declaration_links: document["declaration"]["linkSupport"] == true,
            prepares_rename: document["rename"]["prepareSupport"] == true,
            nested_symbols: symbols["hierarchicalDocumentSymbolSupport"] == true,
            document_symbol_kinds: kinds(&symbols["symbolKind"]["valueSet"]),
            workspace_symbol_kinds: kinds(&workspace["symbol"]["symbolKind"]["valueSet"]),
            fold_kinds: limit(&document["foldingRange"]["foldingRangeKind"]["valueSet"]),
            token_types: limit(&tokens["tokenTypes"]),
            token_modifiers: limit(&tokens["tokenModifiers"]),

            action_literals: action["codeActionLiteralSupport"].is_object(),
            preferred_actions: action["isPreferredSupport"] == true,
            disabled_actions: action["disabledSupport"] == true,
            resolves_actions: action["dataSupport"] == true
                && list(&action["resolveSupport"]["properties"]).contains(&"edit".to_owned()),
        }
    }
}

/// The items that we know.
fn list<T: DeserializeOwned>(declared: &Value) -> Vec<T> {
    declared.as_array().into_iter().flatten().filter_map(|it| T::deserialize(it).ok()).collect()
}

fn limit<T: DeserializeOwned>(declared: &Value) -> Limit<T> {
    Limit(declared.is_array().then(|| list(declared)))
}

fn kinds<T: DeserializeOwned>(declared: &Value) -> Vec<T> {
    limit(declared).0.unwrap_or_else(|| list(&(1..=FIRST_KINDS).collect()))
}

fn prefers_markdown(formats: &Value) -> bool {
    list(formats).first() == Some(&MarkupKind::Markdown)
}
