//! `--format text`: each diagnostic with the source that it is about. `--format short`: without.

use std::cmp::Reverse;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use tfsense_analysis::Severity;
use tfsense_syntax::TextRange;
use tfsense_workspace::Source;
use tfsense_workspace::lines::{Encoding, LineColumn};

use super::excerpts::Excerpts;
use super::finding::{Finding, Place, Style, Tally};
use crate::cli::terminal::{counted, escape};

/// Longer lines are generated, and an excerpt of them helps nobody.
const MAX_LINE_BYTES: usize = 1000;
const MAX_LINES: u32 = 6;

pub(super) fn entry(style: &Style, finding: &Finding) -> String {
    let diagnostic = finding.diagnostic;
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Information => Level::INFO,
        Severity::Hint => Level::HELP,
    };
    let title =
        level.with_name(diagnostic.severity.name()).primary_title(escape(&diagnostic.message));
    let main = Group::with_title(title.id(diagnostic.rule.name));
    let mut groups =
        vec![with_excerpt(main, style, finding.excerpts, finding.source, diagnostic.range)];
    for (source, range, message) in finding.related() {
        let note = Group::with_title(Level::NOTE.secondary_title(escape(message)));
        groups.push(with_excerpt(note, style, finding.excerpts, &source, range));
    }
    let renderer = if style.has_colour { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&groups) + "\n\n"
}

pub(super) fn line(style: &Style, Finding { diagnostic, source, .. }: &Finding) -> String {
    let Place { file, line, column, .. } = style.place(source, diagnostic.range);
    let (severity, rule) = (diagnostic.severity.name(), diagnostic.rule.name);
    escape(&format!("{file}:{line}:{column}: {severity}[{rule}]: {}", diagnostic.message)) + "\n"
}

/// Hands the renderer only the lines to show, or its work would grow with the size of the file.
fn with_excerpt<'a>(
    group: Group<'a>,
    style: &Style,
    excerpts: &Excerpts,
    source: &Source,
    range: TextRange,
) -> Group<'a> {
    let place = style.place(source, range);
    let offset = |line: u32, column| {
        source.lines().offset(LineColumn { line: line - 1, column }, Encoding::Utf8)
    };
    let last_line = place.end_line.min(place.line + MAX_LINES - 1);
    let (start, end) = (offset(place.line, 0), offset(last_line, u32::MAX));
    let path = escape(&place.file);
    let is_worth_showing = start < end
        && usize::from(end - start) <= MAX_LINE_BYTES * (last_line - place.line + 1) as usize;
    let [from, to] = [range.start(), range.end()].map(|it| it.clamp(start, end));
    let parts = [(start, from), (from, to), (to, end)].map(|(start, end)| {
        let text =
            is_worth_showing.then(|| excerpts.text(&source.file, TextRange::new(start, end)));
        // The renderer shows the ASCII control characters as symbols, but not the others.
        Some(text??.replace(|it: char| it.is_control() && !it.is_ascii(), "\u{fffd}"))
    });
    let [Some(before), Some(marked), Some(after)] = parts else {
        let origin = Origin::path(path).line(place.line as usize);
        return group.element(origin.char_column(place.column as usize));
    };
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
    let snippet: Snippet<Annotation> = Snippet::source(before + &marked + &after);
    group.element(snippet.path(path).line_start(place.line as usize).annotation(mark))
}

/// A line for each rule and severity, the gravest and then the commonest first.
pub(super) fn statistics(tally: &Tally) -> String {
    let mut rows = Vec::from_iter(&tally.by_rule);
    rows.sort_by_key(|&(&(severity, _), count)| (severity, Reverse(count)));
    let width = tally.by_rule.values().max().map_or(0, |most| most.to_string().len());
    let row = |(&(severity, rule), count): (&(Severity, &str), &usize)| {
        format!("{count:>width$}  {:<11}  {rule}\n", severity.name())
    };
    rows.into_iter().map(row).collect()
}

pub(super) fn summary(tally: &Tally) -> String {
    let nouns = ["error", "warning", "note", "hint"];
    let found = Severity::ALL
        .map(|it| tally.count(it))
        .into_iter()
        .zip(nouns)
        .filter(|&(count, _)| count > 0);
    let mut found: Vec<_> = found.map(|(count, noun)| counted(count, noun)).collect();
    if tally.failures > 0 {
        found.push(format!("{} not checked", counted(tally.failures, "path")));
    }
    match (tally.files, found.is_empty()) {
        (0, true) if tally.unaffected == 0 => "No Terraform files found.\n".to_owned(),
        (files, true) => format!("Checked {}: no problems.\n", counted(files, "file")),
        (files, false) => format!("Checked {}: {}.\n", counted(files, "file"), found.join(", ")),
    }
}
