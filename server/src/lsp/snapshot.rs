//! What a request or a check works on: the workspace and the editor at one moment.

use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::{Diagnostic, File, Module, Settings, Severity, Tag};
use tfsense_syntax::{TextRange, TextSize};
use tfsense_workspace::lines::LineIndex;
use tfsense_workspace::{Analysis, View, Workspace, WorkspaceSearch};
use tower_lsp::lsp_types::{self as lsp, Location, Position, Range, Url};

use super::editor::Editor;
use super::{convert, uri};

/// The workspace and the editor at one moment.
pub(super) struct Context {
    pub(super) view: View,
    pub(super) editor: Arc<Editor>,
    /// The request's own document. The URIs of other files are spelled like its URI.
    pub(super) origin: Option<(Arc<Path>, Url)>,
}

/// A [`Context`] with the document that a request is about.
pub(super) struct Snapshot {
    context: Context,
    pub(super) analysis: Analysis,
    /// The live workspace, which may be newer than the view.
    pub(super) workspace: Arc<Workspace>,
}

impl Context {
    pub(super) fn new(view: View, editor: Arc<Editor>) -> Self {
        Self { view, editor, origin: None }
    }

    /// The URI by which the editor knows a file, or would.
    pub(super) fn uri(&self, path: &Path) -> Option<Url> {
        if let Some(buffer) = self.view.buffers().get(path) {
            return Url::parse(&buffer.identity.uri).ok();
        }
        let origin = self.origin.iter().map(|(path, uri)| (&**path, uri));
        let roots = self.editor.roots.iter().map(|root| (&*root.path, &root.uri));
        (origin.chain(roots).filter(|(_, uri)| uri.scheme() == "file"))
            .find_map(|(known_path, known_uri)| uri::spelled_like(path, known_path, known_uri))
            .or_else(|| uri::of_path(path))
    }

    /// A range in any file of the workspace.
    pub(super) fn location(&self, path: &Path, range: TextRange) -> Option<Location> {
        let source = self.view.source(path).ok()?;
        let range = convert::range(source.lines(), range, self.editor.encoding);
        Some(Location { uri: self.uri(path)?, range })
    }

    /// `lines` are those of the diagnostic's own file.
    pub(super) fn diagnostic(&self, lines: &LineIndex, found: &Diagnostic) -> lsp::Diagnostic {
        let capabilities = &self.editor.capabilities;
        let related = found.related.iter().filter(|_| capabilities.related_information);
        let related = related.filter_map(|related| {
            let location = self.location(&related.path, related.range)?;
            Some(lsp::DiagnosticRelatedInformation { location, message: related.message.clone() })
        });
        let tag = found.tag.map(|tag| match tag {
            Tag::Unnecessary => lsp::DiagnosticTag::UNNECESSARY,
            Tag::Deprecated => lsp::DiagnosticTag::DEPRECATED,
        });
        lsp::Diagnostic {
            range: convert::range(lines, found.range, self.editor.encoding),
            severity: Some(match found.severity {
                Severity::Error => lsp::DiagnosticSeverity::ERROR,
                Severity::Warning => lsp::DiagnosticSeverity::WARNING,
                Severity::Information => lsp::DiagnosticSeverity::INFORMATION,
                Severity::Hint => lsp::DiagnosticSeverity::HINT,
            }),
            code: Some(lsp::NumberOrString::String(found.rule.name.to_owned())),
            source: Some("tfsense".to_owned()),
            message: found.message.clone(),
            related_information: Some(related.collect::<Vec<_>>()).filter(|it| !it.is_empty()),
            tags: tag.filter(|tag| capabilities.diagnostic_tags.contains(tag)).map(|tag| vec![tag]),
            ..lsp::Diagnostic::default()
        }
    }
}

impl Snapshot {
    pub(super) fn new(context: Context, analysis: Analysis, workspace: Arc<Workspace>) -> Self {
        Self { context, analysis, workspace }
    }

    pub(super) fn search(&self) -> WorkspaceSearch {
        WorkspaceSearch::new(&self.view, self.module().folder(), self.editor.folders())
    }

    pub(super) fn module(&self) -> &Arc<Module> {
        &self.analysis.module
    }

    pub(super) fn file(&self) -> &Arc<File> {
        &self.analysis.source.file
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.analysis.settings
    }

    /// A position out of range is clamped.
    pub(super) fn offset(&self, position: Position) -> TextSize {
        self.analysis.source.lines().offset(convert::line_column(position), self.editor.encoding)
    }

    pub(super) fn text_range(&self, range: Range) -> TextRange {
        TextRange::empty(self.offset(range.start)).cover_offset(self.offset(range.end))
    }

    pub(super) fn range(&self, range: TextRange) -> Range {
        convert::range(self.analysis.source.lines(), range, self.editor.encoding)
    }

    /// Whether the editor may hold unsaved changes to the file that it would not have sent us.
    pub(super) fn may_miss_changes_in(&self, file: &File) -> bool {
        file.is_json() && !self.editor.is_attached_to_json && self.version(&file.path).is_none()
    }

    /// The editor's version of a file, if it is open.
    pub(super) fn version(&self, path: &Path) -> Option<i32> {
        self.view.buffers().get(path).map(|buffer| buffer.version)
    }
}

impl Deref for Snapshot {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}
