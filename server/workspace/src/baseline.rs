//! The file that lists the findings that a team has accepted.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use tfsense_analysis::Diagnostic;
use tfsense_analysis::checks::Fingerprint;

use crate::background::{Background, Mode, Notice};
use crate::cache::Cache;
use crate::disk::Disk;
use crate::file_system::ReadError;
use crate::paths;

pub const FILE_NAME: &str = ".tfsense-baseline.json";
const FORMAT_VERSION: u64 = 1;

#[derive(Clone, Default, PartialEq, Deserialize)]
pub struct Baseline {
    /// By the path from the baseline's folder, with `/` on every system.
    pub files: BTreeMap<String, Entries>,
}

pub type Entries = Arc<BTreeSet<Entry>>;

/// Only the fingerprint decides what is accepted. The rest is for those who review the file.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entry {
    #[serde(rename = "in")]
    place: String,
    rule: String,
    pub fingerprint: String,
}

/// A diagnostic, and what the baseline says of it.
pub struct Judged {
    pub diagnostic: Diagnostic,
    pub fingerprint: Fingerprint,
    pub is_accepted: bool,
}

pub struct BaselineFile {
    pub path: Arc<Path>,
    pub text: Result<Arc<str>, ReadError>,
    /// The error is a message for the user.
    pub content: Result<Baseline, String>,
}

impl Baseline {
    /// With a line for each entry, so that a diff shows what was accepted or fixed.
    pub fn to_text(&self) -> String {
        fn json(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("strings always make JSON")
        }
        let files = self.files.iter().map(|(name, entries)| {
            let lines: Vec<_> = entries.iter().map(|it| format!("\n      {}", json(it))).collect();
            format!("\n    {}: [{}\n    ]", json(name), lines.join(","))
        });
        let files = files.collect::<Vec<_>>().join(",");
        format!("{{\n  \"version\": {FORMAT_VERSION},\n  \"files\": {{{files}\n  }}\n}}\n")
    }

    /// The error follows a colon.
    fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        fn damaged(why: impl std::fmt::Display) -> String {
            format!("{why}. Fix it, or delete it and run `tfsense check --write-baseline`")
        }
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('{') {
            return Err(damaged("it is not a JSON object"));
        }
        match serde_json::from_str::<Header>(text).map_err(damaged)?.version {
            FORMAT_VERSION => {}
            0 => return Err(damaged("there is no version 0")),
            _ => return Err("a newer tfsense wrote it, so update this one".to_owned()),
        }
        let baseline: Self = serde_json::from_str(text).map_err(damaged)?;
        let is_plain = |part: Component| matches!(part, Component::Normal(_));
        match baseline.files.keys().find(|name| !Path::new(name).components().all(is_plain)) {
            Some(name) => Err(damaged(format!("`{name}` is no plain path from its folder"))),
            None => Ok(baseline),
        }
    }
}

impl BaselineFile {
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub(crate) fn entries_of(&self, file: &Path) -> Option<Entries> {
        self.content.as_ref().ok()?.files.get(&paths::shown_from(file, self.folder())).cloned()
    }
}

impl Judged {
    pub(crate) fn each(
        found: Vec<Diagnostic>,
        fingerprints: Vec<Fingerprint>,
        accepted: Option<&Entries>,
    ) -> Vec<Self> {
        let accepted = accepted.into_iter().flat_map(|entries| entries.iter());
        let accepted: FxHashSet<&str> = accepted.map(|entry| &*entry.fingerprint).collect();
        let judge = |(diagnostic, fingerprint): (_, Fingerprint)| Self {
            is_accepted: accepted.contains(&*fingerprint.hash),
            diagnostic,
            fingerprint,
        };
        found.into_iter().zip(fingerprints).map(judge).collect()
    }

    pub(crate) fn unless_accepted(self) -> Option<Diagnostic> {
        (!self.is_accepted).then_some(self.diagnostic)
    }

    pub fn entry(&self) -> Entry {
        let Fingerprint { place, hash } = self.fingerprint.clone();
        Entry { place, rule: self.diagnostic.rule.name.to_owned(), fingerprint: hash }
    }
}

/// The baselines of one revision.
pub(crate) struct Baselines {
    pub(crate) disk: Arc<Disk>,
    pub(crate) background: Background,
    /// Shared by all revisions.
    pub(crate) parsed: Arc<Cache<Arc<BaselineFile>>>,
    pub(crate) nearest: Cache<Option<Arc<BaselineFile>>>,
}

impl Baselines {
    /// The one in `folder`, or else the nearest above it.
    pub(crate) fn nearest(&self, folder: &Path) -> Option<Arc<BaselineFile>> {
        self.nearest.get_or_compute(folder, || {
            let path = folder.join(FILE_NAME);
            match self.disk.text(&path).content {
                Err(ReadError::Absent) => self.nearest(folder.parent()?),
                text => {
                    let known = self.parsed.get(&path).filter(|it| it.text == text);
                    Some(known.unwrap_or_else(|| self.parse(path.into(), text)))
                }
            }
        })
    }

    fn parse(&self, path: Arc<Path>, text: Result<Arc<str>, ReadError>) -> Arc<BaselineFile> {
        let content = text.as_deref().map_err(ToString::to_string).and_then(Baseline::parse);
        let content =
            content.map_err(|why| format!("Cannot use the baseline `{}`: {why}.", path.display()));
        // The command line stops at it instead.
        if let (Err(message), Mode::Live) = (&content, self.background.mode) {
            self.background.notify(Notice::Warning(message.clone()));
        }
        let file = Arc::new(BaselineFile { path, text, content });
        self.parsed.insert(&file.path, file.clone());
        file
    }
}
