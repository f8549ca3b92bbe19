//! Draws typed trees compactly.

use tfsense_syntax::Parse;
use tfsense_syntax::ast::*;

fn join<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(" ")
}

/// Attributes, then blocks, then bare names. `!` marks a broken attribute, and `…` an incomplete body.
pub(crate) fn body(body: &Body) -> String {
    let attributes = body.attributes.iter().map(|attribute| {
        let mark = if attribute.broken { "!" } else { "" };
        format!("{}{mark}={}", attribute.name.text, expression(&attribute.value))
    });
    let blocks = body.blocks.iter().map(|block| {
        let labels: String = block.labels.iter().map(|label| format!(":{}", label.text)).collect();
        format!("{}{labels}{{{}}}", block.name.text, self::body(&block.body))
    });
    let names = body.bare_names.iter().map(|name| format!("{}?", name.text));
    join(
        attributes.chain(blocks).chain(names).chain(body.incomplete.then(|| "…".into())),
        |item| item,
    )
}

pub(crate) fn expression(shown: &Expr) -> String {
    match &shown.kind {
        ExprKind::Missing => "∅".into(),
        ExprKind::Null => "null".into(),
        ExprKind::Bool(truth) => truth.to_string(),
        ExprKind::Number(text) | ExprKind::Variable(text) => text.to_string(),
        ExprKind::String(text) => format!("{text:?}"),
        ExprKind::Template(parts) => template(parts),
        ExprKind::Traversal(base, steps) => {
            expression(base) + &steps.iter().map(step).collect::<String>()
        }
        ExprKind::Call(call) => {
            let dots = if call.expands_last { "..." } else { "" };
            format!("{}({}{dots})", call.name.text, join(&call.arguments, expression))
        }
        ExprKind::Tuple(elements) => format!("[{}]", join(elements, expression)),
        ExprKind::Object(items) => {
            format!(
                "{{{}}}",
                join(items, |item| format!(
                    "{}={}",
                    expression(&item.key),
                    expression(&item.value)
                ))
            )
        }
        ExprKind::For(each) => {
            let key = join(&each.key, |key| expression(key) + "=>");
            let dots = if each.groups { "..." } else { "" };
            let condition =
                join(&each.condition, |condition| format!(" if {}", expression(condition)));
            format!("({} {key}{}{dots}{condition})", head(&each.head), expression(&each.value))
        }
        ExprKind::Unary(operator, operand) => format!("({operator:?} {})", expression(operand)),
        ExprKind::Binary(binary) => {
            format!("({:?} {})", binary.operator, join([&binary.left, &binary.right], expression))
        }
        ExprKind::Conditional(choice) => {
            format!(
                "(? {})",
                join([&choice.condition, &choice.then, &choice.otherwise], expression)
            )
        }
        ExprKind::Parenthesized(inner) => format!("({})", expression(inner)),
    }
}

fn head(head: &LoopHead) -> String {
    let names = join(head.key.iter().chain([&head.value]), |name| name.text.to_string());
    format!("for {names} in {}", expression(&head.collection))
}

fn step(step: &Step) -> String {
    match &step.kind {
        StepKind::Attribute(name) => format!(".{}", name.text),
        StepKind::Index(key) => format!("[{}]", expression(key)),
        StepKind::LegacyIndex(key) => format!(".{}", expression(key)),
        StepKind::Splat => "[*]".into(),
        StepKind::LegacySplat => ".*".into(),
    }
}

fn template(parts: &[TemplatePart]) -> String {
    let part = |part: &TemplatePart| match part {
        TemplatePart::Text(text) => format!("{text:?}"),
        TemplatePart::Interpolation(inner) => expression(inner),
        TemplatePart::If(choice) => {
            format!(
                "(if {} {} {})",
                expression(&choice.condition),
                template(&choice.then),
                template(&choice.otherwise)
            )
        }
        TemplatePart::For(each) => format!("({} {})", head(&each.head), template(&each.body)),
    };
    format!("<{}>", join(parts, part))
}

/// Each error as its line, the text that it blames, and its message.
pub(crate) fn errors(text: &str, parse: &Parse) -> Vec<String> {
    let show = |error: &tfsense_syntax::SyntaxError| {
        let line = text[..error.range.start().into()].matches('\n').count() + 1;
        format!("{line} «{}» {}", &text[error.range], error.message)
    };
    parse.errors.iter().map(show).collect()
}
