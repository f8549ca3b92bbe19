//! The outline of a file, and its declarations for a search across files.

use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Block, Body, Expr, ExprKind};

use crate::semantics::{Address, BlockExt};
use crate::{File, Language, Module, SecretText};

/// Editors' JSON readers refuse deep nesting, and nobody reads an outline that far.
const MAX_DEPTH: usize = 16;
/// Each takes several kilobytes on its way to the editor, so a huge file shows its upper levels only.
const MAX_SYMBOLS: usize = 10_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Symbol {
    /// Never blank.
    pub name: String,
    pub kind: SymbolKind,
    pub range: TextRange,
    /// Inside `range`.
    pub name_range: TextRange,
    pub children: Vec<Symbol>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SymbolKind {
    Resource,
    DataSource,
    Variable,
    Local,
    Output,
    Module,
    Provider,
    Block,
    Attribute,
    Key,
}

/// Blocks, attributes and the keys of object literals, in source order. What is written inside a
/// secret is left out.
pub fn document_symbols(module: &Module, file: &File) -> Vec<Symbol> {
    let kind = if file.language == Language::Variables {
        SymbolKind::Variable
    } else {
        SymbolKind::Attribute
    };
    let mut symbols = in_body(&file.parse.body, kind, 0);
    let depth = affordable_depth(&symbols);
    cut_below(&mut symbols, depth);
    drop_secrets(&mut symbols, &SecretText::of(&[module], file));
    symbols
}

/// How many levels below the top fit within the limit.
fn affordable_depth(symbols: &[Symbol]) -> usize {
    let (mut level, mut count) = (Vec::from_iter(symbols), symbols.len());
    let fits = |_: &usize| {
        level = level.iter().flat_map(|symbol| &symbol.children).collect();
        count += level.len();
        count <= MAX_SYMBOLS
    };
    (0..MAX_DEPTH).take_while(fits).count()
}

fn cut_below(symbols: &mut [Symbol], depth: usize) {
    for symbol in symbols {
        match depth.checked_sub(1) {
            Some(depth) => cut_below(&mut symbol.children, depth),
            None => symbol.children = Vec::new(),
        }
    }
}

fn drop_secrets(symbols: &mut Vec<Symbol>, secrets: &SecretText) {
    symbols.retain(|symbol| !secrets.touches(symbol.name_range));
    symbols.iter_mut().for_each(|symbol| drop_secrets(&mut symbol.children, secrets));
}

/// What a file declares, each named as a reference spells it: `var.region`.
pub fn declared_symbols(file: &File) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for block in file.parse.body.blocks.iter().filter(|_| file.language == Language::Module) {
        if block.kind() == BlockKind::Locals {
            symbols.extend(block.body.attributes.iter().map(|local| {
                let name = Address::Local(local.name.text.clone()).to_string();
                Symbol::new(name, SymbolKind::Local, local.range, local.name.range)
            }));
        } else if let Some(address) = Address::of_block(file, block) {
            let name = match address {
                Address::Output(_) | Address::Check(_) | Address::Provider(_) => {
                    format!("{}.{address}", block.name.text)
                }
                _ => address.to_string(),
            };
            symbols.push(Symbol::new(
                name,
                top_level_kind(block),
                block.range,
                block.header_range(),
            ));
        }
    }
    symbols
}

/// How well a symbol's name fits a query, the best being lowest. The letters of each word of the
/// query must come in order, whatever their case.
pub fn symbol_rank(name: &str, query: &str) -> Option<usize> {
    let name = name.to_lowercase();
    let rank = |word: &str| {
        let mut letters = name.chars();
        if name == word || name.rsplit('.').next() == Some(word) {
            Some(0)
        } else if name.starts_with(word) || name.split(['.', '_']).any(|it| it.starts_with(word)) {
            Some(1)
        } else if name.contains(word) {
            Some(2)
        } else {
            word.chars().all(|wanted| letters.any(|letter| letter == wanted)).then_some(3)
        }
    };
    query.to_lowercase().split_whitespace().map(rank).sum()
}

impl Symbol {
    fn new(name: String, kind: SymbolKind, range: TextRange, name_range: TextRange) -> Self {
        let name = if name.trim().is_empty() { tfsense_syntax::quote(&name) } else { name };
        Self { name, kind, range: range.cover(name_range), name_range, children: Vec::new() }
    }
}

fn in_body(body: &Body, attribute_kind: SymbolKind, depth: usize) -> Vec<Symbol> {
    if depth == MAX_DEPTH {
        return Vec::new();
    }
    let attributes = body.attributes.iter().map(|it| Symbol {
        children: in_value(&it.value, depth + 1),
        ..Symbol::new(it.name.text.to_string(), attribute_kind, it.range, it.name.range)
    });
    let blocks = body.blocks.iter().map(|block| {
        let labels = block.labels.iter().map(|label| tfsense_syntax::quote(&label.text));
        let name = labels.fold(block.name.text.to_string(), |name, label| name + " " + &label);
        let kind = if depth == 0 { top_level_kind(block) } else { SymbolKind::Block };
        let holds_locals = depth == 0 && block.kind() == BlockKind::Locals;
        let inner = if holds_locals { SymbolKind::Local } else { SymbolKind::Attribute };
        Symbol {
            children: in_body(&block.body, inner, depth + 1),
            ..Symbol::new(name, kind, block.range, block.header_range())
        }
    });
    let mut symbols: Vec<Symbol> = attributes.chain(blocks).collect();
    symbols.sort_by_key(|symbol| symbol.range.start());
    symbols
}

fn in_value(value: &Expr, depth: usize) -> Vec<Symbol> {
    let items = match &value.without_parentheses().kind {
        ExprKind::Object(items) if depth < MAX_DEPTH => items,
        _ => return Vec::new(),
    };
    let named = items.iter().filter_map(|item| Some((item.key.as_string()?, item)));
    named
        .map(|(name, item)| Symbol {
            children: in_value(&item.value, depth + 1),
            ..Symbol::new(name.to_string(), SymbolKind::Key, item.value.range, item.key.range)
        })
        .collect()
}

fn top_level_kind(block: &Block) -> SymbolKind {
    match block.kind() {
        BlockKind::Resource | BlockKind::Ephemeral | BlockKind::Action => SymbolKind::Resource,
        BlockKind::Data => SymbolKind::DataSource,
        BlockKind::Variable => SymbolKind::Variable,
        BlockKind::Output => SymbolKind::Output,
        BlockKind::Module => SymbolKind::Module,
        BlockKind::Provider => SymbolKind::Provider,
        _ => SymbolKind::Block,
    }
}
