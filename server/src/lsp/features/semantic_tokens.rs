//! `textDocument/semanticTokens/full`

use tfsense_analysis::ide::{self, Token, TokenKind};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{
    self as lsp, Position, SemanticToken, SemanticTokenModifier as Modifier,
    SemanticTokenType as Type,
};

use crate::lsp::snapshot::Snapshot;

/// Only the protocol's own types, which every theme has colours for.
const TYPES: [(TokenKind, Type); 8] = [
    (TokenKind::Keyword, Type::KEYWORD),
    (TokenKind::Namespace, Type::NAMESPACE),
    (TokenKind::Type, Type::TYPE),
    (TokenKind::Variable, Type::VARIABLE),
    (TokenKind::Parameter, Type::PARAMETER),
    (TokenKind::Property, Type::PROPERTY),
    (TokenKind::Block, Type::STRUCT),
    (TokenKind::Function, Type::FUNCTION),
];

/// In the order of the bits in [`modifiers`].
const MODIFIERS: [Modifier; 3] =
    [Modifier::DECLARATION, Modifier::DEPRECATED, Modifier::DEFAULT_LIBRARY];

pub(super) fn capability() -> lsp::SemanticTokensServerCapabilities {
    let legend = lsp::SemanticTokensLegend {
        token_types: TYPES.map(|(_, name)| name).into(),
        token_modifiers: MODIFIERS.into(),
    };
    let full = Some(lsp::SemanticTokensFullOptions::Bool(true));
    lsp::SemanticTokensOptions { legend, full, ..Default::default() }.into()
}

pub(in crate::lsp) fn semantic_tokens(
    snapshot: &Snapshot,
) -> Result<Option<lsp::SemanticTokensResult>> {
    let mut previous = Position::default();
    let tokens = ide::semantic_tokens(snapshot.module(), snapshot.file());
    let data = tokens.iter().filter_map(|token| {
        let token_type = TYPES.iter().position(|(kind, _)| *kind == token.kind)? as u32;
        let lsp::Range { start, end } = snapshot.range(token.range);
        let from = std::mem::replace(&mut previous, start);
        Some(SemanticToken {
            delta_line: start.line - from.line,
            delta_start: start.character - if start.line == from.line { from.character } else { 0 },
            length: end.character - start.character,
            token_type,
            token_modifiers_bitset: modifiers(token),
        })
    });
    Ok(Some(lsp::SemanticTokens { result_id: None, data: data.collect() }.into()))
}

fn modifiers(token: &Token) -> u32 {
    u32::from(token.is_declaration)
        | u32::from(token.is_deprecated) << 1
        | u32::from(token.is_builtin) << 2
}
