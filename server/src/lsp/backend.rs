//! The protocol's methods. Those that change state do not await, so they take effect in order.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tfsense_workspace::{Mode, Notice, RealFileSystem, Workspace};
use tokio::runtime::Handle;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{self as lsp, Url};
use tower_lsp::{Client, LanguageServer};

use super::documents::Documents;
use super::editor::{self, Editor, Root, Trust};
use super::project::{self, Changes};
use super::publisher::Publisher;
use super::requests::Requests;
use super::session::Session;
use super::{editor_process, features, file_events, notices, uri};
use crate::paths;
use crate::providers::Providers;

pub(super) struct Backend {
    session: Arc<Session>,
    documents: Arc<Documents>,
    requests: Requests,
    /// The document of the latest completion, whose items are the ones that get resolved.
    last_completed: Mutex<Option<Url>>,
    publisher: Arc<Publisher>,
    changes: Arc<Changes>,
}

impl Backend {
    pub(super) fn new(client: Client, runtime: &Handle) -> Self {
        let (notice_sender, notices) = tokio::sync::mpsc::unbounded_channel();
        let changes = Arc::new(Changes::default());
        let publisher = Arc::new_cyclic(|publisher: &Weak<Publisher>| {
            let (publisher, changes) = (publisher.clone(), changes.clone());
            let listener = move |notice| match notice {
                Notice::Changed => {
                    publisher.upgrade().iter().for_each(Publisher::wake);
                    changes.add(Vec::new());
                }
                Notice::ChangedOnDisk(paths) => changes.add(paths),
                other => drop(notice_sender.send(other)),
            };
            let providers = Arc::new(Providers::default());
            let workspace =
                Workspace::new(Mode::Live, Arc::new(RealFileSystem), providers.clone(), listener);
            Publisher::new(Arc::new(Session::new(client, workspace, providers)), runtime.clone())
        });
        let session = publisher.session.clone();
        runtime.spawn(notices::show(notices, session.clone()));
        let documents = Arc::new(Documents::new(session.workspace.clone()));
        Self {
            requests: Requests::new(session.clone(), documents.clone()),
            session,
            documents,
            last_completed: Mutex::default(),
            publisher,
            changes,
        }
    }

    /// `tfsense/didGrantTrust`
    pub(super) async fn did_grant_trust(&self) {
        self.session.update_editor(|editor| {
            if editor.trust == Trust::Withheld {
                editor.trust = if editor.is_vs_code { Trust::Granted } else { Trust::Unspecified };
            }
        });
    }

    /// `tfsense/didStopPulling`. VS Code drops what it has pulled when a tab closes, though the
    /// document may stay open for minutes.
    pub(super) async fn did_stop_pulling(&self, document: lsp::TextDocumentIdentifier) {
        self.documents
            .identity(&document.uri)
            .into_iter()
            .for_each(|it| self.publisher.push_again(it));
    }

    /// `tfsense/status`
    pub(super) async fn status(
        &self,
        document: lsp::TextDocumentIdentifier,
    ) -> Result<Option<features::Status>> {
        self.requests.on_document(&document.uri, features::status).await
    }

    async fn go_to(
        &self,
        params: lsp::GotoDefinitionParams,
        takes_links: bool,
    ) -> Result<Option<lsp::GotoDefinitionResponse>> {
        let at = params.text_document_position_params;
        self.requests
            .on_document(&at.text_document.uri, move |it| {
                features::definition(it, at.position, takes_links)
            })
            .await
    }

    /// The editor's file events back up our own watcher, which not every file system supports.
    fn reread<'a>(&self, uris: impl IntoIterator<Item = &'a Url>) {
        let files = uris.into_iter().filter_map(uri::to_path);
        self.session
            .workspace
            .reread(&files.map(|it| paths::resolve_folder_of(&it)).collect::<Vec<_>>());
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: lsp::InitializeParams) -> Result<lsp::InitializeResult> {
        // `params::repair` has put all of them here.
        let given = params.initialization_options.unwrap_or_default();
        self.session.update_editor(|editor| *editor = Editor::new(&given));
        self.session.configure(&given["initializationOptions"]);
        let process_id = given["processId"].as_u64().and_then(|id| id.try_into().ok());
        process_id.into_iter().for_each(editor_process::exit_with);
        Ok(lsp::InitializeResult {
            capabilities: capabilities(&self.session.editor()),
            server_info: Some(lsp::ServerInfo {
                name: "tfsense".to_owned(),
                version: Some(env!("CARGO_PKG_VERSION").to_owned()),
            }),
        })
    }

    async fn initialized(&self, _: lsp::InitializedParams) {
        self.session.announce_settings();
        self.session.pull_configuration();
        self.session.activity.note_input();
        file_events::register(&self.session);
        project::start(self.publisher.clone(), self.changes.clone());
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_open(&self, params: lsp::DidOpenTextDocumentParams) {
        self.session.activity.note_input();
        self.session.note_opened(&params.text_document.uri);
        self.documents.open(&params.text_document);
    }

    async fn did_change(&self, params: lsp::DidChangeTextDocumentParams) {
        self.session.activity.note_input();
        self.documents.change(&params, self.session.editor().encoding);
    }

    async fn did_save(&self, params: lsp::DidSaveTextDocumentParams) {
        self.session.saves.fetch_add(1, Ordering::Relaxed);
        self.reread([&params.text_document.uri]);
    }

    async fn did_close(&self, params: lsp::DidCloseTextDocumentParams) {
        let document = self.documents.identity(&params.text_document.uri);
        self.documents.close(&params.text_document.uri);
        document.into_iter().for_each(|it| self.publisher.push_again(it));
    }

    async fn did_change_watched_files(&self, params: lsp::DidChangeWatchedFilesParams) {
        self.reread(params.changes.iter().map(|change| &change.uri));
    }

    async fn did_change_configuration(&self, params: lsp::DidChangeConfigurationParams) {
        if self.session.configure(&params.settings) {
            self.session.announce_settings();
        } else {
            self.session.pull_configuration();
        }
    }

    async fn diagnostic(
        &self,
        params: lsp::DocumentDiagnosticParams,
    ) -> Result<lsp::DocumentDiagnosticReportResult> {
        let items = match self.documents.identity(&params.text_document.uri) {
            Some(document) => self.publisher.pull(document).await,
            // Those of a closed file are pushed.
            None => Vec::new(),
        };
        let report = lsp::RelatedFullDocumentDiagnosticReport {
            related_documents: None,
            full_document_diagnostic_report: lsp::FullDocumentDiagnosticReport {
                result_id: None,
                items,
            },
        };
        Ok(lsp::DocumentDiagnosticReport::Full(report).into())
    }

    async fn completion(
        &self,
        params: lsp::CompletionParams,
    ) -> Result<Option<lsp::CompletionResponse>> {
        let at = params.text_document_position;
        let trigger = params.context.and_then(|context| context.trigger_character);
        *self.last_completed.lock() = Some(at.text_document.uri.clone());
        self.requests
            .on_document(&at.text_document.uri, move |it| {
                features::completion(it, at.position, trigger.as_deref())
            })
            .await
    }

    async fn completion_resolve(&self, item: lsp::CompletionItem) -> Result<lsp::CompletionItem> {
        let Some(uri) = self.last_completed.lock().clone() else { return Ok(item) };
        let unresolved = item.clone();
        let resolved =
            self.requests.on_document(&uri, |it| Ok(features::resolve_completion(it, unresolved)));
        Ok(resolved.await?.unwrap_or(item))
    }

    async fn signature_help(
        &self,
        params: lsp::SignatureHelpParams,
    ) -> Result<Option<lsp::SignatureHelp>> {
        let at = params.text_document_position_params;
        self.requests
            .on_document(&at.text_document.uri, move |it| features::signature(it, at.position))
            .await
    }

    async fn hover(&self, params: lsp::HoverParams) -> Result<Option<lsp::Hover>> {
        let at = params.text_document_position_params;
        self.requests
            .on_document(&at.text_document.uri, move |it| features::hover(it, at.position))
            .await
    }

    async fn goto_definition(
        &self,
        params: lsp::GotoDefinitionParams,
    ) -> Result<Option<lsp::GotoDefinitionResponse>> {
        self.go_to(params, self.session.editor().capabilities.definition_links).await
    }

    /// Terraform does not tell the two apart, but editors bind different keys to them.
    async fn goto_declaration(
        &self,
        params: lsp::GotoDefinitionParams,
    ) -> Result<Option<lsp::GotoDefinitionResponse>> {
        self.go_to(params, self.session.editor().capabilities.declaration_links).await
    }

    async fn references(&self, params: lsp::ReferenceParams) -> Result<Option<Vec<lsp::Location>>> {
        let (at, with_declaration) =
            (params.text_document_position, params.context.include_declaration);
        self.requests
            .on_document(&at.text_document.uri, move |it| {
                features::references(it, at.position, with_declaration)
            })
            .await
    }

    async fn document_highlight(
        &self,
        params: lsp::DocumentHighlightParams,
    ) -> Result<Option<Vec<lsp::DocumentHighlight>>> {
        let at = params.text_document_position_params;
        self.requests
            .on_document(&at.text_document.uri, move |it| features::highlights(it, at.position))
            .await
    }

    async fn prepare_rename(
        &self,
        at: lsp::TextDocumentPositionParams,
    ) -> Result<Option<lsp::PrepareRenameResponse>> {
        self.requests
            .on_document(&at.text_document.uri, move |it| features::prepare_rename(it, at.position))
            .await
    }

    async fn rename(&self, params: lsp::RenameParams) -> Result<Option<lsp::WorkspaceEdit>> {
        let (at, new_name) = (params.text_document_position, params.new_name);
        let session = self.session.clone();
        self.requests
            .on_document(&at.text_document.uri, move |it| {
                features::rename(it, at.position, &new_name, &session)
            })
            .await
    }

    async fn code_action(
        &self,
        params: lsp::CodeActionParams,
    ) -> Result<Option<lsp::CodeActionResponse>> {
        self.requests
            .on_document(&params.text_document.uri, move |it| {
                features::code_actions(it, params.range, &params.context)
            })
            .await
    }

    async fn code_action_resolve(&self, action: lsp::CodeAction) -> Result<lsp::CodeAction> {
        let Some(resolution) = features::Resolution::of(&action) else { return Ok(action) };
        let (uri, unresolved) = (resolution.uri.clone(), action.clone());
        let session = self.session.clone();
        let resolved = self.requests.on_document(&uri, move |it| {
            Ok(Some(features::resolve_refactoring(it, unresolved, &resolution, &session)))
        });
        Ok(resolved.await?.unwrap_or(action))
    }

    async fn code_lens(&self, params: lsp::CodeLensParams) -> Result<Option<Vec<lsp::CodeLens>>> {
        self.requests.on_document(&params.text_document.uri, features::code_lenses).await
    }

    async fn code_lens_resolve(&self, lens: lsp::CodeLens) -> Result<lsp::CodeLens> {
        let Some(uri) = features::document_of_lens(&lens) else { return Ok(lens) };
        let unresolved = lens.clone();
        let resolved = self
            .requests
            .on_document(&uri, |it| Ok(Some(features::resolve_code_lens(it, unresolved))));
        Ok(resolved.await?.unwrap_or(lens))
    }

    async fn will_rename_files(
        &self,
        params: lsp::RenameFilesParams,
    ) -> Result<Option<lsp::WorkspaceEdit>> {
        self.requests.on_workspace(move |it| features::will_rename_files(&it, &params.files)).await
    }

    async fn formatting(
        &self,
        params: lsp::DocumentFormattingParams,
    ) -> Result<Option<Vec<lsp::TextEdit>>> {
        let session = self.session.clone();
        let whole = features::Extent::Document { saves: session.saves.load(Ordering::Relaxed) };
        self.requests
            .on_document(&params.text_document.uri, move |it| features::format(it, whole, &session))
            .await
    }

    async fn range_formatting(
        &self,
        params: lsp::DocumentRangeFormattingParams,
    ) -> Result<Option<Vec<lsp::TextEdit>>> {
        let session = self.session.clone();
        self.requests
            .on_document(&params.text_document.uri, move |it| {
                features::format(it, features::Extent::Range(params.range), &session)
            })
            .await
    }

    async fn document_symbol(
        &self,
        params: lsp::DocumentSymbolParams,
    ) -> Result<Option<lsp::DocumentSymbolResponse>> {
        self.requests.on_document(&params.text_document.uri, features::document_symbols).await
    }

    async fn symbol(
        &self,
        params: lsp::WorkspaceSymbolParams,
    ) -> Result<Option<Vec<lsp::SymbolInformation>>> {
        self.requests.on_workspace(move |it| features::workspace_symbols(&it, &params.query)).await
    }

    async fn folding_range(
        &self,
        params: lsp::FoldingRangeParams,
    ) -> Result<Option<Vec<lsp::FoldingRange>>> {
        self.requests.on_document(&params.text_document.uri, features::folding_ranges).await
    }

    async fn selection_range(
        &self,
        params: lsp::SelectionRangeParams,
    ) -> Result<Option<Vec<lsp::SelectionRange>>> {
        self.requests
            .on_document(&params.text_document.uri, move |it| {
                features::selection_ranges(it, &params.positions)
            })
            .await
    }

    async fn document_link(
        &self,
        params: lsp::DocumentLinkParams,
    ) -> Result<Option<Vec<lsp::DocumentLink>>> {
        self.requests.on_document(&params.text_document.uri, features::links).await
    }

    async fn semantic_tokens_full(
        &self,
        params: lsp::SemanticTokensParams,
    ) -> Result<Option<lsp::SemanticTokensResult>> {
        self.requests.on_document(&params.text_document.uri, features::semantic_tokens).await
    }

    async fn inlay_hint(
        &self,
        params: lsp::InlayHintParams,
    ) -> Result<Option<Vec<lsp::InlayHint>>> {
        let session = self.session.clone();
        self.requests
            .on_document(&params.text_document.uri, move |it| {
                features::inlay_hints(it, &session, params.range)
            })
            .await
    }

    async fn did_change_workspace_folders(&self, params: lsp::DidChangeWorkspaceFoldersParams) {
        let lsp::WorkspaceFoldersChangeEvent { added, removed } = params.event;
        self.session.update_editor(|editor| {
            editor.roots.retain(|root| removed.iter().all(|folder| folder.uri != root.uri));
            editor.roots.extend(added.iter().filter_map(|folder| Root::new(&folder.uri)));
        });
        self.session.pull_configuration();
    }
}

/// Whether a request has a handler here.
pub(super) fn serves(method: &str) -> bool {
    const ON_A_DOCUMENT: &str = "codeAction codeLens completion declaration definition diagnostic \
        documentHighlight documentLink documentSymbol foldingRange formatting hover inlayHint \
        prepareRename rangeFormatting references rename selectionRange semanticTokens/full \
        signatureHelp";
    const OTHERS: &str = "codeAction/resolve codeLens/resolve completionItem/resolve \
        tfsense/status workspace/symbol workspace/willRenameFiles";
    let (names, name) =
        method.strip_prefix("textDocument/").map_or((OTHERS, method), |it| (ON_A_DOCUMENT, it));
    names.split(' ').any(|it| it == name)
}

fn capabilities(editor: &Editor) -> lsp::ServerCapabilities {
    let sync = lsp::TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(lsp::TextDocumentSyncKind::INCREMENTAL),
        save: Some(true.into()),
        ..Default::default()
    };
    let folders = lsp::WorkspaceFoldersServerCapabilities {
        supported: Some(true),
        change_notifications: Some(lsp::OneOf::Left(true)),
    };
    // Closed files are always pushed: Neovim pulls for the workspace only when told to, and then
    // passes over its open files, and VS Code would poll every two seconds.
    let pull =
        lsp::DiagnosticOptions { identifier: Some("open-files".to_owned()), ..Default::default() };
    lsp::ServerCapabilities {
        diagnostic_provider: editor
            .capabilities
            .pulls_diagnostics
            .then_some(lsp::DiagnosticServerCapabilities::Options(pull)),
        position_encoding: Some(editor::encoding_kind(editor.encoding)),
        text_document_sync: Some(sync.into()),
        workspace: Some(lsp::WorkspaceServerCapabilities {
            workspace_folders: Some(folders),
            file_operations: Some(features::file_operations()),
        }),
        ..features::capabilities(editor)
    }
}
