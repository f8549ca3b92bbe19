//! The manual says what the program does, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::support::{Project, Run};

fn top() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn read(page: impl AsRef<Path>) -> String {
    fs::read_to_string(top().join(page)).unwrap()
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(top().join("docs")).unwrap().map(|it| it.unwrap().path());
    let docs = docs.filter(|it| it.extension().is_some_and(|it| it == "md"));
    docs.chain(["README.md", "CONTRIBUTING.md"].map(|it| top().join(it))).collect()
}

/// As GitHub makes them from headings.
fn anchors(text: &str) -> Vec<String> {
    let (mut anchors, mut heading) = (Vec::new(), None);
    for event in Parser::new(text) {
        match (event, &mut heading) {
            (Event::Start(Tag::Heading { .. }), _) => heading = Some(String::new()),
            (Event::Text(words) | Event::Code(words), Some(heading)) => heading.push_str(&words),
            (Event::End(TagEnd::Heading(_)), _) => anchors.extend(heading.take()),
            _ => {}
        }
    }
    let is_dropped = |it: char| !it.is_alphanumeric() && !" -_".contains(it);
    anchors.iter().map(|it| it.to_lowercase().replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    let mut broken = Vec::new();
    for page in pages() {
        for event in Parser::new_ext(&read(&page), Options::ENABLE_TABLES) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || anchors(&read(&target)).iter().any(|it| it == anchor);
            let leads_somewhere = target.exists() && (anchor.is_empty() || has_anchor());
            if !dest_url.contains("://") && !leads_somewhere {
                broken.push(format!("{}: {dest_url}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_shows_what_check_prints() {
    let project = Project::new("");
    let run = Run::of(project.command(&["check"]).current_dir(top().join("docs/example")));
    let shown = format!("$ tfsense check\n{}```", run.stdout.replace('\\', "/"));
    assert!(read("README.md").contains(&shown), "The README lacks:\n{shown}");
}

#[test]
fn every_command_and_option_is_in_the_reference() {
    let (project, reference) = (Project::new(""), read("docs/command-line.md"));
    let help = project.run(&["--help"]).stdout;
    let listed = help.split_once("Commands:\n").unwrap().1.lines().take_while(|it| !it.is_empty());
    let commands: Vec<_> = listed.filter_map(|it| it.split_whitespace().next()).collect();
    assert!(commands.contains(&"docs"), "{help}");
    for command in commands.into_iter().filter(|it| *it != "help") {
        assert!(reference.contains(&format!("`tfsense {command}")), "{command}");
        let help = project.run(&[command, "--help"]).stdout;
        let words = help.split(|it: char| !it.is_ascii_lowercase() && it != '-');
        for option in words.filter(|it| it.starts_with("--") && *it != "--help") {
            assert!(reference.contains(option), "{command} {option}");
        }
    }
}
