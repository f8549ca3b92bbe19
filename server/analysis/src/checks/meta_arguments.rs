//! Attributes that Terraform reads by their form, without evaluating them.

use tfsense_schema::{BlockKind, Presence, ResourceKind, Role, did_you_mean};
use tfsense_syntax::ast::{Attribute, Expr, ExprKind, Step, StepKind};

use super::blocks::form::DEPRECATED;
use super::{Diagnostic, Remedy, Rule, Severity, Tag, versions};
use crate::prose::{listed, suggesting};
use crate::semantics::{Address, Part, ProviderName, Reference, Target, is_static, opening};

pub(super) static INVALID_META_ARGUMENT: Rule = Rule {
    name: "invalid-meta-argument",
    severity: Severity::Error,
    summary: "An argument that Terraform reads by its form has another form.",
    explanation: "This covers `depends_on`, `provider`, `providers`, `ignore_changes`, `replace_triggered_by`, keywords such as `when`, and the addresses in `moved`, `removed` and `import`.",
    wrong: "resource \"terraform_data\" \"new\" {}\n\nmoved {\n  from = \"terraform_data.old\"\n  to   = terraform_data.new\n}",
    right: "resource \"terraform_data\" \"new\" {}\n\nmoved {\n  from = terraform_data.old\n  to   = terraform_data.new\n}",
};

pub(super) fn check(part: Part, attribute: &Attribute, role: &Role, found: &mut Vec<Diagnostic>) {
    if attribute.broken {
        return;
    }
    let (name, value) = (attribute.name.text.as_str(), &attribute.value);
    // The `to` of an `import` is parsed as a whole expression, as triggers are.
    let is_path = matches!(role, Role::FieldPaths | Role::Dependencies | Role::Address)
        && part.kind() != BlockKind::Import;
    if is_path && part.file.is_json() {
        reject_dotted_indexes(part, value, found);
    }
    match (role, &value.kind) {
        (Role::Keyword(keywords), _) => {
            let written = value.as_keyword().or(value.as_string().map(|text| text.as_str()));
            // Only the keywords from before version 0.12 are still taken in quotes.
            let written =
                written.filter(|_| !part.file.language.is_test() || value.as_keyword().is_some());
            found.extend(match written.filter(|written| keywords.iter().any(|it| it == written)) {
                Some(_) => needless_quotes(value),
                None => Some(
                    invalid(
                        value,
                        format!("`{name}` must be {}, without quotes.", listed(keywords, "or")),
                    )
                    .suggest(value.as_string().filter(|it| keywords.contains(it)).cloned()),
                ),
            });
        }
        (Role::Provider, _) => found.extend(provider_problem(value)),
        (Role::ProviderMap, ExprKind::Object(items)) => {
            found.extend(items.iter().filter_map(|item| provider_problem(&item.value)));
        }
        (Role::ProviderMap, _) => {
            found.push(invalid(value, "`providers` is a map such as `{ google = google.other }`."))
        }
        (Role::FieldPaths, ExprKind::Variable(all)) if all == "all" => {}
        (Role::FieldPaths, ExprKind::String(all)) if all == "all" => {
            let message = "`all` is a keyword here, and is written without quotes.";
            found.push(invalid(value, message).suggest(Some("all")).certain(true));
        }
        (Role::FieldPaths, ExprKind::Tuple(paths)) => {
            found.extend(paths.iter().filter_map(|it| ignored_problem(part, it)))
        }
        (Role::Dependencies, ExprKind::Tuple(all)) => {
            found.extend(all.iter().filter_map(dependency_problem))
        }
        (Role::Triggers, ExprKind::Tuple(all)) => {
            found.extend(all.iter().filter_map(trigger_problem))
        }
        (Role::Addresses, ExprKind::Tuple(all)) => {
            let message = format!(
                "`{name}` takes plain references, with no expressions or computed indexes."
            );
            let computed = all.iter().filter(|it| static_path_of(it).is_none());
            found.extend(
                computed.map(|it| needless_quotes(it).unwrap_or_else(|| invalid(it, &message))),
            );
        }
        (Role::FieldPaths | Role::Dependencies | Role::Triggers | Role::Addresses, _) => {
            found.push(not_a_list(part, attribute, role));
        }
        (Role::Address, _) => found.extend(address_problem(part, attribute)),
        (Role::Value | Role::Constant | Role::TypeConstraint | Role::Opaque, _) => {}
    }
}

/// Offers brackets only around what is a valid item.
fn not_a_list(part: Part, Attribute { name, value, .. }: &Attribute, role: &Role) -> Diagnostic {
    let root = path_of(value).map(|(root, _)| root);
    // It probably holds the list that was meant, and brackets would not make it that list.
    let is_value = matches!(root, Some("var" | "local" | "each"));
    let (fits, is_sure) = match role {
        Role::FieldPaths => {
            let has_schema = part.declaration.schema().is_some();
            (!is_value && ignored_problem(part, value).is_none(), has_schema)
        }
        Role::Dependencies => (dependency_problem(value).is_none(), !is_value),
        Role::Triggers => (trigger_problem(value).is_none(), true),
        _ => (static_path_of(value).is_some(), true),
    };
    let wrapped = (fits && root.is_some()).then(|| format!("[{}]", part.file.slice(value.range)));
    let message =
        format!("`{}` must be a list that is written out, in square brackets.", name.text);
    invalid(value, message).suggest(wrapped).certain(is_sure)
}

pub(super) fn iterator_problem(iterator: &Attribute) -> Option<Diagnostic> {
    let diagnostic = invalid(&iterator.value, "`iterator` must be a single name, without quotes.");
    let name = unquoted(&iterator.value).filter(|(inner, _)| inner.as_keyword().is_some());
    (!iterator.broken && iterator.value.as_keyword().is_none())
        .then(|| diagnostic.suggest(name.map(|(_, text)| text)).certain(true))
}

/// In JSON, Terraform reads a path with a smaller grammar that lacks the old `list.0`.
fn reject_dotted_indexes(part: Part, expr: &Expr, found: &mut Vec<Diagnostic>) {
    if let ExprKind::Tuple(paths) = &expr.kind {
        paths.iter().for_each(|path| reject_dotted_indexes(part, path, found));
    }
    for step in static_path_of(expr).map_or(&[][..], |(_, steps)| steps) {
        if let StepKind::LegacyIndex(index) = &step.kind {
            let bracketed = format!("[{}]", part.file.slice(index.range));
            let message = format!("In JSON, an index here needs brackets. Write `{bracketed}`.");
            found.push(INVALID_META_ARGUMENT.at(step.range, message));
        }
    }
}

fn invalid(expr: &Expr, message: impl Into<String>) -> Diagnostic {
    INVALID_META_ARGUMENT.at(opening(expr), message)
}

/// What a string says, if that reads as a name or traversal, and its text without any comment.
fn unquoted(expr: &Expr) -> Option<(Expr, &str)> {
    let text = expr.as_string()?;
    let inner = tfsense_syntax::parse_expression(text).filter(|it| Reference::of(it).is_some())?;
    let text = &text[inner.range];
    Some((inner, text))
}

/// What is wrong inside the quotes, or else the quotes themselves.
fn quoted_problem(
    expr: &Expr,
    problem: impl Fn(&Expr) -> Option<Diagnostic>,
) -> Option<Diagnostic> {
    let inside = problem(&unquoted(expr)?.0);
    let inside = inside.map(|it| Diagnostic { range: expr.range, remedy: None, ..it });
    inside.or_else(|| needless_quotes(expr))
}

fn needless_quotes(expr: &Expr) -> Option<Diagnostic> {
    let text = unquoted(expr)?.1.to_owned();
    let message = format!("Quotes are deprecated here. Write `{text}`.");
    Some(
        DEPRECATED
            .at(expr.range, message)
            .tag(Tag::Deprecated)
            .remedy(Remedy::Replace { text, safe: true }),
    )
}

fn provider_problem(expr: &Expr) -> Option<Diagnostic> {
    match ProviderName::of(expr) {
        Some(_) => needless_quotes(expr),
        None => Some(invalid(
            expr,
            "A provider is named directly, as in `google` or `google.alias`, and cannot be computed.",
        )),
    }
}

/// The root and steps of a traversal.
fn path_of(expr: &Expr) -> Option<(&str, &[Step])> {
    match &expr.kind {
        ExprKind::Traversal(base, steps) => Some((base.as_keyword()?, steps)),
        _ => Some((expr.as_keyword()?, &[])),
    }
}

fn static_path_of(expr: &Expr) -> Option<(&str, &[Step])> {
    path_of(expr).filter(|(_, steps)| steps.iter().all(is_static))
}

fn dependency_problem(expr: &Expr) -> Option<Diagnostic> {
    if static_path_of(expr).is_none() {
        let message = "`depends_on` takes plain references to whole objects, with no expressions or computed indexes.";
        return quoted_problem(expr, dependency_problem).or_else(|| Some(invalid(expr, message)));
    }
    let reference = Reference::of(expr)?;
    let address @ Address::Resource { .. } = reference.address()? else { return None };
    let beyond = reference.rest.iter().find(|step| matches!(step.kind, StepKind::Attribute(_)))?;
    let message = format!("`depends_on` takes the whole `{address}`, not one of its attributes.");
    let range = beyond.range.cover_offset(expr.range.end());
    Some(INVALID_META_ARGUMENT.at(range, message).suggest(Some("")))
}

fn trigger_problem(expr: &Expr) -> Option<Diagnostic> {
    match Reference::of(expr).map(|reference| reference.target) {
        Some(Target::Declared(Address::Resource { .. }) | Target::Unfinished { .. }) => {
            let message =
                "A key in `replace_triggered_by` can use only `count.index` and `each.key`.";
            foreign_key(expr).map(|key| invalid(key, message))
        }
        _ => Some(invalid(
            expr,
            "`replace_triggered_by` takes references to resources. To follow another value, put it in a `terraform_data`.",
        )),
    }
}

/// The first reference inside an expression that is not the index or key of the own instance.
fn foreign_key(expr: &Expr) -> Option<&Expr> {
    let mut found = None;
    let base = match &expr.kind {
        ExprKind::Traversal(base, _) => Some(&**base),
        _ => None,
    };
    expr.for_each_child(|child| {
        found = found.or_else(|| match Reference::of(child).map(|it| it.target) {
            Some(_) if base.is_some_and(|base| std::ptr::eq(base, child)) => None,
            Some(Target::Builtin { root, name })
                if root == "count" || root == "each" && name != "value" =>
            {
                None
            }
            Some(Target::Unfinished { .. }) => None,
            Some(_) => Some(child),
            None => foreign_key(child),
        });
    });
    found
}

fn ignored_problem(part: Part, expr: &Expr) -> Option<Diagnostic> {
    let Some((root, steps)) = static_path_of(expr) else {
        let message = "`ignore_changes` takes `all`, or a list of the resource's own fields such as `labels[\"team\"]`.";
        let quoted = quoted_problem(expr, |inner| ignored_problem(part, inner));
        // Without a schema, `["all"]` may mean the keyword or a field.
        let is_clear = expr.as_string().is_none_or(|text| text != "all");
        return quoted.map(|it| it.certain(is_clear)).or_else(|| Some(invalid(expr, message)));
    };
    let schema = part.declaration.schema()?;
    if expr.as_keyword() == Some("all") && schema.resource.block.field("all").is_none() {
        let message = "To ignore every field, write `ignore_changes = all`, without brackets.";
        return Some(invalid(expr, message));
    }
    let root_range =
        tfsense_syntax::TextRange::at(expr.range.start(), tfsense_syntax::TextSize::of(root));
    let names = steps.iter().filter_map(|step| match &step.kind {
        StepKind::Attribute(name) => Some((name.text.as_str(), name.range)),
        _ => None,
    });
    let mut block = &schema.resource.block;
    for (name, range) in std::iter::once((root, root_range)).chain(names) {
        let Some(field) = block.field(name) else {
            let settable = block.fields.iter().filter(|field| field.presence != Presence::ReadOnly);
            let suggestion = did_you_mean(name, settable.map(|field| field.name.as_str()));
            let message = format!(
                "`{}` has no field `{name}` here.{}",
                schema.resource.id.name,
                suggesting(suggestion)
            );
            let diagnostic = INVALID_META_ARGUMENT.at(range, message).suggest(suggestion);
            return Some(versions::unknown_name(
                diagnostic,
                Some(schema.provider),
                versions::Evidence::of(name, suggestion, None),
            ));
        };
        block = &field.nested()?.block;
    }
    None
}

/// What an address names.
#[derive(PartialEq)]
pub(super) enum AddressKind {
    Module,
    Resource(ResourceKind),
}

fn address_problem(part: Part, attribute: &Attribute) -> Option<Diagnostic> {
    let value = &attribute.value;
    let block = part.kind();
    // Only an `import` may compute its keys.
    let read = if block == BlockKind::Import { path_of } else { static_path_of };
    let path = read(value);
    let Some(kind) = path.and_then(|(root, steps)| address_kind(root, steps)) else {
        let message = format!(
            "`{}` must be an address such as `module.app.google_pubsub_topic.events`, without quotes.",
            attribute.name.text
        );
        let is_address = |(inner, _): &(Expr, _)| {
            read(inner).is_some_and(|(root, steps)| address_kind(root, steps).is_some())
        };
        let address = unquoted(value).filter(is_address).map(|(_, text)| text);
        return Some(invalid(value, message).suggest(address).certain(true));
    };
    let key = path?.1.iter().find(|step| !matches!(step.kind, StepKind::Attribute(_)));
    match (block, key) {
        (BlockKind::Removed, Some(key)) => Some(
            INVALID_META_ARGUMENT
                .at(key.range, "`removed` applies to all instances, so its address takes no key.")
                .suggest(Some("")),
        ),
        (BlockKind::Removed, _) if kind == AddressKind::Resource(ResourceKind::Data) => {
            Some(invalid(value, "A data source needs no `removed` block. Just delete it."))
        }
        (BlockKind::Import, _) if kind != AddressKind::Resource(ResourceKind::Managed) => {
            Some(invalid(value, "Only a resource can be imported."))
        }
        (BlockKind::Moved, _) if attribute.name.text == "to" => {
            let (root, steps) = static_path_of(&part.declaration.attribute("from")?.1.value)?;
            let differs = (address_kind(root, steps)? == AddressKind::Module)
                != (kind == AddressKind::Module);
            differs.then(|| {
                invalid(value, "`from` and `to` must both be resources, or both be modules.")
            })
        }
        _ => None,
    }
}

/// None unless it is a plain address.
pub(super) fn kind_of_address(address: &Expr) -> Option<AddressKind> {
    static_path_of(address).and_then(|(root, steps)| address_kind(root, steps))
}

fn address_kind(root: &str, steps: &[Step]) -> Option<AddressKind> {
    // None stands for an instance key.
    let words = steps.iter().map(|step| match &step.kind {
        StepKind::Attribute(name) => Some(name.text.as_str()),
        _ => None,
    });
    let words: Vec<Option<&str>> = std::iter::once(Some(root)).chain(words).collect();
    let mut rest = &words[..];
    while let [Some("module"), Some(_), None, inner @ ..] | [Some("module"), Some(_), inner @ ..] =
        rest
    {
        rest = inner;
    }
    match rest.strip_suffix(&[None]).unwrap_or(rest) {
        [] => Some(AddressKind::Module),
        [Some("data"), Some(_), Some(_)] => Some(AddressKind::Resource(ResourceKind::Data)),
        [Some("var" | "local" | "data" | "each" | "count" | "path"), ..] => None,
        [Some("resource"), Some(_), Some(_)] | [Some(_), Some(_)] => {
            Some(AddressKind::Resource(ResourceKind::Managed))
        }
        _ => None,
    }
}
