//! The only way in which a report gets at the text of a file.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use tfsense_analysis::{File, SecretText};
use tfsense_syntax::TextRange;
use tfsense_workspace::View;

/// Works out a file's secrets when it is first quoted.
pub(in crate::cli) struct Excerpts<'v> {
    view: &'v View,
    secrets: RefCell<FxHashMap<Arc<Path>, Option<SecretText>>>,
}

impl<'v> Excerpts<'v> {
    pub(in crate::cli) fn new(view: &'v View) -> Self {
        Self { view, secrets: RefCell::default() }
    }

    /// The text with its secrets masked. None for a data file, of which any part may be a secret.
    pub(super) fn text(&self, file: &File, range: TextRange) -> Option<String> {
        let mut secrets = self.secrets.borrow_mut();
        let secrets = secrets.entry(Arc::clone(&file.path)).or_insert_with(|| {
            let analysis = self.view.analyse_fully(&file.path).ok()?;
            (!analysis.is_data()).then(|| analysis.secret_text())
        });
        Some(secrets.as_ref()?.masked(file, range))
    }
}
