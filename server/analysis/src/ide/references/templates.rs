//! The uses of a template's variable: in the template, and as a key in each call that reads it.

use std::sync::Arc;

use tfsense_syntax::{TextRange, TextSize};

use super::search::{ProjectSearch, Usage, UseSearch, all_parts, put_in_order};
use crate::ide::location::Location;
use crate::ide::template::{Keys, Reader, Template, name_at};
use crate::semantics::{TemplateCall, Use, UseKind, for_each_use_in, template_names};
use crate::{File, Language, Module};

/// A variable or loop variable of a template.
pub(crate) struct TemplateSymbol<'a> {
    pub(crate) template: Template,
    pub(crate) name: &'a str,
    pub(crate) binder: Option<TextRange>,
}

impl<'a> TemplateSymbol<'a> {
    /// The one at a name in a template, or at a key of a call that reads one known file.
    pub(crate) fn at(
        module: &'a Module,
        file: &'a File,
        offset: TextSize,
        project: &dyn ProjectSearch,
    ) -> Option<Self> {
        if file.language == Language::Template {
            let name = name_at(file, offset)?;
            let template = project.template(&file.path)?;
            return Some(Self { template, name: name.text, binder: name.binder });
        }
        Reader::all_in(module).iter().find_map(|reader| {
            let mut items = reader.keys().items.into_iter();
            let (_, item) = items.find(|(part, item)| {
                part.file.path == file.path && item.key.range.contains_inclusive(offset)
            })?;
            let template = project.template(reader.only_path()?)?;
            let is_known = template.callers.iter().any(|it| it.file(&file.path).is_some());
            is_known.then_some(Self { template, name: item.key.as_string()?, binder: None })
        })
    }

    /// `start` is the cursor's module.
    pub(crate) fn uses(
        &self,
        new_name: Option<&'a str>,
        start: &'a Module,
        project: &'a dyn ProjectSearch,
    ) -> UseSearch<'a> {
        let (file, mut search) =
            (&self.template.file, UseSearch::new(self.name, new_name, start, project));
        for (range, usage) in uses_in_template(file, self.name, self.binder) {
            search.add(file, range, usage);
        }
        search.doubt_if_broken(file);
        if self.binder.is_none() {
            in_calls(&mut search, &self.template);
        }
        put_in_order(&mut search.occurrences);
        search
    }
}

pub(super) fn uses_in_template(
    file: &File,
    name: &str,
    binder: Option<TextRange>,
) -> Vec<(TextRange, Usage)> {
    let same = template_names(file).into_iter().filter(|it| it.text == name && it.binder == binder);
    let usage = |range| if binder == Some(range) { Usage::Declaration } else { Usage::Read };
    same.map(|it| (it.range, usage(it.range))).collect()
}

fn in_calls(search: &mut UseSearch, template: &Template) {
    let readers = template.readers();
    let keys: Vec<Keys> = readers.iter().map(Reader::keys).collect();
    if readers.is_empty() {
        search.doubts.push("No call of `templatefile` is known to read this template.".to_owned());
    }
    for module in &template.callers {
        search.doubt_if_unreadable(module);
        let is_read =
            readers.iter().any(|it| it.part.declaration.module.folder() == module.folder());
        let related = search.project.related_files(module);
        let mut others = related.iter().chain(module.files().first().filter(|_| !is_read));
        let may_read = |it: &&Arc<File>| {
            !is_read || TemplateCall::may_be_in(&it.text) && it.text.contains(template.file.name())
        };
        if let Some(other) = others.find(may_read) {
            let path = search.path_of(other).to_string();
            search.doubts.push(format!("`{path}` or a file beside it may read the template too."));
        }
    }
    for (reader, own) in readers.iter().zip(&keys) {
        let place = search.place_of(reader.part.file, reader.call.range);
        if reader.only_path().is_none() {
            search.doubts.push(format!("The call in {place} may read other templates too."));
        } else if !own.are_all {
            search
                .doubts
                .push(format!("The call in {place} does not spell out all its variables."));
        }
        for &(part, item) in &own.items {
            let (file, range) = (part.shared_file(), item.key.range);
            if item.key.as_string().is_some_and(|key| key == search.name) {
                search.add(file, range, Usage::Assignment);
            } else {
                search.neighbours.push(Location::in_part(part, file.inside_quotes(range)));
            }
        }
        doubt_shared_locals(search, reader.part.declaration.module, own, &keys);
    }
}

/// The keys of a local value also matter to whatever else uses it.
fn doubt_shared_locals(search: &mut UseSearch, module: &Module, own: &Keys, all: &[Keys]) {
    let is_in_local = |address| {
        let Some(local) = module.declaration(address) else { return false };
        own.items.iter().any(|(part, item)| {
            item.key.as_string().is_some_and(|key| key == search.name)
                && (local.id == part.declaration.id || local.depends_on(part.declaration))
        })
    };
    let locals: Vec<_> =
        own.locals.iter().map(|(it, _)| it).filter(|it| is_in_local(*it)).collect();
    for part in all_parts(module).filter(|_| !locals.is_empty()) {
        for_each_use_in(part, &mut |Use { expr, kind, .. }| {
            if let UseKind::Reference(reference) = kind
                && let Some(local) = reference.address().filter(|it| locals.contains(it))
                && !all.iter().flat_map(|it| &it.locals).any(|(_, it)| std::ptr::eq(*it, expr))
            {
                let place = search.place_of(part.file, expr.range);
                search.doubts.push(format!("It is a key of `{local}`, which {place} uses too."));
            }
        });
    }
}
