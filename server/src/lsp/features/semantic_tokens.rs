//! `textDocument/semanticTokens/full`

use tfsense_analysis::ide::{self, Token, TokenKind};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{
    self as lsp, Position, SemanticToken, SemanticTokenModifier as Modifier,
    SemanticTokenType as Type,
};

use crate::lsp::editor::Editor;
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

type Applies = fn(&Token) -> bool;
type Legend = (Vec<(TokenKind, Type)>, Vec<(Applies, Modifier)>);

const MODIFIERS: [(Applies, Modifier); 3] = [
    (|token| token.is_declaration, Modifier::DECLARATION),
    (|token| token.is_deprecated, Modifier::DEPRECATED),
    (|token| token.is_builtin, Modifier::DEFAULT_LIBRARY),
];

/// Those that the editor knows. A token names them by their place in these lists.
fn legend(editor: &Editor) -> Legend {
    let known = &editor.capabilities;
    (
        TYPES.into_iter().filter(|(_, name)| known.token_types.allows(name)).collect(),
        MODIFIERS.into_iter().filter(|(_, name)| known.token_modifiers.allows(name)).collect(),
    )
}

pub(super) fn capability(editor: &Editor) -> lsp::SemanticTokensServerCapabilities {
    let (types, modifiers) = legend(editor);
    let legend = lsp::SemanticTokensLegend {
        token_types: types.into_iter().map(|(_, name)| name).collect(),
        token_modifiers: modifiers.into_iter().map(|(_, name)| name).collect(),
    };
    let full = Some(lsp::SemanticTokensFullOptions::Bool(true));
    lsp::SemanticTokensOptions { legend, full, ..Default::default() }.into()
}

pub(in crate::lsp) fn semantic_tokens(
    snapshot: &Snapshot,
) -> Result<Option<lsp::SemanticTokensResult>> {
    let (types, modifiers) = legend(&snapshot.editor);
    let mut previous = Position::default();
    let tokens = ide::semantic_tokens(snapshot.module(), snapshot.file());
    let data = tokens.iter().filter_map(|token| {
        let token_type = types.iter().position(|(kind, _)| *kind == token.kind)? as u32;
        let lsp::Range { start, end } = snapshot.range(token.range);
        let from = std::mem::replace(&mut previous, start);
        Some(SemanticToken {
            delta_line: start.line - from.line,
            delta_start: start.character - if start.line == from.line { from.character } else { 0 },
            length: end.character - start.character,
            token_type,
            token_modifiers_bitset: modifiers
                .iter()
                .rfold(0, |bits, (applies, _)| bits << 1 | u32::from(applies(token))),
        })
    });
    Ok(Some(lsp::SemanticTokens { result_id: None, data: data.collect() }.into()))
}
