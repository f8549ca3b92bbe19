//! What a rule file says of a field, in a form that can be stored, and applied without parsing.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{
    Attribute, Block, Check, Enforcer, Field, Member, NestedBlock, Nesting, Part, Presence, Role,
    Rule, Shape, Tool, Type, ValueCheck,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Amendment {
    /// Skips the rest of its list unless the description starts with one of these.
    IfDescribedAs(Vec<SmolStr>),
    /// Amends the field at each of these dotted paths. An empty path is the field itself.
    At(Vec<SmolStr>, Vec<Amendment>),
    DeclareAttribute(SmolStr, Vec<Amendment>),
    DeclareBlock(SmolStr, Vec<Amendment>),
    Set(Setting),
    Rule(Rule),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Setting {
    Description(String),
    /// Wrong passages of the description, each with its correction.
    Errata(Vec<(String, String)>),
    Note(String),
    Deprecated(String),
    Default(String),
    Example(SmolStr),
    Starter(bool),
    KnownAtPlan(bool),
    ForcesReplacement(bool),
    ReadOnly,
    Required,
    Type(Type),
    Role(Role),
    Labels(Vec<SmolStr>),
    Open(bool),
    Single,
    Sensitive,
    Form(SmolStr),
    /// The most used of the fields inside it, commonest first.
    Popular(Vec<SmolStr>),
    OnlyIn(Tool),
}

/// How amendments give way to what a field already has. They are applied in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Precedence {
    /// Written for this very type.
    Specific,
    /// Written for many types: it changes no setting that the field has.
    General,
    /// Nor does it add a rule on what another rule covers.
    Generated,
}

/// Applies all that fits the field, and gives a complaint for each amendment that does not.
pub(crate) fn apply(
    amendments: &[Amendment],
    field: &mut Field,
    precedence: Precedence,
) -> Vec<String> {
    let mut complaints = Vec::new();
    for amendment in amendments {
        match amendment {
            Amendment::IfDescribedAs(phrases) => {
                if !phrases.iter().any(|phrase| field.description.starts_with(phrase.as_str())) {
                    break;
                }
            }
            Amendment::At(paths, inner) => {
                for path in paths {
                    match path.split_terminator('.').try_fold(&mut *field, Field::child_mut) {
                        Some(target) => complaints.extend(apply(inner, target, precedence)),
                        None => complaints.push(format!("`{path}` is not declared")),
                    }
                }
            }
            Amendment::DeclareAttribute(name, inner) => {
                let attribute = Field::new(name.clone(), Shape::Attribute(Attribute::default()));
                complaints.extend(declare(attribute, inner, field));
            }
            Amendment::DeclareBlock(name, inner) => {
                complaints.extend(declare(block_field(name, Block::default()), inner, field));
            }
            Amendment::Set(setting) if precedence > Precedence::Specific && has(field, setting) => {
            }
            Amendment::Rule(rule) if precedence == Precedence::Generated && covers(field, rule) => {
            }
            Amendment::Rule(rule)
                if precedence > Precedence::Specific && is_needless_catalogue(field, rule) => {}
            Amendment::Set(setting) => complaints.extend(set(field, setting.clone()).err()),
            Amendment::Rule(rule) => add_rule(field, rule.clone()),
        }
    }
    complaints
}

/// An optional block without labels that may be repeated.
pub(crate) fn block_field(name: &str, block: Block) -> Field {
    let nested = NestedBlock {
        nesting: Nesting::List,
        labels: vec![],
        min_items: 0,
        max_items: None,
        block,
    };
    Field::new(name, Shape::Block(nested))
}

fn declare(mut inner: Field, amendments: &[Amendment], outer: &mut Field) -> Vec<String> {
    let mut complaints = apply(amendments, &mut inner, Precedence::Specific);
    let fields = match (&mut outer.shape, &inner.shape) {
        (Shape::Block(nested), _) => &mut nested.block.fields,
        (Shape::Attribute(it), Shape::Attribute(_)) => {
            &mut it.object.get_or_insert_default().fields
        }
        (Shape::Attribute(_), Shape::Block(_)) => {
            return vec![format!("{}: an attribute cannot hold a block", outer.name)];
        }
    };
    match fields.binary_search_by(|field| field.name.cmp(&inner.name)) {
        Ok(_) => complaints.push(format!("`{}` is declared twice", inner.name)),
        Err(index) => fields.insert(index, inner),
    }
    if let Shape::Attribute(Attribute { ty, object: Some(object), .. }) = &mut outer.shape {
        *ty = Type::object(object.fields.iter().filter_map(as_member));
    }
    complaints
}

fn as_member(field: &Field) -> Option<Member> {
    let member = Member::new(field.name.clone(), field.attribute()?.ty.clone());
    Some(Member { optional: field.presence != Presence::Required, ..member })
}

fn has(field: &Field, setting: &Setting) -> bool {
    match setting {
        Setting::Default(_) => field.default.is_some(),
        Setting::Example(_) => field.example.is_some(),
        Setting::Form(_) => field.form.is_some(),
        Setting::Popular(_) => {
            field.body().is_some_and(|body| body.fields.iter().any(|it| it.rank.is_some()))
        }
        _ => false,
    }
}

/// Whether one of the field's rules speaks of the same thing.
fn covers(field: &Field, rule: &Rule) -> bool {
    let is_enforced = |rule: &Rule| rule.enforcer != Enforcer::Nobody;
    field.rules.iter().any(|known| match (&known.check, &rule.check) {
        (Check::Value(known_part, _), Check::Value(part, _)) => {
            known_part == part && known.when.is_none() && is_enforced(rule) == is_enforced(known)
        }
        // A list that is enforced is complete. One that is suggested may be added to.
        (Check::RefersTo(_), Check::RefersTo(_)) => is_enforced(known),
        _ => false,
    })
}

/// Whether the rule gives a catalogue to a field that is read-only, or has such a list of its own.
fn is_needless_catalogue(field: &Field, rule: &Rule) -> bool {
    let is_list = |known: &Rule| match &known.check {
        Check::Value(_, ValueCheck::Catalogue(_)) => rule.when.is_none() || known.when.is_some(),
        Check::Value(_, check) if known.when.is_none() && known.enforcer != Enforcer::Nobody => {
            matches!(check.without_empty_choice(), ValueCheck::OneOf { .. })
        }
        _ => false,
    };
    matches!(rule.check, Check::Value(_, ValueCheck::Catalogue(_)))
        && (field.presence == Presence::ReadOnly || field.rules.iter().any(is_list))
}

fn set(field: &mut Field, setting: Setting) -> Result<(), String> {
    match (setting, &mut field.shape) {
        // The provider's own description is never replaced.
        (Setting::Description(_), _) if !field.description.is_empty() => {}
        (Setting::Description(text), _) => field.description = text,
        (Setting::Errata(pairs), _) => {
            for (wrong, right) in pairs {
                field.description = field.description.replace(&wrong, &right);
            }
        }
        (Setting::OnlyIn(tool), _) => {
            field.only_in = Some(tool);
            field.notes.push(format!("{} only.", tool.name()));
        }
        (Setting::Note(text), _) => field.notes.push(text),
        (Setting::Deprecated(notice), _) => field.deprecated = Some(notice),
        (Setting::Default(value), _) => field.default = Some(value),
        (Setting::Example(text), _) => field.example = Some(text),
        (Setting::Form(form), _) => field.form = Some(form),
        (Setting::Popular(names), _) => {
            for (rank, name) in (0..).zip(names.iter().take(u8::MAX.into())) {
                field.child_mut(name).into_iter().for_each(|inner| inner.rank = Some(rank));
            }
        }
        (Setting::Starter(flag), _) => field.starter = flag,
        (Setting::KnownAtPlan(flag), _) => field.known_at_plan = flag,
        (Setting::ForcesReplacement(flag), _) => field.forces_replacement = flag,
        (Setting::ReadOnly, _) => field.presence = Presence::ReadOnly,
        (Setting::Required, shape) => {
            field.presence = Presence::Required;
            if let Shape::Block(nested) = shape {
                nested.min_items = 1;
            }
        }
        (Setting::Type(ty), Shape::Attribute(attribute)) => attribute.ty = ty,
        (Setting::Role(role), Shape::Attribute(attribute)) => attribute.role = role,
        (Setting::Sensitive, Shape::Attribute(attribute)) => attribute.sensitive = true,
        (Setting::Labels(labels), Shape::Block(nested)) => nested.labels = labels,
        (Setting::Open(flag), Shape::Block(nested)) => nested.block.open = flag,
        (Setting::Single, Shape::Block(nested)) => {
            nested.nesting = Nesting::Single;
            nested.max_items = Some(1);
        }
        (Setting::Type(_) | Setting::Role(_) | Setting::Sensitive, Shape::Block(_)) => {
            let settings = "`type`, `role`, `keywords` or `sensitive`";
            return Err(format!("{}: a block takes no {settings}", field.name));
        }
        (Setting::Labels(_) | Setting::Open(_) | Setting::Single, Shape::Attribute(_)) => {
            return Err(format!("{}: only a block takes `labels`, `open` or `single`", field.name));
        }
    }
    Ok(())
}

/// Adds a rule, unless the provider already makes the same check.
fn add_rule(field: &mut Field, rule: Rule) {
    field.asserts_when_unset |= matches!(&rule.check, Check::Assert(it) if it.even_unset);
    let is_pattern = |known: &&mut Rule| {
        matches!(known.check, Check::Value(Part::Values, ValueCheck::Pattern { .. }))
    };
    let is_repeat = |known: &Rule| {
        let is_as_strict = known.enforcer == rule.enforcer
            || matches!(
                known.enforcer,
                Enforcer::Validate | Enforcer::SomeReleases | Enforcer::Api
            );
        is_as_strict && known.check == rule.check && known.when == rule.when
    };
    // A format explains a breach better than the pattern that stood for the same validator.
    if rule.enforcer == Enforcer::Validate
        && matches!(rule.check, Check::Value(Part::Values, ValueCheck::Format(_)))
        && let Some(generated) = field.rules.iter_mut().find(is_pattern)
    {
        generated.check = rule.check;
    } else if !field.rules.iter().any(is_repeat) {
        field.rules.push(rule);
    }
}
