//! Takes page names and import formats from the provider's web docs.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use smol_str::SmolStr;
use tfsense_schema::ResourceKind;

/// The ending of each kind of IAM resource, and what its import id has after the parent's.
const IAM_KINDS: [(&str, &str); 4] = [
    ("_iam_policy", ""),
    ("_iam_binding", " {{role}}"),
    ("_iam_member", " {{role}} {{member}}"),
    ("_iam_audit_config", " {{service}}"),
];

pub(super) struct Docs {
    pages: BTreeMap<(ResourceKind, String), String>,
}

impl Docs {
    pub(super) fn read(checkout: &Path) -> Result<Self> {
        let mut pages = BTreeMap::new();
        for (kind, folder) in [
            (ResourceKind::Managed, "r"),
            (ResourceKind::Data, "d"),
            (ResourceKind::Ephemeral, "ephemeral-resources"),
        ] {
            let folder = checkout.join("website/docs").join(folder);
            for entry in
                fs::read_dir(&folder).context(format!("Cannot read {}", folder.display()))?
            {
                let entry = entry?;
                let file = entry.file_name().to_string_lossy().into_owned();
                let page = file.split('.').next().unwrap_or_default().to_owned();
                pages.insert((kind, page), fs::read_to_string(entry.path())?);
            }
        }
        Ok(Self { pages })
    }

    /// A resource's page, where its name is not the usual one, and its import formats.
    pub(super) fn about(&self, kind: ResourceKind, name: &str) -> (Option<SmolStr>, Vec<String>) {
        if kind == ResourceKind::Provider {
            return (Some("provider_reference".into()), Vec::new());
        }
        let Some((page, text)) = self.page(kind, name) else { return (None, Vec::new()) };
        let imports = if kind == ResourceKind::Managed { imports(name, text) } else { Vec::new() };
        ((name.strip_prefix("google_") != Some(page)).then(|| page.into()), imports)
    }

    fn page(&self, kind: ResourceKind, name: &str) -> Option<(&str, &str)> {
        let shared = IAM_KINDS.iter().find_map(|(ending, _)| name.strip_suffix(ending));
        let names = [Some(name.to_owned()), shared.map(|parent| format!("{parent}_iam"))];
        let by_name = names.iter().flatten().find_map(|name| {
            let page = |page: &str| self.pages.get_key_value(&(kind, page.to_owned()));
            page(name.strip_prefix("google_")?).or_else(|| page(name))
        });
        let is_heading = |line: &str| line.trim_start_matches('#').trim().replace('\\', "") == name;
        let by_heading = || {
            self.pages.iter().find(|((of, _), text)| *of == kind && text.lines().any(is_heading))
        };
        by_name.or_else(by_heading).map(|((_, page), text)| (page.as_str(), text.as_str()))
    }
}

fn imports(name: &str, page: &str) -> Vec<String> {
    let Some((_, section)) = page.split_once("\n## Import") else { return Vec::new() };
    let section = section.split("\n## ").next().unwrap_or(section);
    let listed = section.lines().filter_map(|line| line.trim().strip_prefix(['*', '-']));
    let commands = section.lines().filter_map(|line| {
        let (_, rest) = line.split_once(&format!("terraform import {name}."))?;
        Some(rest.split_once(' ')?.1)
    });
    let tail = IAM_KINDS.iter().find(|(ending, _)| name.ends_with(ending)).map(|(_, tail)| *tail);
    // A generated IAM page lists the parent's forms once; the others have a list for each kind.
    let mut formats = match tail {
        Some(_) if !section.contains("resource in question\" can take") => Vec::new(),
        _ => templates(listed, tail),
    };
    if formats.is_empty() {
        formats = templates(commands, tail);
    }
    formats
}

/// The lines that are one template and no prose. Of an IAM id only the parent's part is taken,
/// since the rest is an example.
fn templates<'a>(lines: impl Iterator<Item = &'a str>, iam_tail: Option<&str>) -> Vec<String> {
    let mut found = Vec::new();
    for line in lines {
        let line = line.trim().trim_matches(['`', '"', '\'']);
        let template = match iam_tail {
            Some(tail) => format!("{}{tail}", line.split(' ').next().unwrap_or(line)),
            None => line.to_owned(),
        };
        let is_template = |word: &str| word.contains("{{") && !word.contains(['`', '"']);
        if template.split(' ').all(is_template) && !found.contains(&template) {
            found.push(template);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::imports;

    #[test]
    fn formats_are_listed_without_prose() {
        let page = "\n## Import\n* `a/{{b}}`\n* `{{b}}`\n* Use `{{b}}` here\n## Next\n* `{{c}}`";
        assert_eq!(imports("google_x", page), ["a/{{b}}", "{{b}}"]);
    }

    #[test]
    fn iam_examples_become_templates() {
        let page = "\n## Import\n$ terraform import google_x_iam_member.a \"{{x}} roles/a user:b\"";
        assert_eq!(imports("google_x_iam_member", page), ["{{x}} {{role}} {{member}}"]);
    }
}
