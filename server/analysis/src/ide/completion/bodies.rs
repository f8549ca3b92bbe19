//! The names of attributes, blocks and object keys.

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Field, ResourceKind, describe, language};
use tfsense_syntax::ast;

use super::context::{Context, ReplaceLimit, ends_item};
use super::fields::{can_take, field_item, is_repeated_key, rank};
use super::list::{Item, Kind, List, Rank};
use super::matching::Match;
use super::providers::bundled_provider_names;
use super::snippet::Snippet;
use super::syntax::{braced, empty_body, quoted};
use super::{labels, requirements, skeleton, variants};
use crate::semantics::Draft;

/// Most used first.
const COMMON_BLOCKS: [BlockKind; 8] = [
    BlockKind::Run,
    BlockKind::Variables,
    BlockKind::Resource,
    BlockKind::Data,
    BlockKind::Variable,
    BlockKind::Output,
    BlockKind::Locals,
    BlockKind::Module,
];
/// Blocks whose first label is a type. Completing that label inserts the rest of the block.
const TYPED_BLOCKS: [BlockKind; 7] = [
    BlockKind::MockResource,
    BlockKind::MockData,
    BlockKind::Resource,
    BlockKind::Data,
    BlockKind::Ephemeral,
    BlockKind::Backend,
    BlockKind::Provisioner,
];
/// Not `required`, so that typing `re` in an empty body still finds `region` first.
const ALL_REQUIRED: &str = "(required fields)";

pub(super) fn top_level(context: Context, draft: &Draft) -> Option<List> {
    let mut list = context.starts_item().then(|| List::of_names(context))?;
    let blocks = context.file.language.top_level()?;
    let common = COMMON_BLOCKS.iter().filter_map(|kind| blocks.field(kind.keyword()));
    let others =
        blocks.fields.iter().filter(|field| !COMMON_BLOCKS.contains(&BlockKind::of(&field.name)));
    for field in common.chain(others).filter(|it| !is_repeated_key(context, draft, &it.name)) {
        list.offer(&field.name, |_| {
            let item = field_item(field, Rank::Fitting).detail("block");
            with_field(context, item, field, draft)
        });
    }
    let has_resources = blocks.field(BlockKind::Resource.keyword()).is_some();
    if list.is_empty() && has_resources && !context.syntax.is_json() && context.lacks_rest() {
        labels::whole_resources(context, ResourceKind::Managed, &mut list);
    }
    Some(list)
}

/// The fields that the innermost body can still take.
pub(super) fn names(context: Context, draft: &Draft, allows_dynamic: bool) -> Option<List> {
    let mut list = context.starts_item().then(|| List::of_names(context))?;
    add_fields(context, draft, &mut list);
    let provided = draft.innermost().schema.provided;
    let has_blocks = provided.is_none_or(|it| it.fields.iter().any(|it| it.nested().is_some()));
    let keyword = BlockKind::Dynamic.keyword();
    let fits = next_sign(context).is_none() && !is_repeated_key(context, draft, keyword);
    if allows_dynamic && has_blocks && fits {
        list.offer(keyword, |_| {
            let item = field_item(language::dynamic(), Rank::Unlikely);
            if provided.is_some() {
                return up_to_label(context, item);
            }
            with_rest(context, item, || {
                let body = skeleton::dynamic_body(context.syntax, None, draft);
                context.syntax.block(keyword, vec![Snippet::stop("")], body)
            })
        });
    }
    Some(list)
}

pub(super) fn add_fields(context: Context, draft: &Draft, list: &mut List) {
    let (body, lacks_rest, sign) = (draft.innermost(), context.lacks_rest(), next_sign(context));
    let fits_rest = |field: &Field| match sign {
        Some('=') => field.attribute().is_some(),
        Some('{') => skeleton::is_written_as_block(field),
        _ => true,
    };
    for field in body.fields() {
        // `_` is Terraform's escape hatch for clashing names, which no provider here needs.
        if BlockKind::of(&field.name) == BlockKind::Escape
            || !fits_rest(field)
            || !can_take(context, draft, field, true)
        {
            continue;
        }
        list.offer(&field.name, |_| {
            with_field(context, field_item(field, rank(field, draft)), field, draft)
        });
        if lacks_rest {
            add_variants(context, field, draft, list);
        }
    }
    if let Some(grade) = Match::of(context.typed(), "required").filter(|it| *it <= Match::Prefix)
        && lacks_rest
        && let missing @ [_, _, ..] = &draft.missing()[..]
    {
        let names: Vec<&str> = missing.iter().map(|field| field.name.as_str()).collect();
        let item = Item::new(ALL_REQUIRED, Kind::Template, Rank::Likely).detail(names.join(", "));
        list.push(
            grade,
            with_rest(context, item, || skeleton::items(context.syntax, missing, draft)),
        );
    }
}

/// The `=` or `{` after the name, which tells an attribute from a block in native syntax.
fn next_sign(context: Context) -> Option<char> {
    let next = context.line_after().trim_start().chars().next();
    next.filter(|next| matches!(next, '=' | '{') && !context.syntax.is_json())
}

/// Offers `resources (exec)` beside `resources`, for a block that holds one of several things.
/// Otherwise the user would have to delete the usual one first.
fn add_variants<'a>(context: Context, field: &'a Field, draft: &Draft<'a>, list: &mut List) {
    // Before anything is typed, those of every block would crowd the list.
    let is_wanted =
        field.nested().is_some_and(|it| it.max_items != Some(1) || !context.typed().is_empty());
    let Some(grade) = Match::of(context.typed(), &field.name).filter(|_| is_wanted) else { return };
    for variant in variants::of(&draft.entering(field)) {
        let label = format!("{} ({})", field.name, variant.name);
        let item = Item::new(&label, Kind::Template, Rank::Unlikely)
            .markdown(describe::details(variant))
            .deprecated(field.deprecated.is_some());
        let whole = || skeleton::item(context.syntax, field, &draft.preferring(variant));
        list.push(grade, with_rest(context, item, whole));
    }
}

/// The providers that the module uses and `required_providers` lacks.
pub(super) fn provider_requirements(context: Context, draft: &Draft) -> Option<List> {
    let mut list = context.starts_item().then(|| List::of_names(context))?;
    let used = context.module.providers().iter().filter(|it| it.local_name != "terraform");
    let mut providers: Vec<(&str, &str)> = used.map(|it| (&*it.local_name, &*it.source)).collect();
    providers.extend(bundled_provider_names(context.module));
    let entries = draft.innermost().text.map_or(&[][..], |body| &body.attributes);
    for (name, source) in providers {
        let is_under_cursor =
            |it: &ast::Attribute| it.name.text == name && context.is_on(it.name.range);
        let is_listed = context.module.provider(name).is_some_and(|provider| provider.required);
        if is_listed && !entries.iter().any(is_under_cursor) {
            continue;
        }
        list.offer(name, |name| {
            with_rest(context, Item::new(name, Kind::Module, Rank::Fitting).detail(source), || {
                let syntax = context.syntax;
                let setting = |key, text| {
                    syntax.attribute(
                        key,
                        "version".len(),
                        quoted(Snippet::stop(&syntax.escaped(text))),
                    )
                };
                let locked = context.module.provider(name).and_then(|it| it.locked.as_ref());
                let constraints = requirements::constraints(source, locked);
                let version = constraints.first().map_or(">= 1.0", SmolStr::as_str);
                let mut settings = setting("source", source);
                syntax.separate(&mut settings, false);
                syntax.attribute(name, 0, braced(settings.then(setting("version", version))))
            })
        });
    }
    Some(list)
}

fn with_field<'a>(context: Context, item: Item, field: &'a Field, draft: &Draft<'a>) -> Item {
    let has_labels = field.nested().is_some_and(|nested| !nested.labels.is_empty());
    if has_labels && TYPED_BLOCKS.contains(&BlockKind::of(&field.name)) {
        return up_to_label(context, item);
    }
    with_rest(context, item, || skeleton::item(context.syntax, field, draft))
}

/// Stops in the first label, so that the snippet of what is chosen there keeps its tab stops.
fn up_to_label(context: Context, mut item: Item) -> Item {
    let snippet = if context.syntax.is_json() {
        context.syntax.block(&item.label, Vec::new(), empty_body())
    } else {
        let close = if context.limit == ReplaceLimit::Line { "\"" } else { "" };
        Snippet::from(&*item.label).then(" \"").then(Snippet::stop("")).then(close)
    };
    item.reopens_list = context.lacks_rest();
    with_rest(context, item, || snippet)
}

/// Inserts the whole item, unless the line already has what follows its name.
fn with_rest(context: Context, item: Item, whole: impl FnOnce() -> Snippet) -> Item {
    if let Some(key) = context.key_edit() {
        let text = key.text(&context.syntax.key(&item.label), whole);
        return item.inserting(text);
    }
    let rest = context.line_after();
    if !ends_item(rest) {
        return item;
    }
    let whole = whole();
    let follows_brace = context.line_before().trim_end().ends_with('{');
    let precedes_brace = rest.trim_start().starts_with('}');
    // Between braces on one line, HCL has room for a single short attribute.
    if !follows_brace || precedes_brace && !whole.spans_lines() && !item.reopens_list {
        return item.inserting(whole);
    }
    let mut snippet = Snippet::default();
    snippet.line(1).append(whole, 1);
    if precedes_brace {
        snippet.line(0);
    }
    item.inserting(snippet)
}
