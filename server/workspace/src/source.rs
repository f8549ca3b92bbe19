//! A parsed file with its line index.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use tfsense_analysis::{File, Language, Module};
use tfsense_syntax::TextSize;

use crate::file_system::{FileSystem, ReadError};
use crate::lines::LineIndex;

pub struct Source {
    pub file: Arc<File>,
    /// Where the text has U+FFFD for a byte that is not UTF-8. It must then never be written back.
    pub(crate) strays: Vec<TextSize>,
    is_saved: bool,
    lines: OnceLock<LineIndex>,
    for_terragrunt: OnceLock<Arc<Source>>,
}

impl Source {
    pub(crate) fn read(
        file_system: &dyn FileSystem,
        path: &Path,
        kind: Language,
    ) -> Result<Arc<Self>, ReadError> {
        let (text, strays) = decode(file_system.read_bytes(path)?)?;
        let file = Arc::new(File::new(path.into(), kind, text));
        Ok(Self::of(file, strays, true))
    }

    /// An empty source for a file that was not read.
    pub fn empty(path: &Path) -> Arc<Self> {
        Self::new(path, Language::Other, String::new(), true)
    }

    pub(crate) fn new(path: &Path, kind: Language, text: String, is_saved: bool) -> Arc<Self> {
        let file = Arc::new(File::new(path.into(), kind, text));
        Self::of(file, Vec::new(), is_saved)
    }

    fn of(file: Arc<File>, strays: Vec<TextSize>, is_saved: bool) -> Arc<Self> {
        Arc::new(Self {
            file,
            strays,
            is_saved,
            lines: OnceLock::new(),
            for_terragrunt: OnceLock::new(),
        })
    }

    /// The same text, as a file that a unit includes or reads.
    pub(crate) fn as_terragrunt(&self) -> Arc<Self> {
        let file =
            || File::new(self.file.path.clone(), Language::Terragrunt, self.file.text.clone());
        self.for_terragrunt
            .get_or_init(|| Self::of(file().into(), self.strays.clone(), self.is_saved))
            .clone()
    }

    /// With the module's own copy of the file, in which a JSON file has its providers' blocks.
    pub(crate) fn as_read_by(self: Arc<Self>, module: &Module) -> Arc<Self> {
        match module.file(&self.file.path) {
            Some(own) if !Arc::ptr_eq(own, &self.file) && own.text == self.file.text => {
                Self::of(own.clone(), self.strays.clone(), self.is_saved)
            }
            _ => self,
        }
    }

    pub fn lines(&self) -> &LineIndex {
        let index = if self.is_saved { LineIndex::of_saved } else { LineIndex::new };
        self.lines.get_or_init(|| index(&self.file.text))
    }
}

/// One character for each stray byte keeps the columns of an editor that reads Latin-1.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<(String, Vec<TextSize>), ReadError> {
    let error = match String::from_utf8(bytes) {
        Ok(text) => return Ok((text, Vec::new())),
        // UTF-16, or no text at all.
        Err(error) if error.as_bytes().contains(&0) => return Err(ReadError::not_utf8(&error)),
        Err(error) => error,
    };
    let (mut text, mut strays) = (String::new(), Vec::new());
    for chunk in error.as_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        for _ in chunk.invalid() {
            strays.push(TextSize::of(&text));
            text.push(char::REPLACEMENT_CHARACTER);
        }
    }
    Ok((text, strays))
}
