//! Reads settings from a typed tree, which is the same for HCL and for an editor's JSON.

use std::path::{Component, Path, PathBuf};

use globset::{GlobBuilder, GlobSetBuilder};
use tfsense_schema::did_you_mean;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Body, Expr, ExprKind};

use super::model::{EnvironmentSetting, Exclusion, RootSetting, Settings, rule_named};
use super::rules::INVALID_SETTING;
use crate::prose::{listed, suggesting};
use crate::{Diagnostic, Severity};

/// The last two names are accepted only from editors.
const NAMES: [&str; 10] = [
    "rules",
    "conventions",
    "exclude",
    "environments",
    "provider_versions",
    "rename",
    "inlay_hints",
    "code_lens",
    "check_paths",
    "terraform_path",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Editor,
    File,
}

pub(super) struct SettingsParser {
    settings: Settings,
    origin: Origin,
    folders: Vec<PathBuf>,
    problems: Vec<Diagnostic>,
}

/// An attribute, a block or an item of an object.
struct Item<'a> {
    name: &'a str,
    name_range: TextRange,
    value: Value<'a>,
}

#[derive(Clone, Copy)]
enum Value<'a> {
    Expression(&'a Expr),
    Block(&'a Body),
}

impl SettingsParser {
    pub(super) fn parse(
        settings: Settings,
        body: &Body,
        origin: Origin,
        folders: Vec<PathBuf>,
    ) -> (Settings, Vec<Diagnostic>) {
        let mut parser = Self { settings, origin, folders, problems: Vec::new() };
        items(body).iter().for_each(|item| parser.top_level(item));
        (parser.settings, parser.problems)
    }

    fn top_level(&mut self, item: &Item) {
        match &*snake_case(item.name) {
            "rules" => self.members(item).iter().for_each(|rule| self.rule(rule)),
            "conventions" => match item.value {
                Value::Expression(Expr { kind: ExprKind::Bool(on), .. }) => {
                    self.settings.conventions = *on
                }
                _ => self.expected(item, "`true` or `false`"),
            },
            "exclude" => self.exclude(item),
            "environments" => self.members(item).iter().for_each(|root| self.root(root)),
            "provider_versions" => {
                self.members(item).iter().for_each(|provider| self.provider_version(provider));
            }
            "rename" => self.switches(item, &[("add_moved_block", |it| &mut it.add_moved_block)]),
            "inlay_hints" => self.switches(
                item,
                &[
                    ("values", |it| &mut it.inlay_values),
                    ("schedules", |it| &mut it.inlay_schedules),
                ],
            ),
            "code_lens" => self.switches(item, &[("references", |it| &mut it.reference_lenses)]),
            "check_paths" if self.origin == Origin::Editor => self.check_paths(item),
            "terraform_path" if self.origin == Origin::Editor => match item.text() {
                Some(path) => path.trim().clone_into(&mut self.settings.terraform_path),
                None => self.expected(item, "a string"),
            },
            "terraform_path" | "trusted" if self.origin == Origin::File => self.report(
                item.name_range,
                format!(
                    "`{}` has no effect here: nothing in a workspace can grant trust or name a \
                     program to run.",
                    item.name
                ),
            ),
            // The server reads this one itself.
            "trusted" => {}
            _ if self.origin == Origin::File => self.unknown(item, &NAMES[..NAMES.len() - 2]),
            _ => self.unknown(item, &NAMES),
        }
    }

    fn rule(&mut self, item: &Item) {
        let rule = match rule_named(item.name) {
            Ok(rule) => rule,
            Err(message) => return self.report(item.name_range, message),
        };
        let severity = Severity::ALL.into_iter().find(|it| item.text() == Some(it.name()));
        if severity.is_some() || item.text() == Some("off") {
            self.settings.severities.insert(rule.name, severity);
        } else {
            let choices = Severity::ALL.map(Severity::name).into_iter().chain(["off"]);
            self.expected(item, &listed(choices.map(|it| format!("\"{it}\"")), "or"));
        }
    }

    fn exclude(&mut self, item: &Item) {
        let elements = match item.value {
            Value::Expression(Expr { kind: ExprKind::Tuple(elements), .. }) => elements,
            _ => return self.expected(item, "a list of patterns, such as `[\"generated/**\"]`"),
        };
        let mut patterns = GlobSetBuilder::new();
        for element in elements.iter().filter(|it| it.kind != ExprKind::Missing) {
            let Some(text) = element.as_string() else {
                self.report(element.range, "A pattern in `exclude` must be a plain string.".into());
                continue;
            };
            // As in `.gitignore`, a pattern without a slash matches at any depth.
            let pattern = match text.trim_end_matches('/') {
                name if !name.contains('/') => format!("**/{name}"),
                path => path.trim_start_matches("./").trim_start_matches('/').to_owned(),
            };
            match GlobBuilder::new(&pattern).literal_separator(true).build() {
                Ok(glob) => drop(patterns.add(glob)),
                Err(error) => {
                    self.report(
                        element.range,
                        format!("`{text}` is not a pattern: {}.", error.kind()),
                    );
                }
            }
        }
        match patterns.build() {
            Ok(patterns) => {
                self.settings
                    .exclusions
                    .push(Exclusion { folders: self.folders.clone(), patterns });
            }
            Err(error) => self.report(item.name_range, format!("Cannot use `exclude`: {error}.")),
        }
    }

    fn check_paths(&mut self, item: &Item) {
        let is_inside = |path: &&Path| {
            path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
        };
        let path = |element: &Expr| {
            Some(Path::new(element.as_string()?.as_str())).filter(is_inside).map(Path::to_owned)
        };
        let paths = match item.value {
            Value::Expression(Expr { kind: ExprKind::Tuple(all), .. }) => {
                all.iter().map(path).collect()
            }
            _ => None,
        };
        match paths {
            Some(paths) => self.settings.check_paths = paths,
            None => self.expected(
                item,
                "a list of paths inside the workspace folder, such as `[\"stacks/app\"]`",
            ),
        }
    }

    /// `"stacks/app" = { prod = ["common.tfvars", "prod.tfvars"] }`
    fn root(&mut self, root: &Item) {
        let problems = self.problems.len();
        let members = self.members(root);
        let environments: Vec<_> = members.iter().filter_map(|it| self.environment(it)).collect();
        // An empty group turns the root's environments off, which a mistake must not do.
        if environments.is_empty() && self.problems.len() > problems {
            return;
        }
        self.settings.roots.extend(self.folders.iter().map(|base| RootSetting {
            folder: base.join(root.name),
            range: (self.origin == Origin::File).then_some(root.name_range),
            environments: environments.clone(),
        }));
    }

    fn environment(&mut self, item: &Item) -> Option<EnvironmentSetting> {
        let path = |element: &Expr| Some((element.as_string()?.to_string(), element.range));
        let files = match item.value {
            Value::Expression(Expr { kind: ExprKind::Tuple(all), .. }) => {
                all.iter().map(path).collect()
            }
            _ => None,
        };
        if files.is_none() {
            self.expected(item, "a list of var files, such as `[\"prod.tfvars\"]`");
        }
        Some(EnvironmentSetting { name: item.name.to_owned(), files: files? })
    }

    fn provider_version(&mut self, item: &Item) {
        let Some(version) = item.text() else {
            return self.expected(item, "a version in quotes");
        };
        if let Err(message) = self.settings.provider_versions.insert(item.name, version) {
            self.report(item.name_range, message);
        }
    }

    fn switches(&mut self, group: &Item, switches: &[(&str, BoolSetting)]) {
        for item in self.members(group) {
            let name = snake_case(item.name);
            match (switches.iter().find(|(known, _)| *known == name), item.value) {
                (Some((_, switch)), Value::Expression(Expr { kind: ExprKind::Bool(on), .. })) => {
                    *switch(&mut self.settings) = *on;
                }
                (Some(_), _) => self.expected(&item, "`true` or `false`"),
                (None, _) => {
                    self.unknown(&item, &switches.iter().map(|it| it.0).collect::<Vec<_>>())
                }
            }
        }
    }

    fn members<'a>(&mut self, item: &Item<'a>) -> Vec<Item<'a>> {
        match item.value {
            Value::Block(body) => return items(body),
            Value::Expression(Expr { kind: ExprKind::Object(members), .. }) => {
                let members = members.iter().filter(|it| is_set(&it.value)).map(|member| Item {
                    name: member.key.as_string().map_or("", |name| name),
                    name_range: member.key.range,
                    value: Value::Expression(&member.value),
                });
                return members.collect();
            }
            // Lua has one empty table for both lists and objects.
            Value::Expression(Expr { kind: ExprKind::Tuple(empty), .. }) if empty.is_empty() => {}
            Value::Expression(_) => self.expected(item, "a group of settings in braces"),
        }
        Vec::new()
    }

    fn unknown(&mut self, item: &Item, known: &[&str]) {
        let spell = |name: &&str| match self.origin {
            Origin::Editor => camel_case(name),
            Origin::File => (*name).to_owned(),
        };
        let known: Vec<String> = known.iter().map(spell).collect();
        let advice = match did_you_mean(item.name, known.iter().map(String::as_str)) {
            None => format!(" Use {}.", listed(&known, "or")),
            suggestion => suggesting(suggestion),
        };
        self.report(item.name_range, format!("There is no setting `{}`.{advice}", item.name));
    }

    fn expected(&mut self, item: &Item, what: &str) {
        let range = match item.value {
            Value::Expression(expression) => expression.range,
            Value::Block(_) => item.name_range,
        };
        self.report(range, format!("`{}` must be {what}.", item.name));
    }

    fn report(&mut self, range: TextRange, message: String) {
        self.problems.push(INVALID_SETTING.at(range, message));
    }
}

type BoolSetting = fn(&mut Settings) -> &mut bool;

impl Item<'_> {
    fn text(&self) -> Option<&str> {
        match self.value {
            Value::Expression(expression) => expression.as_string().map(|text| text.as_str()),
            Value::Block(_) => None,
        }
    }
}

pub(super) fn is_setting(name: &str) -> bool {
    NAMES.contains(&&*snake_case(name))
}

fn items(body: &Body) -> Vec<Item<'_>> {
    let attributes = body.attributes.iter().filter(|it| is_set(&it.value));
    let attributes = attributes.map(|it| (&it.name, Value::Expression(&it.value)));
    let blocks = body.blocks.iter().map(|it| (&it.name, Value::Block(&it.body)));
    attributes
        .chain(blocks)
        .map(|(name, value)| Item { name: &name.text, name_range: name.range, value })
        .collect()
}

/// A missing value has its syntax error already.
fn is_set(value: &Expr) -> bool {
    !matches!(value.kind, ExprKind::Null | ExprKind::Missing)
}

fn snake_case(name: &str) -> String {
    let letters = name
        .chars()
        .flat_map(|it| [it.is_uppercase().then_some('_'), Some(it.to_ascii_lowercase())]);
    letters.flatten().collect()
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
