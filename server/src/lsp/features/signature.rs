//! `textDocument/signatureHelp`.

use tfsense_analysis::ide::signature::{SignatureHelp, signature_help};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types as lsp;

use crate::lsp::capabilities::Capabilities;
use crate::lsp::markup;
use crate::lsp::snapshot::Snapshot;

pub(super) fn options() -> lsp::SignatureHelpOptions {
    lsp::SignatureHelpOptions {
        trigger_characters: Some(vec!["(".to_owned(), ",".to_owned()]),
        retrigger_characters: Some(vec![")".to_owned()]),
        ..Default::default()
    }
}

pub(in crate::lsp) fn signature(
    snapshot: &Snapshot,
    position: lsp::Position,
) -> Result<Option<lsp::SignatureHelp>> {
    let found = signature_help(snapshot.module(), snapshot.file(), snapshot.offset(position));
    Ok(found.map(|help| convert(help, &snapshot.editor.capabilities)))
}

fn convert(help: SignatureHelp, capabilities: &Capabilities) -> lsp::SignatureHelp {
    let SignatureHelp { signature, active_parameter } = help;
    let documentation = |text: String| {
        (!text.is_empty()).then(|| markup::documentation(text, capabilities.markdown_in_signatures))
    };
    // Editors take a missing index to mean the first parameter.
    let active_parameter = Some(active_parameter.unwrap_or(signature.parameters.len()) as u32);
    // Every editor takes a parameter's text, and its name and type tell it from the others.
    let parameters = signature.parameters.into_iter().map(|it| lsp::ParameterInformation {
        label: lsp::ParameterLabel::Simple(signature.label[it.range].to_owned()),
        documentation: documentation(it.documentation),
    });
    let information = lsp::SignatureInformation {
        parameters: Some(parameters.collect()),
        documentation: documentation(signature.documentation),
        label: signature.label,
        active_parameter: active_parameter.filter(|_| capabilities.active_parameter_per_signature),
    };
    lsp::SignatureHelp {
        signatures: vec![information],
        active_signature: Some(0),
        active_parameter,
    }
}
