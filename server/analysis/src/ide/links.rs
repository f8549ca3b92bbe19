//! Links from types and providers to the registry, and from module sources to the modules.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_schema::{Block, Provider, Resource, ResourceKind, Version};
use tfsense_syntax::TextRange;

use super::terragrunt_paths::{named_files, path_kind};
use crate::semantics::{Address, Part, ProviderUse, is_local_source, object_item};
use crate::{File, Module};

const REGISTRY: &str = "https://registry.terraform.io";

#[derive(Debug, Clone, PartialEq)]
pub struct Link {
    pub range: TextRange,
    pub target: LinkTarget,
}

#[derive(Debug, Clone, PartialEq)]
pub enum LinkTarget {
    Web(String),
    File(Arc<Path>),
}

pub fn links(module: &Module, file: &File) -> Vec<Link> {
    let mut links: Vec<Link> = match file.language.is_terragrunt() {
        true => module.in_use().parts_in(file).flat_map(in_terragrunt).collect(),
        false => module.parts_in(file).filter_map(link_of).collect(),
    };
    for (_, entry) in module.required_providers().filter(|(it, _)| it.file.path == file.path) {
        let source = object_item(&entry.value, "source");
        let range = file.inside_quotes(source.map_or(entry.name.range, |source| source.range));
        let provider = module.provider(&entry.name.text);
        let url = provider.and_then(|it| docs_url(it, ResourceKind::Provider, None));
        links.extend(url.map(|url| Link { range, target: LinkTarget::Web(url) }));
    }
    links.sort_by_key(|link| link.range.start());
    // In JSON, the resources of one type share its label.
    links.dedup_by_key(|link| link.range);
    links
}

fn in_terragrunt(part: Part) -> Vec<Link> {
    let to_file =
        |(range, path): (_, PathBuf)| Link { range, target: LinkTarget::File(path.into()) };
    let mut links: Vec<Link> = named_files(part).into_iter().map(to_file).collect();
    // A path that holds a link of its own is left to that.
    let ranges: Vec<TextRange> = links.iter().map(|it| it.range).collect();
    links.retain(|it| {
        ranges.iter().all(|inner| *inner == it.range || !it.range.contains_range(*inner))
    });
    if let Some((_, written)) = path_kind(part, "source").and(part.declaration.attribute("source"))
        && let Some(source) = written.value.as_string()
    {
        let in_registry = source.strip_prefix("tfr://").map(|it| it.trim_start_matches('/'));
        let url = in_registry.and_then(|rest| match rest.split_once("?version=") {
            Some((address, version)) => registry_url(address, Some(version)),
            None => registry_url(rest, None),
        });
        let url = url.or_else(|| git_url(source)).filter(|url| is_plain_url(url));
        let range = part.file.inside_quotes(written.value.range);
        links.extend(url.map(|url| Link { range, target: LinkTarget::Web(url) }));
    }
    links
}

fn link_of(part: Part) -> Option<Link> {
    let block = part.block()?;
    let url = match part.declaration.address()? {
        Address::Module(_) => return module_link(part),
        Address::Resource { kind, ty, .. } => {
            docs_url(part.declaration.provider()?, *kind, Some(ty))
        }
        Address::Provider(name) => {
            docs_url(part.declaration.provider()?, ResourceKind::Provider, Some(&name.local))
        }
        _ => None,
    };
    Some(Link { range: block.labels.first()?.text_range, target: LinkTarget::Web(url?) })
}

/// The page for the locked version, of a type or else of the provider as a whole.
fn docs_url(provider: &ProviderUse, kind: ResourceKind, name: Option<&str>) -> Option<String> {
    let guessed = Resource::new(kind, name.unwrap_or_default(), Block::default());
    let resource = match (name, &provider.schema) {
        (Some(name), Some(_)) => provider.resource(kind, name)?.resource,
        _ => &guessed,
    };
    let schema_version = provider.schema.as_ref().map_or("", |schema| schema.version());
    let target = provider.preview.as_ref().map(|preview| &preview.target);
    let version =
        target.or(provider.locked.as_ref()).map_or(schema_version.to_owned(), Version::to_string);
    Provider::docs_url_of(&provider.source, &version, resource).filter(|url| is_plain_url(url))
}

fn module_link(part: Part) -> Option<Link> {
    let written = &part.block()?.body.attribute("source")?.value;
    let source = written.as_string()?;
    let target = if is_local_source(source) {
        // Most editors cannot open a folder as a document.
        let files = part.declaration.child()?.files();
        let main = files.iter().find(|file| file.name().starts_with("main."));
        LinkTarget::File(Arc::clone(&main.or(files.first())?.path))
    } else {
        let url =
            registry_url(source, part.declaration.text("version")).or_else(|| git_url(source));
        LinkTarget::Web(url.filter(|url| is_plain_url(url))?)
    };
    Some(Link { range: part.file.inside_quotes(written.range), target })
}

fn registry_url(source: &str, version: Option<&str>) -> Option<String> {
    let source = source.strip_prefix("registry.terraform.io/").unwrap_or(source);
    let (address, folder) = source.split_once("//").unwrap_or((source, ""));
    if address.split('/').count() != 3 || address.split('/').any(str::is_empty) {
        return None;
    }
    let exact = version.map(|version| version.trim_start_matches(['=', ' ']).trim_end());
    let version = exact.filter(|it| it.matches('.').count() >= 2 && Version::parse(it).is_some());
    let page = match folder.trim_end_matches('/').split_once('/') {
        Some(("modules", name)) if !name.contains('/') => format!("/submodules/{name}"),
        _ => String::new(),
    };
    (!address.contains(['.', ':']))
        .then(|| format!("{REGISTRY}/modules/{address}/{}{page}", version.unwrap_or("latest")))
}

/// The repository's web page. Credentials in the address are left out.
fn git_url(source: &str) -> Option<String> {
    let is_git = ["git::", "git@", "github.com/", "bitbucket.org/"];
    is_git.iter().find(|prefix| source.starts_with(**prefix))?;
    let source = source.strip_prefix("git::").unwrap_or(source);
    let (source, query) = source.split_once('?').unwrap_or((source, ""));
    let (scheme, rest) = source.split_once("://").unwrap_or(("", source));
    let (repository, folder) = rest.split_once("//").unwrap_or((rest, ""));
    let repository = repository.rsplit('@').next()?;
    let (host, path) = match scheme {
        "" => repository.split_once([':', '/'])?,
        "https" | "http" => repository.split_once('/')?,
        // The port is not the web server's.
        "ssh" => repository
            .split_once('/')
            .map(|(host, path)| (host.split(':').next(), path))
            .and_then(|(host, path)| Some((host?, path)))?,
        _ => return None,
    };
    let path = path.trim_end_matches('/').trim_end_matches(".git");
    let page = format!("{}://{host}/{path}", if scheme == "http" { scheme } else { "https" });
    let revision = query.split('&').find_map(|pair| pair.strip_prefix("ref="));
    let tree = match host {
        "" => return None,
        _ if revision.is_none() && folder.is_empty() => return Some(page),
        "github.com" if path.matches('/').count() == 1 => "tree",
        "gitlab.com" => "-/tree",
        "bitbucket.org" => "src",
        _ => return Some(page),
    };
    let url = format!("{page}/{tree}/{}/{folder}", revision.unwrap_or("HEAD"));
    Some(url.trim_end_matches('/').to_owned())
}

/// Whether a user's text went into it without changing its meaning.
fn is_plain_url(url: &str) -> bool {
    url.chars().all(|it| it.is_ascii_alphanumeric() || "/:.-_~+".contains(it))
}
