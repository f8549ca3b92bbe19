//! The grammar of providers' local names and sources.

use tfsense_schema::BlockKind;
use tfsense_syntax::{TextRange, is_identifier};

use super::Diagnostic;
use super::declarations::INVALID_DECLARATION;
use crate::prose::suggesting;
use crate::semantics::{Address, BodyExt, Part};

/// Checks the names that a block's labels give or imply.
pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let Some(block) = part.block().filter(|it| it.has_open_brace) else { return };
    if part.kind() == BlockKind::Terraform {
        let labels =
            block.body.blocks_of(BlockKind::ProviderMeta).filter_map(|it| it.labels.first());
        found.extend(labels.filter_map(|it| local_name_problem(&it.text, it.text_range)));
    }
    let (Some(address), Some(label)) = (part.declaration.address(), block.labels.first()) else {
        return;
    };
    let message = match address {
        Address::Provider(name) if name.alias.is_some() || is_identifier(&name.local) => {
            return found.extend(local_name_problem(&name.local, label.text_range));
        }
        Address::Resource { ty, .. } | Address::Action { ty, .. } if !is_identifier(ty) => {
            "A type starts with a letter or `_`, and holds only letters, digits, `_` and `-`."
        }
        Address::Resource { ty, .. }
            if !ty.split('_').next().is_some_and(is_word) && !part.declaration.has("provider") =>
        {
            "A type must start with the name of its provider, as in `google_project`."
        }
        _ => return,
    };
    found.push(INVALID_DECLARATION.at(label.text_range, message));
}

pub(super) fn local_name_problem(name: &str, range: TextRange) -> Option<Diagnostic> {
    if is_word(name) && !name.contains(char::is_uppercase) {
        return None;
    }
    let meant = Some(name.to_lowercase().replace('_', "-")).filter(|it| is_word(it));
    let message = format!(
        "A provider's name holds only lowercase letters and digits, with single dashes between them.{}",
        suggesting(meant.as_deref())
    );
    Some(INVALID_DECLARATION.at(range, message).suggest(meant))
}

/// What is wrong with a provider's source.
pub(super) fn source_flaw(source: &str) -> Option<&'static str> {
    let segments: Vec<&str> = source.split('/').collect();
    let is_namespace = |name: &str| is_word(name) || name == "-";
    let is_sound = match segments[..] {
        [name] => is_word(name),
        [namespace, name] => is_namespace(namespace) && is_word(name),
        [host, namespace, name] => is_host(host) && is_namespace(namespace) && is_word(name),
        _ => false,
    };
    if !is_sound {
        return Some("A provider's source is `namespace/name`, with an optional host before it.");
    }
    let is_prefixed = segments.last()?.to_lowercase().starts_with("terraform-");
    is_prefixed.then_some(
        "A source ends in the provider's own name, without `terraform-provider-` or `terraform-`.",
    )
}

/// With an optional port.
pub(super) fn is_host(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "443"));
    port.parse::<u16>().is_ok() && name.trim_end_matches('.').split('.').all(is_label)
}

fn is_word(name: &str) -> bool {
    is_label(name) && !name.contains("--")
}

/// As in a domain name, which may be an international one.
fn is_label(name: &str) -> bool {
    !name.is_empty()
        && !name.starts_with('-')
        && !name.ends_with('-')
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-' || !it.is_ascii())
}
