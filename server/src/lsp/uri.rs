//! URIs to paths and back, keeping the spelling that the editor uses.

use std::path::{Path, PathBuf};

use percent_encoding::{
    AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode, utf8_percent_encode,
};
use tfsense_analysis::Language;
use tfsense_workspace::Identity;
use tower_lsp::lsp_types::Url;

use crate::paths;

/// What editors call the languages that templates are written in. Such a file is never read as HCL,
/// so one that no module reads gets no diagnostics.
const TEMPLATE_LANGUAGES: [&str; 7] =
    ["terraform-template", "bash", "powershell", "ps1", "sh", "shellscript", "yaml"];
/// All but what RFC 3986 calls unreserved.
const ESCAPED_IN_NAMES: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
/// What RFC 3986 allows in a path, query or fragment, beside letters, digits and escapes.
const ALLOWED: &[u8] = b"-._~!$&'()*+,;=:@/?";

pub(super) fn of_path(path: &Path) -> Option<Url> {
    Url::from_file_path(path).ok().map(strict)
}

/// `Url` follows browsers, which leave `[`, `]`, `|` and others as they are. The protocol follows
/// RFC 3986, and a strict editor refuses those.
pub(super) fn strict(mut uri: Url) -> Url {
    let escape = |part: &str| -> String {
        let spell = |(at, byte): (usize, u8)| {
            let is_allowed = byte.is_ascii_alphanumeric() || ALLOWED.contains(&byte);
            if is_allowed || is_escape(&part.as_bytes()[at..]) {
                char::from(byte).to_string()
            } else {
                format!("%{byte:02X}")
            }
        };
        part.bytes().enumerate().map(spell).collect()
    };
    uri.set_path(&escape(uri.path()));
    uri.set_query(uri.query().map(escape).as_deref());
    uri.set_fragment(uri.fragment().map(escape).as_deref());
    uri
}

fn is_escape(text: &[u8]) -> bool {
    matches!(text, [b'%', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit())
}

/// The path of a `file:` URI. Other schemes, such as `git:`, only look like paths.
pub(super) fn to_path(uri: &Url) -> Option<PathBuf> {
    if uri.scheme() != "file" {
        return None;
    }
    // Editors differ in the case of a drive letter, and in whether they escape its colon.
    let mut uri = uri.clone();
    let path = uri.path().to_owned();
    let (first, rest) = path.get(1..)?.split_once('/').unwrap_or((&path[1..], ""));
    if let [letter @ (b'a'..=b'z' | b'A'..=b'Z'), b':'] =
        *percent_decode_str(first).collect::<Vec<_>>()
    {
        uri.set_path(&format!("/{}:/{rest}", char::from(letter.to_ascii_uppercase())));
    }
    uri.to_file_path().ok().or_else(|| {
        // A network share has no path outside Windows, but its files are still siblings.
        let path = percent_decode_str(uri.path()).decode_utf8_lossy();
        Some(format!(r"/\\{}{path}", uri.host_str()?).into())
    })
}

/// Works out what a document is: from its name, and only failing that from its language.
pub(super) fn identify(uri: &Url, language: &str) -> Identity {
    let name = percent_decode_str(uri.path()).decode_utf8_lossy();
    let name = Path::new(name.rsplit('/').next().unwrap_or_default());
    let kind = Language::of(name).unwrap_or(match language {
        _ if TEMPLATE_LANGUAGES.contains(&language) => Language::Template,
        _ if name.extension().is_some() => Language::Other,
        "terraform-vars" => Language::Variables,
        _ => Language::Module,
    });
    let on_disk = to_path(uri).filter(|_| name.file_name().is_some());
    let is_detached = on_disk.is_none();
    let (path, target) = match on_disk {
        Some(path) => (paths::resolve_folder_of(&path), Some(paths::resolve(&path))),
        None => {
            let folder = utf8_percent_encode(uri.as_str(), NON_ALPHANUMERIC).to_string();
            (
                Path::new("/").join(folder).join(name.file_name().unwrap_or("untitled".as_ref())),
                None,
            )
        }
    };
    let target = target.filter(|target| *target != path).map(Into::into);
    Identity { uri: uri.to_string(), path: path.into(), target, kind, is_detached }
}

/// The URI of `path`, spelled like that of a file or folder that the editor has named. Otherwise a
/// project reached through a link, or a drive written `c%3A`, would open twice.
pub(super) fn spelled_like(path: &Path, known_path: &Path, known_uri: &Url) -> Option<Url> {
    let mut uri = known_uri.clone();
    uri.path_segments_mut().ok()?.pop_if_empty();
    for ancestor in known_path.ancestors() {
        if let Ok(rest) = path.strip_prefix(ancestor) {
            let mut spelled = uri.path().trim_end_matches('/').to_owned();
            for name in rest {
                spelled.push('/');
                spelled.extend(percent_encode(name.as_encoded_bytes(), ESCAPED_IN_NAMES));
            }
            uri.set_path(&spelled);
            return Some(uri);
        }
        let last = percent_decode_str(uri.path_segments()?.next_back()?).decode_utf8_lossy();
        if ancestor.file_name()? != &*last {
            return None;
        }
        uri.path_segments_mut().ok()?.pop();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> Url {
        Url::parse(text).unwrap()
    }

    #[test]
    fn spellings_of_a_drive_are_one_path() {
        let path = to_path(&url("file:///c%3A/a%20b/main.tf"));
        assert_eq!(path, to_path(&url("file:///C:/a b/main.tf")));
        assert!(path.unwrap().ends_with("a b/main.tf"));
    }

    #[test]
    fn a_neighbour_keeps_the_editors_spelling() {
        let known = url("file:///link/app/main.tf");
        let spell = |path: &str| spelled_like(path.as_ref(), "/real/app/main.tf".as_ref(), &known);
        assert_eq!(spell("/real/net/a #1%.tf"), Some(url("file:///link/net/a%20%231%25.tf")));
        assert_eq!(spell("/elsewhere/main.tf"), None);
    }

    #[test]
    fn only_what_rfc_3986_allows_stays_unescaped() {
        for (loose, escaped) in [
            ("file:///C:/a[1]/b|^%20.tf", "file:///C:/a%5B1%5D/b%7C%5E%20.tf"),
            ("file://server/share$/[a].tf", "file://server/share$/%5Ba%5D.tf"),
            ("https://[::1]/100%?a[]={`}#b#|", "https://[::1]/100%25?a%5B%5D=%7B%60%7D#b%23%7C"),
        ] {
            assert_eq!(strict(url(loose)).as_str(), escaped);
        }
    }

    #[cfg(windows)]
    #[test]
    fn drives_and_shares_become_uris_and_paths_again() {
        for (path, uri) in [
            (r"C:\my [infra]\main.tf", "file:///C:/my%20%5Binfra%5D/main.tf"),
            (r"\\server\share\[a].tf", "file://server/share/%5Ba%5D.tf"),
        ] {
            assert_eq!(of_path(path.as_ref()), Some(url(uri)));
            assert_eq!(to_path(&url(uri)), Some(path.into()));
        }
    }
}
