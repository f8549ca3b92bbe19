//! The typed tree: what a file says, without its layout.
//!
//! It holds strings decoded, and is the same for native syntax and JSON.

use smol_str::SmolStr;
use text_size::TextRange;

/// The contents of a file or block, each list in source order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Body {
    /// The text between the braces. Without a closing brace it runs to where the next item of an
    /// enclosing body starts, or to the end of the file, so that it holds a cursor on a blank line.
    pub range: TextRange,
    pub attributes: Vec<Attribute>,
    pub blocks: Vec<Block>,
    /// Names alone on their line: attributes or blocks that are still being typed.
    pub bare_names: Vec<Name>,
    /// An item of this very body may be lost or unfinished, or a brace is absent, so nothing can
    /// be called missing from it.
    pub incomplete: bool,
}

impl Body {
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name.text == name)
    }

    pub fn blocks_named<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Block> {
        self.blocks.iter().filter(move |block| block.name.text == name)
    }
}

/// The contents of a file that is one template.
#[derive(Debug, Clone, PartialEq)]
pub struct TemplateFile {
    pub content: Expr,
    /// Each outermost `${ }` and `%{ }` with its braces, in source order. The rest is text.
    pub sequences: Vec<TextRange>,
}

/// An identifier and its place.
#[derive(Debug, Clone, PartialEq)]
pub struct Name {
    pub text: SmolStr,
    pub range: TextRange,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Attribute {
    pub range: TextRange,
    pub name: Name,
    pub value: Expr,
    /// The value holds a syntax error, so it may not be what its author means.
    pub broken: bool,
}

/// A block. A header that has labels but no braces yet is one too.
#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub range: TextRange,
    pub name: Name,
    pub labels: Vec<Label>,
    pub body: Body,
    pub has_open_brace: bool,
    pub has_close_brace: bool,
}

impl Block {
    /// The name and the labels. JSON lists many blocks under one name, so there it is the block's
    /// own key, or failing that its `{`.
    pub fn header_range(&self) -> TextRange {
        let parts = self.labels.iter().map(|label| label.range).chain([self.name.range]);
        let own = parts.filter(|&part| self.range.contains_range(part)).reduce(TextRange::cover);
        let brace = self.has_open_brace.then(|| TextRange::at(self.range.start(), 1.into()));
        own.or(brace).unwrap_or(self.range)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Label {
    pub text: SmolStr,
    /// With the quotes, if it has any.
    pub range: TextRange,
    /// Without the quotes.
    pub text_range: TextRange,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Expr {
    pub range: TextRange,
    pub kind: ExprKind,
}

impl Expr {
    /// The text of a string that has no interpolation or directive.
    pub fn as_string(&self) -> Option<&SmolStr> {
        match &self.kind {
            ExprKind::String(text) => Some(text),
            _ => None,
        }
    }

    /// A bare identifier. As in Terraform, `null`, `true` and `false` count.
    pub fn as_keyword(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Variable(name) => Some(name),
            ExprKind::Null => Some("null"),
            ExprKind::Bool(true) => Some("true"),
            ExprKind::Bool(false) => Some("false"),
            _ => None,
        }
    }

    /// Also without the string around a lone `"${x}"`, which is how JSON writes the expression `x`.
    pub fn without_parentheses(&self) -> &Expr {
        match &self.kind {
            ExprKind::Parenthesized(inner) => inner.without_parentheses(),
            ExprKind::Template(parts) => match &parts[..] {
                [TemplatePart::Interpolation(inner)] => inner.without_parentheses(),
                _ => self,
            },
            _ => self,
        }
    }

    /// Visits the direct subexpressions in source order, through template parts and steps.
    pub fn for_each_child<'a>(&'a self, mut visit: impl FnMut(&'a Expr)) {
        match &self.kind {
            ExprKind::Missing
            | ExprKind::Null
            | ExprKind::Bool(_)
            | ExprKind::Number(_)
            | ExprKind::String(_)
            | ExprKind::Variable(_) => {}
            ExprKind::Template(parts) => visit_parts(parts, &mut visit),
            ExprKind::Traversal(base, steps) => {
                visit(base);
                for step in steps {
                    if let StepKind::Index(key) | StepKind::LegacyIndex(key) = &step.kind {
                        visit(key);
                    }
                }
            }
            ExprKind::Call(call) => call.arguments.iter().for_each(visit),
            ExprKind::Tuple(elements) => elements.iter().for_each(visit),
            ExprKind::Object(items) => {
                items.iter().flat_map(|item| [&item.key, &item.value]).for_each(visit);
            }
            ExprKind::For(each) => {
                visit(&each.head.collection);
                each.key.iter().chain([&each.value]).chain(&each.condition).for_each(visit);
            }
            ExprKind::Unary(_, inner) | ExprKind::Parenthesized(inner) => visit(inner),
            ExprKind::Binary(binary) => [&binary.left, &binary.right].into_iter().for_each(visit),
            ExprKind::Conditional(choice) => {
                [&choice.condition, &choice.then, &choice.otherwise].into_iter().for_each(visit);
            }
        }
    }
}

fn visit_parts<'a>(parts: &'a [TemplatePart], visit: &mut impl FnMut(&'a Expr)) {
    for part in parts {
        match part {
            TemplatePart::Text(_) => {}
            TemplatePart::Interpolation(expression) => visit(expression),
            TemplatePart::If(directive) => {
                visit(&directive.condition);
                visit_parts(&directive.then, visit);
                visit_parts(&directive.otherwise, visit);
            }
            TemplatePart::For(directive) => {
                visit(&directive.head.collection);
                visit_parts(&directive.body, visit);
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum ExprKind {
    /// Absent or unreadable. A syntax error has been reported for it.
    Missing,
    Null,
    Bool(bool),
    /// As written, without a sign.
    Number(SmolStr),
    /// A quoted string or heredoc with no interpolation or directive: escapes decoded, and the
    /// indentation of a `<<-` heredoc removed.
    String(SmolStr),
    /// Any other string or heredoc. A lone `"${x}"` has exactly one part.
    Template(Vec<TemplatePart>),
    /// A bare identifier: the root of a reference, a loop variable or a keyword.
    Variable(SmolStr),
    /// One or more steps from a base that is not itself a traversal.
    Traversal(Box<Expr>, Vec<Step>),
    Call(Box<Call>),
    Tuple(Vec<Expr>),
    Object(Vec<ObjectItem>),
    For(Box<For>),
    Unary(UnaryOperator, Box<Expr>),
    Binary(Box<Binary>),
    Conditional(Box<Conditional>),
    Parenthesized(Box<Expr>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum TemplatePart {
    /// Decoded, with heredoc indentation and the white space that `~` strips removed.
    Text(SmolStr),
    Interpolation(Expr),
    If(Box<TemplateIf>),
    For(Box<TemplateFor>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct TemplateIf {
    pub condition: Expr,
    pub then: Vec<TemplatePart>,
    pub otherwise: Vec<TemplatePart>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct TemplateFor {
    /// From `%{ for` to the end of `%{ endfor }`.
    pub range: TextRange,
    pub head: LoopHead,
    pub body: Vec<TemplatePart>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    /// With the dot or the brackets.
    pub range: TextRange,
    pub kind: StepKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum StepKind {
    /// `.name`. After a dot with no name yet, the name is empty and sits right behind the dot.
    Attribute(Name),
    /// `[key]`
    Index(Expr),
    /// `.0`, holding a number.
    LegacyIndex(Expr),
    /// `[*]`, which applies all the steps after it to each element.
    Splat,
    /// `.*`, which applies only the `.name` and `.0` steps right after it to each element.
    LegacySplat,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    /// A namespaced name is joined without spaces: `provider::google::name_from_id`.
    pub name: Name,
    pub arguments: Vec<Expr>,
    /// The text between the parentheses.
    pub arguments_range: TextRange,
    /// The last argument is followed by `...`.
    pub expands_last: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ObjectItem {
    /// A bare identifier, `null` and `true` included, is a `String` here.
    pub key: Expr,
    /// `Missing` while only the key has been typed.
    pub value: Expr,
}

/// `key, value in collection`
#[derive(Debug, Clone, PartialEq)]
pub struct LoopHead {
    pub key: Option<Name>,
    /// Empty while it is still to be typed.
    pub value: Name,
    pub collection: Expr,
}

#[derive(Debug, Clone, PartialEq)]
pub struct For {
    pub head: LoopHead,
    /// Present exactly in the form with braces.
    pub key: Option<Expr>,
    pub value: Expr,
    /// The value is followed by `...`.
    pub groups: bool,
    pub condition: Option<Expr>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UnaryOperator {
    Negate,
    Not,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Binary {
    pub left: Expr,
    pub operator: BinaryOperator,
    pub right: Expr,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BinaryOperator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Conditional {
    pub condition: Expr,
    pub then: Expr,
    pub otherwise: Expr,
}
