//! Editor features answer anywhere in any workspace, with ranges and edits that an editor can use.
#![no_main]

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::hint::black_box;
use std::sync::Arc;

use tfsense_analysis::ide::{self, Destination, Location, Renaming, TextEdit};
use tfsense_analysis::{File, Module, checks};
use tfsense_fuzz::check_range;
use tfsense_syntax::{TextRange, TextSize};
use tfsense_workspace::Fixture;

const CURSORS: usize = 4;
/// How many diagnostics of a file have their fixes tried.
const FIXED: usize = 8;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let project = Fixture::new(input);
    for file in &project.files {
        let module = project.module_of(file);
        whole_file(&project, &module, file);
        fixes(&project, &module, file);
        for round in 0..CURSORS {
            // Every change to the input moves the cursors, and the same input has the same ones.
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((input, round));
            let offset = file.text.floor_char_boundary(hash as usize % (file.text.len() + 1));
            at_cursor(&project, &module, file, TextSize::of(&file.text[..offset]));
        }
    }
});

fn whole_file(project: &Fixture, module: &Module, file: &File) {
    let check = |range| check_range(&file.text, range);
    let tokens = ide::semantic_tokens(module, file);
    assert!(tokens.is_sorted_by(|a, b| a.range.end() <= b.range.start()));
    tokens.iter().for_each(|token| check(token.range));
    ide::folds(file).iter().for_each(|fold| check(fold.range));
    ide::links(module, file).iter().for_each(|link| check(link.range));
    let hints = ide::inlay_hints(module, file, TextRange::up_to(TextSize::of(&file.text)), &|| {
        project.run_inputs(file)
    });
    hints.iter().for_each(|hint| check(TextRange::empty(hint.offset)));
    let mut symbols = ide::document_symbols(module, file);
    symbols.extend(ide::declared_symbols(file));
    while let Some(symbol) = symbols.pop() {
        check(symbol.range);
        // VS Code drops the whole outline over either of these.
        assert!(symbol.range.contains_range(symbol.name_range));
        assert!(!symbol.name.is_empty());
        symbols.extend(symbol.children);
    }
    if let Ok(edits) = ide::format(file) {
        check_edits_keep_syntax(file, &edits);
    }
}

fn fixes(project: &Fixture, module: &Module, file: &Arc<File>) {
    let found = checks::check(module, file, &[]);
    let safe = found.iter().filter_map(|it| ide::safe_fix(module, file, it));
    check_edits_keep_syntax(file, &ide::combine_fixes(file, safe.collect()).0);
    for diagnostic in found.iter().take(FIXED) {
        let mut fixes = ide::fixes(module, file, diagnostic, project);
        fixes.extend(ide::ignore_fixes(file, diagnostic));
        for change in fixes.iter().flat_map(|fix| &fix.changes) {
            check_edits_keep_syntax(&change.file, &change.edits);
        }
    }
}

fn at_cursor(project: &Fixture, module: &Module, file: &File, offset: TextSize) {
    let check = |range| check_range(&file.text, range);
    let check_location = |it: &Location| check_range(&it.file.text, it.range);
    let limit = ide::completion::ReplaceLimit::Line;
    if let Some(list) = ide::completion::complete(module, file, offset, limit, &|_| Vec::new()) {
        check(list.range);
        assert!(list.range.contains_inclusive(offset));
        for item in &list.items {
            black_box((item.insert.to_plain(&list.layout), item.insert.to_snippet(&list.layout)));
        }
    }
    black_box(ide::signature::signature_help(module, file, offset));
    if let Some(hover) = ide::hover(module, file, offset, &|| project.run_inputs(file)) {
        check(hover.range);
    }
    if let Some(definition) = ide::definition(module, file, offset) {
        check(definition.range);
        if let Destination::Text(locations) = definition.destination {
            locations.iter().for_each(check_location);
        }
    }
    let mut occurrences = ide::highlights(module, file, offset);
    occurrences.extend(ide::references(module, file, offset, project));
    occurrences.iter().for_each(|it| check_location(&it.location));
    let selections = ide::selection_ranges(file, offset);
    assert!(selections.is_sorted_by(|inner, outer| outer.contains_range(*inner)));
    selections.into_iter().for_each(check);
    if let Ok(edits) = ide::format_range(file, TextRange::up_to(offset)) {
        check_edits_keep_syntax(file, &edits);
    }
    let renaming = Renaming { new_name: "renamed", add_moved_block: true };
    if let Ok(edits) = ide::rename(module, file, offset, renaming, project) {
        for file in &project.files {
            let own = edits.iter().filter(|edit| edit.location.file.path == file.path);
            let own =
                own.map(|edit| TextEdit { range: edit.location.range, text: edit.text.clone() });
            check_edits_keep_syntax(file, &own.collect::<Vec<_>>());
        }
    }
}

/// Applying them also fails if they overlap.
#[track_caller]
fn check_edits_keep_syntax(file: &File, edits: &[TextEdit]) {
    let edited = File::new(file.path.clone(), file.language, ide::apply_edits(&file.text, edits));
    if file.parse.errors.is_empty() {
        assert_eq!(edited.parse.errors, [], "in {:?}", edited.text);
    }
}
