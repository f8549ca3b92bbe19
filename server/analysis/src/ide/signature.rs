//! Signature help: the function whose arguments hold the cursor.

use std::ops::Range;

use tfsense_schema::{Function, Parameter};
use tfsense_syntax::TextSize;
use tfsense_syntax::ast::ExprKind;

use super::cursor::Cursor;
use crate::{File, Language, Module};

pub struct Signature {
    /// `join(separator string, ...lists list(string)) string`
    pub label: String,
    /// In Markdown.
    pub documentation: String,
    pub parameters: Vec<SignatureParameter>,
}

pub struct SignatureParameter {
    /// Its bytes in the label.
    pub range: Range<usize>,
    /// In Markdown; may be empty.
    pub documentation: String,
}

pub struct SignatureHelp {
    pub signature: Signature,
    /// None where the call has more arguments than the function takes.
    pub active_parameter: Option<usize>,
}

pub fn signature_help(module: &Module, file: &File, offset: TextSize) -> Option<SignatureHelp> {
    if file.language.top_level().is_none() && file.language != Language::Template {
        return None;
    }
    let cursor = Cursor::new(module, file, offset);
    let call = cursor.expressions.iter().rev().find_map(|expr| match &expr.kind {
        // A call without parentheses has its empty arguments right at the end of its name.
        ExprKind::Call(call) if call.name.range.end() < call.arguments_range.start() => {
            cursor.is_on(call.arguments_range).then_some(call)
        }
        _ => None,
    })?;
    let function = module.function(&call.name.text)?;
    let (index, fixed) = (cursor.argument_index(call), function.parameters.len());
    let active_parameter =
        if index < fixed { Some(index) } else { function.variadic.as_ref().map(|_| fixed) };
    Some(SignatureHelp { signature: Signature::of(&call.name.text, function), active_parameter })
}

impl Signature {
    pub(crate) fn of(name: &str, function: &Function) -> Self {
        let (mut label, mut parameters) = (format!("{name}("), Vec::new());
        let fixed = function.parameters.iter().map(|parameter| ("", parameter));
        for (dots, parameter) in fixed.chain(function.variadic.iter().map(|it| ("...", it))) {
            let Parameter { name, ty, description, .. } = parameter;
            if !parameters.is_empty() {
                label += ", ";
            }
            let start = label.len();
            label += &format!("{dots}{name} {ty}");
            let documentation = description.clone();
            parameters.push(SignatureParameter { range: start..label.len(), documentation });
        }
        label += &format!(") {}", function.returns);
        Self { label, documentation: function.description.clone(), parameters }
    }
}
