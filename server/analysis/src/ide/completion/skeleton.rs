//! Writes fields with all that they require, in JSON or laid out as `terraform fmt` would.

use smol_str::SmolStr;
use tfsense_schema::{
    Attribute, Block, BlockKind, Check, Enforcer, Field, Part, Port, Presence, Role, Rule, Shape,
    Type, ValueCheck,
};
use tfsense_syntax::ast::{Expr, ExprKind};

use super::snippet::Snippet;
use super::syntax::{Syntax, braced, empty_body, quoted};
use crate::Module;
use crate::semantics::{Address, BodyExt, Declaration, Draft, Reference};

/// A longer list is better searched by completion than scrolled through.
const MAX_CHOICES: usize = 24;
/// These identify a block, so they come before its other attributes.
const LEADING_NAMES: [&str; 4] = ["source", "name", "id", "for_each"];

/// Fields for the innermost body in native syntax, with what each requires.
pub(crate) fn fields<'a>(fields: &[&'a Field], draft: &Draft<'a>) -> Snippet {
    items(Syntax::Native, fields, draft)
}

/// Attributes, then blocks, for the innermost body. There is no line end after the last.
pub(super) fn items<'a>(syntax: Syntax, fields: &[&'a Field], draft: &Draft<'a>) -> Snippet {
    let mut draft = draft.clone();
    fields.iter().for_each(|field| draft.assume(&field.name));
    let (blocks, attributes): (Vec<&Field>, Vec<&Field>) =
        fields.iter().partition(|field| syntax.writes_as_block(field));
    let mut attributes: Vec<(&str, Snippet)> =
        attributes.into_iter().map(|field| (&*field.name, value(syntax, field, &draft))).collect();
    attributes.sort_by_key(|(name, value)| (value.spans_lines(), !LEADING_NAMES.contains(name)));
    let aligned = attributes.iter().filter(|(_, value)| !value.spans_lines());
    let width = aligned.map(|(name, _)| syntax.key(name).chars().count()).max().unwrap_or(0);

    let attributes = attributes.into_iter().map(|(name, value)| {
        let width = if value.spans_lines() { 0 } else { width };
        (syntax.attribute(name, width, value), false)
    });
    let blocks = blocks.into_iter().flat_map(|field| required_blocks(syntax, field, &draft));
    let mut snippet = Snippet::default();
    for (index, (item, is_block)) in attributes.chain(blocks.map(|it| (it, true))).enumerate() {
        if index > 0 {
            syntax.separate(&mut snippet, is_block);
        }
        snippet.append(item, 0);
    }
    snippet
}

/// As many blocks as the field needs at least, which in JSON are one array.
fn required_blocks<'a>(syntax: Syntax, field: &'a Field, draft: &Draft<'a>) -> Vec<Snippet> {
    let (labels, inner) = (labels(field), draft.entering(field));
    // An empty block gets no tab stop: on a blank line, Tab indents in Helix and does not move on.
    let is_empty = labels.is_empty() && first_fields(&inner).is_empty();
    let body = if is_empty { "{}".into() } else { body(syntax, &inner) };
    let count = field.nested().map_or(1, |nested| nested.min_items.max(1)) as usize;
    if syntax.is_json() && count > 1 {
        let bodies = (1..count).fold(body.clone(), |all, _| all.then(", ").then(body.clone()));
        return vec![syntax.block(&field.name, labels, Snippet::from("[").then(bodies).then("]"))];
    }
    vec![syntax.block(&field.name, labels, body); count]
}

/// Only a name has a placeholder. In an empty label, completion lists the types.
fn labels(field: &Field) -> Vec<Snippet> {
    let labels = field.nested().into_iter().flat_map(|nested| &nested.labels);
    labels.map(|label| Snippet::stop(if label == "name" { label } else { "" })).collect()
}

/// What a new body starts with: what it requires, and what its rule file proposes. A block is
/// proposed only where nothing is required.
pub(super) fn first_fields<'a>(draft: &Draft<'a>) -> Vec<&'a Field> {
    let (mut fields, mut draft) = (draft.missing(), draft.clone());
    let requires_nothing = fields.is_empty();
    fields.iter().for_each(|field| draft.assume(&field.name));
    let starters: Vec<&Field> = draft.innermost().fields().filter(|it| it.starter).collect();
    for field in starters {
        let is_new = fields.iter().all(|it| it.name != field.name) && !draft.rules_out(field);
        if is_new && (requires_nothing || field.attribute().is_some()) {
            draft.assume(&field.name);
            fields.push(field);
        }
    }
    fields
}

/// One attribute or block of the innermost body.
pub(super) fn item<'a>(syntax: Syntax, field: &'a Field, draft: &Draft<'a>) -> Snippet {
    if syntax.writes_as_block(field) {
        syntax.block(&field.name, labels(field), body(syntax, &draft.entering(field)))
    } else {
        syntax.attribute(&field.name, 0, value(syntax, field, draft))
    }
}

/// Braces around what the innermost body lacks.
pub(super) fn body(syntax: Syntax, draft: &Draft) -> Snippet {
    match &first_fields(draft)[..] {
        [] => empty_body(),
        missing => braced(items(syntax, missing, draft)),
    }
}

/// The body of a `dynamic` block for a field of the innermost body.
pub(super) fn dynamic_body<'a>(
    syntax: Syntax,
    field: Option<&'a Field>,
    draft: &Draft<'a>,
) -> Snippet {
    let content = field.map_or_else(empty_body, |field| body(syntax, &draft.entering(field)));
    let mut inside = syntax.attribute("for_each", 0, Snippet::stop("[]"));
    syntax.separate(&mut inside, true);
    braced(inside.then(syntax.block(BlockKind::Content.keyword(), Vec::new(), content)))
}

pub(crate) fn is_written_as_block(field: &Field) -> bool {
    Syntax::Native.writes_as_block(field)
}

/// The values that a field's rules list and that none of them refuses here.
pub(super) fn allowed_values<'f>(field: &'f Field, draft: &Draft) -> Vec<&'f str> {
    let mut values = field.suggested_values();
    for rule in draft.rules_of(field).filter(|rule| rule.when.is_some()) {
        if let Check::Value(Part::Values, check) = &rule.check {
            values.retain(|value| check.verify(value).is_ok());
        }
    }
    values
}

fn value<'a>(syntax: Syntax, field: &'a Field, draft: &Draft<'a>) -> Snippet {
    let Some(Attribute { ty, role, .. }) = field.attribute() else { return Snippet::default() };
    let syntax = syntax.for_role(role);
    let mut values = allowed_values(field, draft);
    values.sort_by_key(|value| field.example.as_deref() != Some(value));
    let has_choices = (1..=MAX_CHOICES).contains(&values.len());
    let choices = || Snippet::choice(values.iter().map(|value| syntax.escaped(value)));
    let sample = field.sample().map(|sample| syntax.escaped(sample));
    let sample_or = |otherwise: &str| Snippet::stop(sample.as_deref().unwrap_or(otherwise));
    let list = |inside| Snippet::from("[").then(inside).then("]");
    let empty = || Snippet::stop("");
    match (role, ty) {
        (Role::Keyword(words), _) => {
            syntax.unevaluated(Snippet::choice(words.iter().map(SmolStr::to_string)))
        }
        (Role::TypeConstraint, _) => syntax.unevaluated(Snippet::stop("string")),
        (Role::Dependencies | Role::Triggers | Role::FieldPaths, _) => list(empty()),
        (_, Type::Map(_))
            if let Some((key, value)) = sample.as_ref().and_then(|it| it.split_once('=')) =>
        {
            let key = quoted(Snippet::stop(key)).then(if syntax.is_json() { ": " } else { " = " });
            Snippet::from("{ ").then(key).then(quoted(Snippet::stop(value))).then(" }")
        }
        (Role::ProviderMap, _) | (_, Type::Map(_)) => Snippet::from("{").then(empty()).then("}"),
        (Role::Provider | Role::Address | Role::Opaque, _) => syntax.unevaluated(empty()),
        (_, Type::String) if has_choices => quoted(choices()),
        (_, Type::String) => quoted(text_sample(field, syntax)),
        (_, Type::Number) if has_choices => choices(),
        (_, Type::Number) => sample_or(&least_number(field).to_string()),
        (_, Type::Bool) if sample.is_some() || field.name == "condition" => sample_or("true"),
        // What is switched on unasked may widen access, unless the block is there to switch it on.
        (_, Type::Bool) if matches!(&*field.name, "enabled" | "enable" | "enforced") => {
            Snippet::choice(["true", "false"].map(String::from))
        }
        (_, Type::Bool) => Snippet::choice(["false", "true"].map(String::from)),
        (_, Type::Object(_)) => body(syntax, &draft.entering(field)),
        (_, Type::List(element) | Type::Set(element))
            if sample.is_some() && **element == Type::String =>
        {
            list(quoted(text_sample(field, syntax)))
        }
        (_, Type::List(_) | Type::Set(_) | Type::Tuple(_)) => list(empty()),
        (_, Type::Dynamic) if field.name == "for_each" => Snippet::stop("{}"),
        (_, Type::Dynamic) if field.example.as_deref() == Some("{}") => empty_body(),
        (_, Type::Dynamic) => Snippet::stop("null"),
    }
}

/// Each placeholder in it is a tab stop. Without any, all of it is one.
fn text_sample(field: &Field, syntax: Syntax) -> Snippet {
    let (sample, places) = (field.sample().unwrap_or_default(), field.placeholders());
    if places.is_empty() || field.example.as_deref() != Some(sample) {
        return Snippet::stop(&syntax.escaped(sample));
    }
    let (mut snippet, mut done) = (Snippet::default(), 0);
    for place in places {
        snippet
            .text(&syntax.escaped(&sample[done..place.start]))
            .placeholder(&sample[place.clone()]);
        done = place.end;
    }
    snippet.then(&*syntax.escaped(&sample[done..]))
}

fn least_number(field: &Field) -> f64 {
    let bounds = field.rules.iter().filter_map(|rule| match &rule.check {
        Check::Value(_, ValueCheck::Range { min, .. }) => *min,
        _ => None,
    });
    bounds.fold(0.0, f64::max)
}

/// A module's variables, as the fields of a call to it.
pub fn inputs(module: &Module) -> Block {
    let mut fields: Vec<Field> = module.variables().map(input).collect();
    fields.sort_by(|a, b| a.name.cmp(&b.name));
    Block { fields, open: false }
}

pub(crate) fn input(variable: Declaration) -> Field {
    let default = variable.attribute("default");
    let mut field = typed_field(variable.name(), &variable.constraint().ty, default.is_some());
    field.description = variable.text("description").unwrap_or_default().to_owned();
    field.deprecated = variable.text("deprecated").map(str::to_owned);
    field.default = default
        .filter(|(part, default)| {
            part.secret_places().iter().all(|place| place.intersect(default.value.range).is_none())
        })
        .map(|(part, default)| part.file.slice(default.value.range).to_owned())
        .filter(|text| !text.contains('\n') && text != Port::OMITTED);
    let validations = variable.base().block().into_iter();
    let validations = validations.flat_map(|block| block.body.blocks_of(BlockKind::Validation));
    let conditions = validations.filter_map(|block| block.body.attribute("condition"));
    let listed = conditions.filter_map(|it| listed_values(&it.value, variable.name()));
    field.rules.extend(listed.map(|values| Rule {
        check: Check::Value(Part::Values, ValueCheck::OneOf { values, ignore_case: false }),
        enforcer: Enforcer::Validate,
        when: None,
        advice: None,
    }));
    field
}

/// The strings in `contains(["a", "b"], var.name)`.
fn listed_values(condition: &Expr, name: &str) -> Option<Vec<SmolStr>> {
    let ExprKind::Call(call) = &condition.without_parentheses().kind else { return None };
    let [Expr { kind: ExprKind::Tuple(values), .. }, subject] = &call.arguments[..] else {
        return None;
    };
    let subject = Reference::of(subject).filter(|reference| reference.rest.is_empty())?;
    let is_own = subject.address() == Some(&Address::Variable(name.into()));
    let values = values.iter().map(|value| value.as_string().cloned());
    (call.name.text == "contains" && is_own).then(|| values.collect())?
}

/// An attribute, with a field for each member of the objects in it.
pub(super) fn typed_field(name: &str, ty: &Type, optional: bool) -> Field {
    let innermost = std::iter::successors(Some(ty), |ty| ty.element()).last().unwrap_or(ty);
    let attribute = Attribute { ty: ty.clone(), object: keys(innermost), ..Attribute::default() };
    let presence = if optional { Presence::Optional } else { Presence::Required };
    Field { presence, ..Field::new(name, Shape::Attribute(attribute)) }
}

/// The members of an object type, as fields.
pub(super) fn keys(ty: &Type) -> Option<Block> {
    let Type::Object(members) = ty else { return None };
    let fields = members.iter().map(|it| typed_field(&it.name, &it.ty, it.optional)).collect();
    Some(Block { fields, open: false })
}
