//! `textDocument/codeAction`

use tfsense_analysis::ide::{self, Change, Fix};
use tfsense_analysis::{Diagnostic, stop_if_cancelled};
use tfsense_workspace::Fixed;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{self as lsp, CodeAction, CodeActionKind, Range};

use super::edits::workspace_edit;
use super::refactorings;
use crate::lsp::editor::Editor;
use crate::lsp::snapshot::Snapshot;

const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.tfsense");
/// A selection can hold any number, and a menu cannot.
const MAX_DIAGNOSTICS: usize = 50;

/// An editor that takes no literals takes only commands, which cannot hold an edit.
pub(super) fn capability(editor: &Editor) -> Option<lsp::CodeActionProviderCapability> {
    let fixes = [CodeActionKind::QUICKFIX, CodeActionKind::SOURCE_FIX_ALL, FIX_ALL];
    let kinds = fixes.into_iter().chain(refactorings::kinds()).collect();
    let options = lsp::CodeActionOptions {
        code_action_kinds: Some(kinds),
        resolve_provider: Some(true),
        ..Default::default()
    };
    editor.capabilities.action_literals.then(|| options.into())
}

pub(in crate::lsp) fn code_actions(
    snapshot: &Snapshot,
    range: Range,
    context: &lsp::CodeActionContext,
) -> Result<Option<lsp::CodeActionResponse>> {
    let capabilities = &snapshot.editor.capabilities;
    if !capabilities.action_literals {
        return Ok(Some(Vec::new()));
    }
    let is_asked_for = |kind: &CodeActionKind| {
        let covers = |wanted: &CodeActionKind| {
            let rest = kind.as_str().strip_prefix(wanted.as_str());
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        context.only.iter().flatten().any(covers)
    };
    let mut actions = Vec::new();
    if context.only.is_none() || is_asked_for(&CodeActionKind::QUICKFIX) {
        actions = quick_fixes(snapshot, range, &context.diagnostics)?;
    }
    // Unless the editor asks for it, "fix all" is offered only beside a safe fix.
    let has_safe_fix = actions.iter().any(|action| action.is_preferred == Some(true));
    if is_asked_for(&FIX_ALL) || context.only.is_none() && has_safe_fix {
        actions.extend(fix_all(snapshot)?);
    }
    let is_wanted = |kind: &CodeActionKind| context.only.is_none() || is_asked_for(kind);
    if refactorings::kinds().any(|kind| is_wanted(&kind)) {
        let is_automatic = context.trigger_kind == Some(lsp::CodeActionTriggerKind::AUTOMATIC);
        actions.extend(refactorings::actions(snapshot, range, is_automatic, is_wanted));
    }
    if !capabilities.preferred_actions {
        actions.iter_mut().for_each(|action| action.is_preferred = None);
    }
    Ok(Some(actions.into_iter().map(Into::into).collect()))
}

/// For the diagnostics in the range, and those that the editor lists: Neovim lists the line's.
fn quick_fixes(
    snapshot: &Snapshot,
    range: Range,
    listed: &[lsp::Diagnostic],
) -> Result<Vec<CodeAction>> {
    let range = snapshot.text_range(range);
    let is_wanted = |found: &&Diagnostic| {
        let is_it = |it: &lsp::Diagnostic| {
            matches!(&it.code, Some(lsp::NumberOrString::String(code)) if code == found.rule.name)
                && snapshot.text_range(it.range) == found.range
        };
        found.range.intersect(range).is_some() || listed.iter().any(is_it)
    };
    let search = snapshot.search();
    let (mut fixing, mut ignoring) = (Vec::new(), Vec::new());
    let analysis = snapshot.view.analyse_fully(&snapshot.analysis.source.file.path);
    let analysis = analysis.as_ref().unwrap_or(&snapshot.analysis);
    for found in analysis
        .diagnostics(&snapshot.view.runs(analysis))
        .iter()
        .filter(is_wanted)
        .take(MAX_DIAGNOSTICS)
    {
        stop_if_cancelled();
        let shown = snapshot.diagnostic(snapshot.analysis.source.lines(), found);
        let add = |actions: &mut Vec<CodeAction>, fix: Fix| -> Result<()> {
            if fix.changes.iter().any(|change| snapshot.may_miss_changes_in(&change.file)) {
                return Ok(());
            }
            let action = action(snapshot, fix, CodeActionKind::QUICKFIX)?;
            match actions.iter_mut().find(|other| other.edit == action.edit) {
                Some(same) => same.diagnostics.get_or_insert_default().push(shown.clone()),
                None => {
                    actions.push(CodeAction { diagnostics: Some(vec![shown.clone()]), ..action })
                }
            }
            Ok(())
        };
        for fix in ide::fixes(snapshot.module(), snapshot.file(), found, &search) {
            add(&mut fixing, fix)?;
        }
        for fix in ide::ignore_fixes(snapshot.file(), found) {
            add(&mut ignoring, fix)?;
        }
    }
    fixing.append(&mut ignoring);
    Ok(fixing)
}

fn fix_all(snapshot: &Snapshot) -> Result<Option<CodeAction>> {
    let mut fixed = snapshot.view.apply_safe_fixes(std::slice::from_ref(&snapshot.analysis));
    let Some(Fixed { file, text, .. }) = fixed.pop() else { return Ok(None) };
    let changes = vec![Change { edits: ide::difference(&file.text, &text), file }];
    let fix = Fix { title: "Apply all safe fixes in this file".to_owned(), safe: true, changes };
    action(snapshot, fix, FIX_ALL).map(Some)
}

/// Editors apply a preferred fix without showing the menu, so that is how a safe one is marked.
fn action(snapshot: &Snapshot, fix: Fix, kind: CodeActionKind) -> Result<CodeAction> {
    let edits = fix.changes.iter().flat_map(|change| {
        change.edits.iter().map(|edit| (&*change.file, edit.range, edit.text.as_str()))
    });
    // Editors ask for actions as the user types, and show no message for this error.
    let edit = workspace_edit(snapshot, edits).map_err(|_| Error::content_modified())?;
    Ok(CodeAction {
        edit: Some(edit),
        title: fix.title,
        kind: Some(kind),
        is_preferred: Some(fix.safe),
        ..CodeAction::default()
    })
}
