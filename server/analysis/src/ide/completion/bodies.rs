//! The names of attributes, blocks and object keys.

use tfsense_schema::{Field, Presence, ResourceKind, Role, describe, language};
use tfsense_syntax::ast::{self, Name};

use super::cursor::{Cursor, ends_item};
use super::list::{Item, Kind, List, Rank};
use super::matching::Match;
use super::nest::Nest;
use super::{Reach, Snippet, labels, skeleton};
use crate::semantics::field_name;

/// Most used first.
const COMMON_BLOCKS: [&str; 6] = ["resource", "data", "variable", "output", "locals", "module"];
/// Their first label is chosen from a list, and brings the rest of the block.
const TYPED_BLOCKS: [&str; 5] = ["resource", "data", "ephemeral", "backend", "provisioner"];
/// Not `required`, so that typing `re` in an empty body still finds `region` first.
const ALL_REQUIRED: &str = "(required fields)";

pub(super) fn top_level(cursor: Cursor, nest: &Nest) -> Option<List> {
    let mut list = cursor.starts_item().then(|| List::new(cursor))?;
    let blocks = language::file();
    let common = COMMON_BLOCKS.iter().filter_map(|name| blocks.field(name));
    let others = blocks.fields.iter().filter(|field| !COMMON_BLOCKS.contains(&&*field.name));
    for field in common.chain(others) {
        list.offer(&field.name, |_| {
            let item = field_item(field, Rank::Fitting).detail("block");
            with_field(cursor, item, field, nest)
        });
    }
    if list.is_empty() && ends_item(cursor.line_after()) {
        labels::whole_resources(cursor, ResourceKind::Managed, &mut list);
    }
    Some(list)
}

/// The fields that the innermost body can still take.
pub(super) fn names(cursor: Cursor, nest: &Nest, allows_dynamic: bool) -> Option<List> {
    let mut list = cursor.starts_item().then(|| List::new(cursor))?;
    add_fields(cursor, nest, &mut list);
    let level = nest.innermost();
    let has_blocks =
        level.provided.is_none_or(|it| it.fields.iter().any(|it| it.nested().is_some()));
    if allows_dynamic && has_blocks && !cursor.line_after().trim_start().starts_with(['=', '{']) {
        list.offer("dynamic", |_| {
            let item = field_item(language::dynamic(), Rank::Unlikely);
            if level.provided.is_some() {
                return up_to_label(cursor, item);
            }
            with_rest(cursor, item, || {
                let mut snippet = Snippet::from("dynamic \"");
                snippet.placeholder("").text("\" ").append(skeleton::dynamic_body(None, nest), 0);
                snippet
            })
        });
    }
    Some(list)
}

pub(super) fn add_fields(cursor: Cursor, nest: &Nest, list: &mut List) {
    let (level, rest) = (nest.innermost(), cursor.line_after().trim_start());
    let fits_rest = |field: &Field| match rest.chars().next() {
        Some('=') => field.attribute().is_some(),
        Some('{') => skeleton::is_written_as_block(field),
        _ => true,
    };
    for field in level.fields() {
        // `_` is Terraform's escape hatch for clashing names, which no provider here needs.
        if field.name == "_" || !fits_rest(field) || !can_take(cursor, nest, field, true) {
            continue;
        }
        list.offer(&field.name, |_| {
            with_field(cursor, field_item(field, rank(field, nest)), field, nest)
        });
        if ends_item(rest) {
            add_other_kinds(cursor, field, nest, list);
        }
    }
    if let Some(grade) = Match::of(cursor.typed(), "required").filter(|it| *it <= Match::Prefix)
        && ends_item(rest)
        && let missing @ [_, _, ..] = &nest.missing()[..]
    {
        let names: Vec<&str> = missing.iter().map(|field| field.name.as_str()).collect();
        let item = Item::new(ALL_REQUIRED, Kind::Template, Rank::Likely).detail(names.join(", "));
        list.push(grade, with_rest(cursor, item, || skeleton::items(missing, nest)));
    }
}

/// `resources (exec)` beside `resources`, whose usual contents would have to be deleted each time.
fn add_other_kinds<'a>(cursor: Cursor, field: &'a Field, nest: &Nest<'a>, list: &mut List) {
    let is_repeatable = field.nested().is_some_and(|nested| nested.max_items != Some(1));
    let Some(grade) = Match::of(cursor.typed(), &field.name).filter(|_| is_repeatable) else {
        return;
    };
    for kind in skeleton::other_kinds(field, nest) {
        let label = format!("{} ({})", field.name, kind.name);
        let item = Item::new(&label, Kind::Template, Rank::Unlikely)
            .markdown(describe::details(kind))
            .deprecated(field.deprecated.is_some());
        list.push(grade, with_rest(cursor, item, || skeleton::block_of_kind(field, kind, nest)));
    }
}

/// The providers that the module uses and `required_providers` lacks.
pub(super) fn provider_requirements(cursor: Cursor, nest: &Nest) -> Option<List> {
    let mut list = cursor.starts_item().then(|| List::new(cursor))?;
    let used = cursor.module.providers().iter().filter(|it| it.local_name != "terraform");
    let mut providers: Vec<(&str, &str)> = used.map(|it| (&*it.local_name, &*it.source)).collect();
    providers.extend(labels::bundled_provider_names(cursor.module));
    let entries = nest.innermost().body.map_or(&[][..], |body| &body.attributes);
    for (name, source) in providers {
        let is_under_cursor =
            |it: &ast::Attribute| it.name.text == name && touches(cursor, &it.name);
        let is_listed = cursor.module.provider(name).is_some_and(|provider| provider.required);
        if is_listed && !entries.iter().any(is_under_cursor) {
            continue;
        }
        list.offer(name, |name| {
            with_rest(cursor, Item::new(name, Kind::Module, Rank::Fitting).detail(source), || {
                let mut settings = Snippet::from("source  = \"");
                settings.placeholder(source).text("\"").line(0).text("version = \"");
                settings.placeholder(&version_constraint(cursor, name, source)).text("\"");
                let mut snippet = Snippet::from(name);
                snippet.text(" = ").append(skeleton::braced(settings), 0);
                snippet
            })
        });
    }
    Some(list)
}

/// One that allows the version that is locked, or else the one whose schema we have.
fn version_constraint(cursor: Cursor, name: &str, source: &str) -> String {
    let locked = cursor.module.provider(name).and_then(|it| Some(it.locked.as_ref()?.to_string()));
    let bundled = || Some(tfsense_schema::Provider::bundled(source)?.version().to_owned());
    let version = locked.or_else(bundled).unwrap_or_default();
    match version.split('.').collect::<Vec<_>>()[..] {
        [major, minor, ..] => format!("~> {major}.{minor}"),
        _ => ">= 1.0".to_owned(),
    }
}

/// Whether the innermost body has room for the field, apart from the item under the cursor.
pub(super) fn can_take(cursor: Cursor, nest: &Nest, field: &Field, count_dynamic: bool) -> bool {
    let level = nest.innermost();
    let is_full = level.body.is_some_and(|body| {
        let counts = |block: &&ast::Block| {
            field_name(block) == field.name
                && (count_dynamic || block.name.text == field.name)
                && !block.header_range().contains_inclusive(cursor.offset)
        };
        let limits = nest.rules_of(field).filter_map(|rule| match rule.check {
            tfsense_schema::Check::Count { max, .. } => max,
            _ => None,
        });
        let max = limits.chain(field.nested().and_then(|nested| nested.max_items)).min();
        body.attribute(&field.name).is_some_and(|attribute| !touches(cursor, &attribute.name))
            || max.is_some_and(|max| body.blocks.iter().filter(counts).count() >= max as usize)
    });
    !is_full
        && field.presence != Presence::ReadOnly
        && !field.beta_only
        && !level.assumed.contains(&field.name.as_str())
        && !nest.excludes(field)
}

fn touches(cursor: Cursor, name: &Name) -> bool {
    name.range.contains_inclusive(cursor.offset)
}

pub(super) fn rank(field: &Field, nest: &Nest) -> Rank {
    let level = nest.innermost();
    let is_written =
        level.body.is_some_and(|body| body.blocks.iter().any(|it| field_name(it) == field.name));
    if nest.requires(field) && !is_written {
        Rank::Needed
    } else if nest.wanted_group(field).is_some() {
        Rank::Likely
    } else if level.provided.is_some() && level.meta_argument(&field.name).is_some() {
        Rank::Unlikely
    } else {
        Rank::Fitting
    }
}

pub(super) fn field_item(field: &Field, rank: Rank) -> Item {
    let (kind, shape) = match field.attribute() {
        None => (Kind::Block, "block".to_owned()),
        Some(it) if matches!(it.role, Role::Value | Role::Constant) => {
            (Kind::Attribute, it.ty.short_name())
        }
        Some(_) => (Kind::Attribute, "argument".to_owned()),
    };
    let presence = if field.presence == Presence::Required { ", required" } else { "" };
    Item::new(&field.name, kind, rank)
        .detail(shape + presence)
        .markdown(describe::details(field))
        .deprecated(field.deprecated.is_some())
}

fn with_field<'a>(cursor: Cursor, item: Item, field: &'a Field, nest: &Nest<'a>) -> Item {
    let has_labels = field.nested().is_some_and(|nested| !nested.labels.is_empty());
    if has_labels && TYPED_BLOCKS.contains(&field.name.as_str()) {
        return up_to_label(cursor, item);
    }
    with_rest(cursor, item, || skeleton::item(field, nest))
}

/// Stops in the first label, so that the snippet of what is chosen there keeps its tab stops.
fn up_to_label(cursor: Cursor, mut item: Item) -> Item {
    let mut snippet = Snippet::from(&*item.label);
    snippet.text(" \"").placeholder("");
    if cursor.reach == Reach::Line {
        snippet.text("\"");
    }
    item.leads_on = ends_item(cursor.line_after());
    with_rest(cursor, item, || snippet)
}

/// Inserts the whole item, unless the line already has what follows its name.
fn with_rest(cursor: Cursor, item: Item, whole: impl FnOnce() -> Snippet) -> Item {
    let rest = cursor.line_after();
    if !ends_item(rest) {
        return item;
    }
    let whole = whole();
    let follows_brace = cursor.line_before().trim_end().ends_with('{');
    let precedes_brace = rest.trim_start().starts_with('}');
    // Between braces on one line, HCL has room for a single short attribute.
    if !follows_brace || precedes_brace && !whole.spans_lines() && !item.leads_on {
        return item.inserting(whole);
    }
    let mut snippet = Snippet::default();
    snippet.line(1).append(whole, 1);
    if precedes_brace {
        snippet.line(0);
    }
    item.inserting(snippet)
}
