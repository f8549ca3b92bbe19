//! The compact form of a provider: a header, an index, then a zstd frame for each resource, so
//! that one resource can be decoded without the others.
//!
//! A frame holds a resource, followed by its beta edition where that differs. Compression then
//! stores what the two share once.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::Read;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use zstd::zstd_safe::{DCtx, ResetDirective};

use crate::{Function, LoadError, Resource, ResourceKind};

/// Postcard does not describe itself, so the number must rise whenever a serialised type changes.
const HEADER: &[u8] = b"tfsense schema 1\n";

/// A resource in the editions that have it. A provider with one edition has only `general`.
#[derive(Debug)]
pub struct Editions {
    pub general: Option<Resource>,
    pub beta: Option<Resource>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edition {
    General,
    Beta,
}

pub(crate) struct Bundle {
    bytes: Cow<'static, [u8]>,
    frames_start: usize,
    pub(crate) index: Index,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Index {
    pub(crate) source: String,
    pub(crate) version: String,
    pub(crate) functions: Vec<Function>,
    /// Sorted by kind, then name.
    pub(crate) entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) kind: ResourceKind,
    pub(crate) name: SmolStr,
    general: bool,
    beta: bool,
    frame: Range<usize>,
}

impl Entry {
    pub(crate) fn is_in(&self, edition: Edition) -> bool {
        match edition {
            Edition::General => self.general,
            Edition::Beta => self.beta,
        }
    }
}

/// Encodes a provider at a zstd compression level.
pub fn encode_bundle(
    source: &str,
    version: &str,
    resources: impl IntoIterator<Item = Editions>,
    functions: Vec<Function>,
    level: i32,
) -> Vec<u8> {
    let mut compressor = zstd::bulk::Compressor::new(level).expect("zstd takes any level");
    let mut entries = Vec::new();
    let mut frames = Vec::new();
    for Editions { general, beta } in resources {
        let Some(first) = general.as_ref().or(beta.as_ref()) else { continue };
        let mut plain = serialise(first);
        let second = beta.as_ref().map(serialise).filter(|second| *second != plain);
        plain.extend(second.unwrap_or_default());
        let start = frames.len();
        frames.extend(compressor.compress(&plain).expect("zstd compresses any bytes"));
        entries.push(Entry {
            kind: first.id.kind,
            name: first.id.name.clone(),
            general: general.is_some(),
            beta: beta.is_some(),
            frame: start..frames.len(),
        });
    }
    entries.sort_by(|a, b| (a.kind, &a.name).cmp(&(b.kind, &b.name)));
    let index = Index { source: source.into(), version: version.into(), functions, entries };
    let body = [serialise(&index), frames].concat();
    [HEADER, &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

fn serialise(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("postcard encodes every type of the model")
}

impl Bundle {
    /// Reads the index. Bytes from disk are checked whole, so no frame turns out bad later; the
    /// embedded ones are not, as that would page all of them in at start-up.
    pub(crate) fn open(bytes: Cow<'static, [u8]>) -> Result<Self, LoadError> {
        let rest = bytes.strip_prefix(HEADER).ok_or(LoadError::OtherFormat)?;
        let (checksum, body) = rest.split_first_chunk().ok_or(LoadError::Corrupt)?;
        if matches!(bytes, Cow::Owned(_)) && crc32fast::hash(body) != u32::from_le_bytes(*checksum)
        {
            return Err(LoadError::Corrupt);
        }
        let (index, frames) = postcard::take_from_bytes(body).map_err(|_| LoadError::Corrupt)?;
        let frames_start = bytes.len() - frames.len();
        Ok(Self { bytes, frames_start, index })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn position(&self, kind: ResourceKind, name: &str) -> Option<usize> {
        let entries = &self.index.entries;
        entries.binary_search_by(|entry| (entry.kind, entry.name.as_str()).cmp(&(kind, name))).ok()
    }

    pub(crate) fn decode(&self, position: usize, edition: Edition) -> Option<Resource> {
        let entry = self.index.entries.get(position).filter(|entry| entry.is_in(edition))?;
        let frame = self.bytes.get(self.frames_start..)?.get(entry.frame.clone())?;
        let plain = decompress(frame)?;
        let (first, second) = postcard::take_from_bytes(&plain).ok()?;
        if edition == Edition::Beta && !second.is_empty() {
            return postcard::from_bytes(second).ok();
        }
        Some(first)
    }
}

/// Setting up a decompressor costs more than a typical frame does, so each thread keeps one.
fn decompress(frame: &[u8]) -> Option<Vec<u8>> {
    thread_local!(static CONTEXT: RefCell<DCtx<'static>> = RefCell::new(DCtx::create()));
    CONTEXT.with_borrow_mut(|context| {
        context.reset(ResetDirective::SessionOnly).ok()?;
        let mut plain = Vec::new();
        zstd::stream::read::Decoder::with_context(frame, context).read_to_end(&mut plain).ok()?;
        Some(plain)
    })
}
