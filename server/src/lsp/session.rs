//! The conversation with the editor outside of documents: its folders, settings and trust.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use rustc_hash::FxHashSet;
use serde_json::{Value, json};
use tfsense_analysis::Settings;
use tfsense_workspace::{Analysis, View, Workspace};
use tower_lsp::Client;
use tower_lsp::lsp_types::notification::Notification;
use tower_lsp::lsp_types::{ConfigurationItem, MessageType, Url};

use super::activity::Activity;
use super::editor::{ATTACHED_TO_JSON, Editor, Trust};
use super::hint_refresh::ShownHints;
use crate::providers::Providers;

const SECTION: &str = "tfsense";
const LONGEST_WAIT_FOR_SETTINGS: Duration = Duration::from_millis(500);

pub(super) struct Session {
    pub(super) client: Client,
    pub(super) workspace: Arc<Workspace>,
    pub(super) providers: Arc<Providers>,
    pub(super) activity: Arc<Activity>,
    /// The files that the user has been told cannot be formatted, until they can be again.
    pub(super) unformattable: Mutex<FxHashSet<Arc<Path>>>,
    /// How many saves the editor has reported.
    pub(super) saves: AtomicUsize,
    /// The files that the latest rename was refused for, as they may have had unsaved changes.
    pub(super) told_to_save: Mutex<BTreeSet<Arc<Path>>>,
    shown_hints: ShownHints,
    editor: Mutex<Arc<Editor>>,
    configuration: Mutex<Configuration>,
    answered: Condvar,
}

#[derive(Default)]
struct Configuration {
    json: Value,
    /// In a workspace of several folders, what the editor has answered for each.
    by_folder: Vec<(PathBuf, Value)>,
    /// Counts updates, so that a slow answer to an earlier question cannot undo a later one.
    generation: u64,
    is_awaited: bool,
    problems: Vec<String>,
    told: Vec<String>,
}

/// The open files have been checked after a change.
enum DidSettle {}

impl Notification for DidSettle {
    type Params = Value;
    const METHOD: &str = "tfsense/didSettle";
}

impl Session {
    pub(super) fn new(
        client: Client,
        workspace: Arc<Workspace>,
        providers: Arc<Providers>,
    ) -> Self {
        Self {
            client,
            workspace,
            providers,
            activity: Arc::default(),
            unformattable: Mutex::default(),
            saves: AtomicUsize::new(0),
            told_to_save: Mutex::default(),
            shown_hints: ShownHints::default(),
            editor: Mutex::default(),
            configuration: Mutex::default(),
            answered: Condvar::new(),
        }
    }

    pub(super) fn editor(&self) -> Arc<Editor> {
        self.editor.lock().clone()
    }

    pub(super) fn update_editor(&self, change: impl FnOnce(&mut Editor)) {
        change(Arc::make_mut(&mut self.editor.lock()));
        let editor = self.editor();
        let providers = &self.providers;
        providers.set_editor_folders(editor.folders());
        providers.set_restricted(editor.trust == Trust::Withheld);
        if editor.trust == Trust::Granted {
            editor.roots.iter().for_each(|root| providers.trust(&root.path));
        }
        // Patterns are relative to the folders.
        self.check_again();
    }

    /// Has every file checked again, as after a change of settings.
    pub(super) fn check_again(&self) {
        self.apply(&mut self.configuration.lock());
    }

    /// An editor that opens one JSON file with us is attached to them, whatever it has declared.
    pub(super) fn note_opened(&self, uri: &Url) {
        if uri.path().ends_with(".json") {
            Arc::make_mut(&mut self.editor.lock()).is_attached_to_json = true;
        }
    }

    /// Takes settings from the editor, in our section or bare, and says whether there were any.
    pub(super) fn configure(&self, json: &Value) -> bool {
        let is_wrapped = json.get(SECTION).is_some_and(|inner| !inner.is_null());
        let json = if is_wrapped { &json[SECTION] } else { json };
        let has_settings = is_wrapped
            || json.as_object().is_some_and(|it| it.keys().any(|key| Settings::has_key(key)));
        if has_settings {
            self.replace_settings(&mut self.configuration.lock(), json.clone(), Vec::new());
        }
        has_settings
    }

    fn replace_settings(
        &self,
        configuration: &mut Configuration,
        mut json: Value,
        mut by_folder: Vec<(PathBuf, Value)>,
    ) {
        // Helix has one table for settings and initialization options.
        for json in by_folder.iter_mut().map(|(_, it)| it).chain([&mut json]) {
            json.as_object_mut().and_then(|keys| keys.remove(ATTACHED_TO_JSON));
        }
        by_folder.retain(|(_, own)| *own != json);
        configuration.generation += 1;
        if (&configuration.json, &configuration.by_folder) != (&json, &by_folder) {
            (configuration.json, configuration.by_folder) = (json, by_folder);
            self.apply(configuration);
        }
    }

    /// Asks the editor for its settings, if it can be asked.
    pub(super) fn pull_configuration(self: &Arc<Self>) {
        let editor = self.editor();
        if !editor.capabilities.configuration {
            return;
        }
        let mut configuration = self.configuration.lock();
        configuration.generation += 1;
        configuration.is_awaited = true;
        let (session, generation) = (self.clone(), configuration.generation);
        // In a task of its own: the library panics if an answer comes and nobody waits for it.
        tokio::spawn(async move {
            let roots = if editor.roots.len() > 1 { &editor.roots[..] } else { &[] };
            let scopes = [None].into_iter().chain(roots.iter().map(|it| Some(it.uri.clone())));
            let item =
                |scope_uri| ConfigurationItem { scope_uri, section: Some(SECTION.to_owned()) };
            let answer = session.client.configuration(scopes.map(item).collect()).await;
            // An editor answers with an empty object for a section that it does not have.
            let is_set = |json: &Value| json.as_object().is_some_and(|it| !it.is_empty());
            let mut sections = answer.into_iter().flatten().map(|it| Some(it).filter(is_set));
            let mut configuration = session.configuration.lock();
            if configuration.generation == generation {
                let general =
                    sections.next().flatten().unwrap_or_else(|| configuration.json.clone());
                let by_folder = roots.iter().zip(sections);
                let by_folder =
                    by_folder.filter_map(|(root, json)| Some((root.path.clone(), json?)));
                session.replace_settings(&mut configuration, general, by_folder.collect());
                drop(configuration);
                session.announce_settings();
            } else {
                drop(configuration);
            }
            session.configuration.lock().is_awaited = false;
            session.answered.notify_all();
        });
    }

    /// Waits briefly for settings that have been asked for, so that a rule that is off never
    /// flashes up.
    pub(super) fn await_settings(&self) {
        let mut configuration = self.configuration.lock();
        self.answered.wait_while_for(
            &mut configuration,
            |it| it.is_awaited,
            LONGEST_WAIT_FOR_SETTINGS,
        );
        configuration.is_awaited = false;
    }

    /// Says what is newly wrong with the settings, and has what depends on them drawn again.
    pub(super) fn announce_settings(&self) {
        let mut configuration = self.configuration.lock();
        let Configuration { problems, told, .. } = &mut *configuration;
        if problems != told && !problems.is_empty() {
            self.tell(
                MessageType::WARNING,
                format!("In the editor's settings: {}", problems.join(" ")),
            );
        }
        told.clone_from(problems);
        self.refresh_inlay_hints();
        self.refresh_code_lenses();
    }

    /// Our VS Code extension then asks for the status again.
    pub(super) fn announce_settled(&self) {
        if self.editor().is_vs_code {
            let client = self.client.clone();
            tokio::spawn(async move { client.send_notification::<DidSettle>(json!({})).await });
        }
    }

    pub(super) fn tell(&self, kind: MessageType, message: String) {
        log::info!("{message}");
        let client = self.client.clone();
        tokio::spawn(async move { client.show_message(kind, format!("tfsense: {message}")).await });
    }

    pub(super) fn note_hints_shown(&self, view: &View, analysis: &Analysis) {
        if self.editor().capabilities.refreshes_hints {
            self.shown_hints.remember(view, analysis);
            // The workspace may have moved on while they were computed.
            let file = std::slice::from_ref(&analysis.source.file.path);
            self.refresh_outdated_hints(&self.workspace.view(), file);
        }
    }

    pub(super) fn refresh_outdated_hints(&self, view: &View, files: &[Arc<Path>]) {
        if self.shown_hints.take_outdated(view, files) {
            self.refresh_inlay_hints();
        }
    }

    fn refresh_inlay_hints(&self) {
        if self.editor().capabilities.refreshes_hints {
            let client = self.client.clone();
            tokio::spawn(async move { client.inlay_hint_refresh().await });
        }
    }

    fn refresh_code_lenses(&self) {
        if self.editor().capabilities.refreshes_lenses {
            let client = self.client.clone();
            tokio::spawn(async move { client.code_lens_refresh().await });
        }
    }

    fn apply(&self, configuration: &mut Configuration) {
        let read = |json: &Value, folders| Settings::from_editor(&json.to_string(), folders);
        let (general, mut problems) = read(&configuration.json, self.editor().folders());
        let mut by_folder = Vec::new();
        for (folder, json) in &configuration.by_folder {
            let (settings, mut more) = read(json, vec![folder.clone()]);
            more.retain(|problem| !problems.contains(problem));
            problems.append(&mut more);
            by_folder.push((folder.clone(), settings));
        }
        configuration.problems = problems;
        self.workspace.set_editor_settings(general, by_folder);
    }
}
