//! Applies a file's safe fixes in memory, for the editor and the command line alike.

use std::sync::Arc;

use ropey::Rope;
use tfsense_analysis::{File, ide};

use crate::analysis::Analysis;
use crate::buffer::{Buffer, Identity};
use crate::view::View;

/// A fix can uncover another, but only as deep as blocks nest.
const MAX_ROUNDS: usize = 10;

impl View {
    /// The text after all safe fixes, and how many they were. None if there are none.
    pub fn apply_safe_fixes(&self, analysis: &Analysis) -> Option<(String, usize)> {
        if !analysis.source.strays.is_empty() {
            return None;
        }
        let mut analysis = analysis.clone();
        let mut total = 0;
        for _ in 0..MAX_ROUNDS {
            let file = &analysis.source.file;
            let (edits, count) =
                ide::safe_fixes(&analysis.module, file, &analysis.diagnostics(&[]));
            if count == 0 {
                break;
            }
            total += count;
            let text = ide::apply_edits(&file.text, &edits);
            analysis = self.with_text(file, &text).analyse(&file.path).ok()?;
        }
        (total > 0).then(|| (analysis.source.file.text.clone(), total))
    }

    /// A view of its own, in which the file has another text.
    fn with_text(&self, file: &File, text: &str) -> Self {
        let open = self.buffers().get(&file.path).map(|buffer| buffer.identity.clone());
        let identity = open.unwrap_or_else(|| {
            let (path, kind) = (file.path.clone(), file.language);
            Arc::new(Identity { uri: String::new(), path, target: None, kind, is_detached: false })
        });
        let buffer = Arc::new(Buffer::new(identity, 0, Rope::from_str(text)));
        Self { revision: self.revision.with(|it| Arc::make_mut(&mut it.buffers).insert(buffer)) }
    }
}
