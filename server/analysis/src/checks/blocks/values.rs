//! Rules on single values: choices, ranges, lengths and formats.

use tfsense_schema::{
    Breach, Check, Effect, Enforcer, Field, Format, Part, Presence, Term, Type, ValueCheck,
};
use tfsense_syntax::ast::{Expr, ExprKind};
use tfsense_values::{Influence, Partial, PathStep, Source, Value, convert};

use super::culprit::cause_of_breach;
use super::wrong_references;
use crate::File;
use crate::checks::sources::point_to_source;
use crate::checks::versions::Evidence;
use crate::checks::{Diagnostic, Finding, Remedy, Rule, Severity, upgrades, versions};
use crate::prose::{MAX_SHOWN, quoted};
use crate::semantics::{BlockPath, DecodedBlock, ProviderUse, RuleScope, locate, opening};

pub(in crate::checks) static INVALID_CHOICE: Rule = Rule {
    name: "invalid-choice",
    severity: Severity::Error,
    summary: "A value is not one of those that the field allows.",
    explanation: "Another version of the provider may allow more, so the severity depends on [how well the schema fits](providers.md). Where only the API refuses the value, it is a warning.",
    wrong: "resource \"google_compute_network\" \"main\" {\n  name         = \"main\"\n  routing_mode = \"global\"\n}",
    right: "resource \"google_compute_network\" \"main\" {\n  name         = \"main\"\n  routing_mode = \"GLOBAL\"\n}",
};

pub(in crate::checks) static INVALID_VALUE: Rule = Rule {
    name: "invalid-value",
    severity: Severity::Error,
    summary: "A value is out of range, too long, or in the wrong format.",
    explanation: "It is an error where the provider checks it, and a warning where only the API does. Values are [followed](projects.md#values) through locals, functions, loops, var files and modules. One that arrives through a variable or a data file gives a warning.",
    wrong: "resource \"google_compute_resource_policy\" \"backups\" {\n  name = \"disk_backups\"\n  disk_consistency_group_policy {\n    enabled = true\n  }\n}",
    right: "resource \"google_compute_resource_policy\" \"backups\" {\n  name = \"disk-backups\"\n  disk_consistency_group_policy {\n    enabled = true\n  }\n}",
};

/// The severity of a breach, with the rule's advice added. None if the rule is not enforced.
pub(in crate::checks) fn enforced(
    diagnostic: Diagnostic,
    rule: &tfsense_schema::Rule,
) -> Option<Diagnostic> {
    let diagnostic = diagnostic.severity(match rule.enforcer {
        Enforcer::Validate => Severity::Error,
        Enforcer::Api | Enforcer::SomeReleases => Severity::Warning,
        Enforcer::Advice | Enforcer::FewReleases => Severity::Hint,
        Enforcer::Nobody => return None,
    });
    // A value that is only doubtful may be deployed, and changing it could replace the resource.
    let is_sure = matches!(rule.enforcer, Enforcer::Validate | Enforcer::Api);
    let diagnostic = if is_sure { diagnostic } else { diagnostic.certain(false) };
    let remarks = rule.advice.as_deref().into_iter().chain(versions::doubt(rule.enforcer));
    Some(remarks.fold(diagnostic, Diagnostic::add))
}

/// Whether a rule of a field is enforced in the innermost block of the path, or on one element.
pub(in crate::checks) fn applies(
    rule: &tfsense_schema::Rule,
    field: &Field,
    path: BlockPath,
    element: Option<&Value>,
) -> bool {
    let is_enforced = match rule.enforcer {
        Enforcer::Validate | Enforcer::SomeReleases | Enforcer::FewReleases => true,
        Enforcer::Api | Enforcer::Advice => path.0.iter().all(|block| block.is_planned),
        Enforcer::Nobody => false,
    };
    is_enforced && path.is_in_force(rule, field, element)
}

/// ` while ...`, for a rule whose condition can be put into words and tells no secret.
pub(super) fn condition_clause(
    rule: &tfsense_schema::Rule,
    field: &Field,
    path: BlockPath,
) -> String {
    let when = rule.when.as_ref().filter(|when| !path.cause_of(when, field, None).is_secret());
    when.and_then(Term::in_words).map(|words| format!(" while {words}")).unwrap_or_default()
}

/// An attribute, or a field of the objects in it.
#[derive(Clone, Copy)]
struct Subject<'b, 'm> {
    path: BlockPath<'b, 'm>,
    block: &'b DecodedBlock<'m>,
    file: &'m File,
    provider: Option<&'m ProviderUse>,
    field: &'m Field,
    /// It is inside an attribute, where the conditions of rules cannot be followed.
    is_inner: bool,
    /// Its value is unknown as a whole, so that `terraform validate` checks nothing of it.
    is_partial: bool,
}

/// Checks the attributes in the innermost block of the path.
pub(super) fn check<'m>(path: BlockPath<'_, 'm>, found: &mut Vec<Finding<'m>>) {
    let Some(block) = path.outer(0) else { return };
    for set in block.fields.iter().filter(|set| set.field.presence != Presence::ReadOnly) {
        let Some(argument) = set.argument().filter(|it| it.mismatch.is_none()) else { continue };
        let provider = block.schema.provider_of(set.field);
        let subject = Subject {
            path,
            block,
            file: set.file,
            provider,
            field: set.field,
            is_inner: false,
            is_partial: false,
        };
        // As given, since conversion would lose the order of a set's elements.
        check_value(subject, &argument.attribute.value, &argument.given, found);
    }
}

/// `expr` is the nearest expression that is written out.
fn check_value<'m>(
    subject: Subject<'_, 'm>,
    expr: &'m Expr,
    value: &Value,
    found: &mut Vec<Finding<'m>>,
) {
    let Some(attribute) = subject.field.attribute() else { return };
    if subject.field.rules.is_empty()
        && subject.field.example.is_none()
        && attribute.object.is_none()
    {
        return;
    }
    let partial = Subject { is_partial: true, ..subject };
    let part = |part: &Value| part.clone().part_of(value);
    match (
        value.partial(),
        value.elements(),
        value.entries().filter(|_| attribute.ty.element().is_some()),
    ) {
        (Some(Partial::Branches(branches)), ..) if subject.takes_branches() => {
            // An empty string or an input may hold the place of a value that is not needed.
            let is_fixed = |it: &&Value| {
                it.as_str() != Some("") && !it.deep_marks().sources().iter().any(Source::is_input)
            };
            for branch in branches.iter().filter(is_fixed) {
                check_value(partial, written_in(expr, branch, subject.file), &part(branch), found);
            }
        }
        (Some(Partial::Keys(keys)), ..) => {
            keys.iter()
                .for_each(|key| found.extend(check_text(partial, Part::Keys, expr, &part(key))));
        }
        (Some(Partial::Elements(elements)), ..) => {
            elements.iter().for_each(|element| check_element(partial, expr, &part(element), found));
        }
        (_, Some(elements), _) => {
            for (index, element) in elements.iter().enumerate() {
                check_element(
                    subject,
                    locate(expr, &[PathStep::Index(index)]).0,
                    &part(element),
                    found,
                );
            }
        }
        (_, _, Some(entries)) => {
            // Providers drop an entry whose value is null.
            for entry in entries.iter().filter(|entry| !entry.value.is_null()) {
                check_element(
                    subject,
                    locate(expr, &[PathStep::Key(entry.key.clone())]).0,
                    &part(&entry.value),
                    found,
                );
                let key = written_key(expr, &entry.key).unwrap_or(expr);
                found.extend(check_text(subject, Part::Keys, key, &part(&entry.key_value())));
            }
        }
        _ => check_element(subject, expr, value, found),
    }
}

/// A string, a number, or one object of an attribute that is made of objects.
fn check_element<'m>(
    subject: Subject<'_, 'm>,
    expr: &'m Expr,
    element: &Value,
    found: &mut Vec<Finding<'m>>,
) {
    let Some(attribute) = subject.field.attribute() else { return };
    if let (Some(object), Some(entries)) = (&attribute.object, element.entries()) {
        for entry in entries {
            let Some(field) = object.field(&entry.key) else { continue };
            let (expr, _) = locate(expr, &[PathStep::Key(entry.key.clone())]);
            check_value(
                Subject { field, is_inner: true, ..subject },
                expr,
                &entry.value.clone().part_of(element),
                found,
            );
        }
    } else if let Ok(value) = convert(element, attribute.ty.element().unwrap_or(&attribute.ty)) {
        found.extend(check_text(subject, Part::Values, expr, &value));
    }
}

/// Reports the gravest breach, and of those the first.
fn check_text<'m>(
    subject: Subject<'_, 'm>,
    part: Part,
    expr: &'m Expr,
    value: &Value,
) -> Option<Finding<'m>> {
    let field = subject.field;
    let text = value.to_text();
    let partial = if text.is_some() { None } else { Some(value.partial_text()?) };
    // Providers leave an empty optional string out of the request.
    let is_left_out = value.as_str() == Some("")
        && field.presence != Presence::Required
        && field.attribute().is_some_and(|attribute| attribute.ty.is_primitive());
    let breaches = field.rules.iter().filter_map(|rule| {
        let Check::Value(checked, check) = &rule.check else { return None };
        // Terraform's side reads a duration itself, so an empty one is not left out.
        let is_left_out = is_left_out && *check != ValueCheck::Format(Format::GoDuration);
        let is_exempt =
            is_left_out && !rule.enforcer.is_validator() || subject.is_inner && rule.when.is_some();
        if *checked != part || is_exempt || !applies(rule, field, subject.path, Some(value)) {
            return None;
        }
        let breach = match &text {
            Some(text) => check.verify(text).err()?,
            None => check.verify_partial(partial.as_ref()?).err()?,
        };
        let evidence =
            if breach.replacement.is_some() { Evidence::NearMiss } else { Evidence::None };
        let clause = rule.advice.is_none().then(|| condition_clause(rule, field, subject.path));
        let mut diagnostic = describe(subject, part, expr, value, check, breach, clause);
        if let Some(when) = &rule.when {
            let reason = subject.path.cause_of(when, field, Some(value));
            diagnostic.cause.absorb(&reason, Influence::Choice);
        }
        let diagnostic = enforced(diagnostic, rule)?;
        Some(match check {
            _ if text.is_none() => diagnostic,
            ValueCheck::OneOf { .. } if rule.enforcer == Enforcer::Validate => {
                versions::unknown_name(diagnostic, subject.provider, evidence)
            }
            _ => versions::finding(diagnostic, subject.provider),
        })
    });
    let left_in = text.as_deref().filter(|_| part == Part::Values && !value.marks().is_secret());
    let placeholder = left_in.and_then(|text| field.placeholder_in(text)).map(|word| {
        let message = format!("`{}` still holds the placeholder `{word}`.", field.name);
        INVALID_VALUE
            .at(opening(expr), message)
            .severity(Severity::Warning)
            .caused_by(value.marks())
    });
    let diagnostic = placeholder.into_iter().chain(breaches).min_by_key(|it| it.severity)?;
    let mut diagnostic = subject.advised(diagnostic, expr, value);
    // Another attribute of the same resource may be the one that fits.
    if diagnostic.remedy.is_none() && part == Part::Values {
        let referents: Vec<_> = field.referents().cloned().collect();
        let wrong = wrong_references::check(field, &referents, subject.file, expr, value);
        diagnostic.remedy = wrong.and_then(|it| it.remedy);
    }
    // The block that holds it may turn out not to exist.
    let is_certain = subject.block.is_certain && !subject.is_partial && text.is_some();
    let diagnostic =
        diagnostic.at_most(if is_certain { Severity::Error } else { Severity::Warning });
    Some(point_to_source(diagnostic, subject.file, expr.range).in_file(subject.file))
}

impl Subject<'_, '_> {
    /// Adds the advice for a value that only earlier releases took.
    fn advised(self, diagnostic: Diagnostic, expr: &Expr, value: &Value) -> Diagnostic {
        let text = value.as_str().filter(|_| !value.marks().is_secret() && !self.is_inner);
        let (Some(schema), Some(text)) = (self.block.schema.resource, text) else {
            return diagnostic;
        };
        let path = self.block.schema.path_to(&self.field.name);
        for upgrade in schema.upgrades(&path).filter(|it| schema.has(it)) {
            match &upgrade.effect {
                Effect::RemovedValue(old) if old == text => {
                    // A value from elsewhere is reported there, where there is no field to rewrite.
                    let mut advised = upgrades::advise(diagnostic, Some(upgrade));
                    advised.remedy.take_if(|_| expr.as_string().is_none());
                    return advised;
                }
                Effect::RefusedPrefix(prefix) if text.starts_with(prefix.as_str()) => {
                    let rest = tfsense_syntax::quote(text.trim_start_matches(prefix.as_str()));
                    let diagnostic = diagnostic.suggest(expr.as_string().map(|_| rest));
                    return upgrades::advise(diagnostic, Some(upgrade));
                }
                _ => {}
            }
        }
        diagnostic
    }

    /// Only a run tells which branches are never taken. A branch may also hold a placeholder for
    /// the case in which a repeated block is not there.
    fn takes_branches(self) -> bool {
        !self.block.instance.is_standalone() && !self.block.part.declaration.is_repeated()
    }
}

fn describe(
    subject: Subject,
    part: Part,
    expr: &Expr,
    value: &Value,
    check: &ValueCheck,
    breach: Breach,
    condition: Option<String>,
) -> Diagnostic {
    let name = &subject.field.name;
    let is_collection = subject.field.attribute().is_some_and(|it| it.ty.element().is_some());
    let title = match part {
        Part::Keys => format!("A key of `{name}`"),
        Part::Values if is_collection => format!("A value in `{name}`"),
        Part::Values => format!("`{name}`"),
    };
    let is_literal = matches!(expr.kind, ExprKind::String(_) | ExprKind::Number(_));
    let may_show = !value.marks().is_secret() && !value.is_unknown();
    // A breach tells what is off in the value, and so quotes pieces of it.
    let expected = if value.marks().is_secret() { check.expected() } else { breach.expected };
    let mut message = format!("{title} must be {expected}{}.", condition.unwrap_or_default());
    if may_show && !is_literal && value.as_str() != Some("") {
        message.push_str(&format!(" Here it is {}.", value.to_hcl(MAX_SHOWN)));
    }
    let is_formed = value.is_unknown() && value.link().is_some();
    if let Some(text) = value.partial_text().filter(|_| is_formed && !value.marks().is_secret()) {
        message.push_str(&format!(" Here it is {}.", quoted(&text.filled_with("…"))));
    }
    // Where an input is only a piece of the text, the whole is not what to write in its place.
    let is_piece = |it: &Source| it.is_input() && it.influence == Influence::Part;
    let is_whole = !value.marks().sources().iter().any(is_piece);
    let replacement = breach.replacement.filter(|_| may_show && is_whole).map(|replacement| {
        let text = if value.ty() == Type::Number {
            replacement.text
        } else {
            tfsense_syntax::quote(&replacement.text)
        };
        message.push_str(&format!(" Did you mean {text}?"));
        // Another spelling of a key may be there already.
        Remedy::Replace { text, safe: replacement.safe && is_literal && part == Part::Values }
    });
    let is_choice = !value.is_unknown()
        && matches!(check, ValueCheck::OneOf { .. } | ValueCheck::NoneOf { .. });
    let rule = if is_choice { &INVALID_CHOICE } else { &INVALID_VALUE };
    Diagnostic {
        remedy: replacement.filter(|_| is_literal || is_literal_input(value)),
        cause: cause_of_breach(value, check),
        ..rule.at(opening(expr), message)
    }
}

/// Whether the value arrives through a variable just as it is written.
fn is_literal_input(value: &Value) -> bool {
    value.marks().written_at().is_some_and(|source| {
        source.is_input() && usize::from(source.range.len()) == value.to_hcl(usize::MAX).len()
    })
}

/// The part of an expression that a value is written as, if there is one.
fn written_in<'e>(expr: &'e Expr, value: &Value, file: &File) -> &'e Expr {
    let Some(source) = value.marks().written_at().filter(|it| it.path == file.path) else {
        return expr;
    };
    let mut inner = None;
    expr.for_each_child(|child| {
        inner = inner.or(child.range.contains_range(source.range).then_some(child))
    });
    inner.map_or(expr, |inner| written_in(inner, value, file))
}

fn written_key<'e>(object: &'e Expr, key: &str) -> Option<&'e Expr> {
    let ExprKind::Object(items) = &object.without_parentheses().kind else { return None };
    items.iter().map(|item| &item.key).find(|it| it.as_string().is_some_and(|text| text == key))
}
