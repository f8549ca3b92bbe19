//! The lossless tree: every byte of a file, in tokens and nodes.

use std::cmp::Reverse;

use rowan::{GreenNode, GreenNodeBuilder, GreenToken};

use crate::lexer::{Lexer, Token};

pub type SyntaxNode = rowan::SyntaxNode<Hcl>;
pub type SyntaxToken = rowan::SyntaxToken<Hcl>;

macro_rules! syntax_kinds {
    ($($(#[$doc:meta])* $kind:ident,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum SyntaxKind {
            $($(#[$doc])* $kind,)*
        }

        const KINDS: &[SyntaxKind] = &[$(SyntaxKind::$kind,)*];
    };
}

syntax_kinds! {
    Whitespace,
    Newline,
    /// Without its line end.
    Comment,
    ByteOrderMark,
    Identifier,
    Number,
    OpenBrace,
    CloseBrace,
    OpenBracket,
    CloseBracket,
    OpenParen,
    CloseParen,
    OpenQuote,
    CloseQuote,
    /// `<<EOT` with its line end.
    OpenHeredoc,
    /// The line of the closing marker, without its line end.
    CloseHeredoc,
    /// `${` or `${~`
    OpenInterpolation,
    /// `%{` or `%{~`
    OpenDirective,
    /// The `}` or `~}` of an interpolation or directive.
    CloseSequence,
    /// Literal text of a string or heredoc, a line at most.
    Text,
    Equals,
    FatArrow,
    Comma,
    Dot,
    Ellipsis,
    Colon,
    DoubleColon,
    Question,
    Bang,
    Plus,
    Minus,
    Star,
    Slash,
    Percent,
    EqualsEquals,
    BangEquals,
    Less,
    LessEquals,
    Greater,
    GreaterEquals,
    AndAnd,
    OrOr,
    /// Text that is no part of the language.
    Unknown,
    /// Never in a tree.
    EndOfFile,
    /// The root. This kind and all after it are nodes.
    File,
    Attribute,
    Block,
    Label,
    /// The braces of a block and what they hold.
    Body,
    /// A number, `true`, `false` or `null`.
    Literal,
    Variable,
    /// Any quoted string or heredoc.
    Template,
    Interpolation,
    /// One `%{ ... }`. The text that it governs is beside it, not in it.
    Directive,
    Traversal,
    Step,
    Call,
    /// With the parentheses.
    Arguments,
    Tuple,
    Object,
    ObjectItem,
    For,
    Unary,
    Binary,
    Conditional,
    Parenthesized,
    /// What was skipped after an error.
    Error,
}

impl From<SyntaxKind> for rowan::SyntaxKind {
    fn from(kind: SyntaxKind) -> Self {
        Self(kind as u16)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hcl {}

impl rowan::Language for Hcl {
    type Kind = SyntaxKind;

    fn kind_from_raw(raw: rowan::SyntaxKind) -> SyntaxKind {
        KINDS[usize::from(raw.0)]
    }

    fn kind_to_raw(kind: SyntaxKind) -> rowan::SyntaxKind {
        kind.into()
    }
}

/// Where the parser found tokens and nodes.
#[derive(Default)]
pub(crate) struct Outline {
    /// In source order. The gaps between them are white space and comments.
    pub(crate) tokens: Vec<Token>,
    /// Each after its children. A node starts and ends with a token.
    pub(crate) nodes: Vec<Token>,
}

impl Outline {
    /// The tokens with the gaps filled in.
    pub(crate) fn all_tokens(&self, text: &str) -> Vec<Token> {
        let mut lexer = Lexer::new(text);
        let mut all = Vec::with_capacity(self.tokens.len() * 2);
        let mut offset = 0;
        let last = Token { kind: SyntaxKind::EndOfFile, start: text.len(), end: text.len() };
        for &token in self.tokens.iter().chain([&last]) {
            while offset < token.start {
                let trivia = lexer.token(offset);
                let end = trivia.end.min(token.start);
                all.push(Token { end, ..trivia });
                offset = end;
            }
            all.push(token);
            offset = token.end;
        }
        all.pop();
        all
    }
}

/// A tree that holds the text and says nothing about it.
pub(crate) fn opaque(text: &str) -> GreenNode {
    GreenNode::new(SyntaxKind::File.into(), [GreenToken::new(SyntaxKind::Text.into(), text).into()])
}

pub(crate) fn build(text: &str, outline: Outline) -> GreenNode {
    let tokens = outline.all_tokens(text);
    let mut nodes = outline.nodes;
    // Reversed first, so that the stable sort puts a parent before a child of the same extent.
    nodes.reverse();
    nodes.sort_by_key(|node| (node.start, Reverse(node.end)));
    let mut nodes = nodes.into_iter().peekable();

    let mut builder = GreenNodeBuilder::new();
    let mut open_ends = Vec::new();
    builder.start_node(SyntaxKind::File.into());
    for token in tokens {
        while let Some(node) = nodes.next_if(|node| node.start <= token.start) {
            builder.start_node(node.kind.into());
            open_ends.push(node.end);
        }
        builder.token(token.kind.into(), &text[token.start..token.end]);
        while open_ends.pop_if(|end| *end <= token.end).is_some() {
            builder.finish_node();
        }
    }
    builder.finish_node();
    builder.finish()
}
