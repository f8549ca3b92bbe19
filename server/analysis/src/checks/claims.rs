//! Finds two resources of a run that want the same name, address range or say over a policy.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use tfsense_schema::{Check, Cidr, Field};
use tfsense_syntax::TextRange;
use tfsense_values::{Influence, Link, LinkRole, Marks, Owner, Piece, Value};

use super::blocks::values::{applies, enforced};
use super::{Finding, Rule, Severity};
use crate::File;
use crate::semantics::{BlockPath, Declaration, Instance, RuleScope, SetField, opening};

pub(super) static CONFLICTING_RESOURCES: Rule = Rule {
    name: "conflicting-resources",
    severity: Severity::Warning,
    summary: "Two resources have the same name, overlapping ranges, or undo each other's grants.",
    explanation: "All the resources of a root and of the modules that it calls are compared, in each [environment](projects.md#roots-and-environments). Names that are unknown count as equal only if they come from the same variable or resource.",
    wrong: "resource \"google_pubsub_topic\" \"orders\" {\n  count = 2\n  name  = \"orders\"\n}",
    right: "resource \"google_pubsub_topic\" \"orders\" {\n  count = 2\n  name  = \"orders-${count.index}\"\n}",
};

/// What one field of one resource lays claim to.
#[derive(Clone)]
pub(super) struct Claim<'m> {
    pub(super) declaration: Declaration<'m>,
    field: &'m Field,
    rule: &'m tfsense_schema::Rule,
    terms: &'m tfsense_schema::Claim,
    key: Vec<Token>,
    range: Option<Cidr>,
    /// The elements of the rule's `content`, with None for one that cannot be compared.
    content: Option<Vec<Option<Vec<Token>>>>,
    file: &'m File,
    place: TextRange,
    cause: Marks,
}

/// A piece of what is claimed. Equal tokens surely stand for equal text.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Token {
    Text(SmolStr),
    /// The resource itself, by whichever of its names.
    Resource(Owner),
    Attribute(Owner, SmolStr),
    /// It is left out, and may come from the provider's configuration.
    Default,
    End,
}

/// Adds the claims of the innermost block of the path.
pub(super) fn collect<'m>(path: BlockPath<'_, 'm>, claims: &mut Vec<Claim<'m>>) {
    let (Some(top), Some(block)) = (path.0.first(), path.outer(0)) else { return };
    for set in block.fields.iter().filter(|_| block.is_certain) {
        for rule in &set.field.rules {
            if let Check::Claim(terms) = &rule.check
                && applies(rule, set.field, path, None)
            {
                let made = claims_of(path, set, rule, terms).unwrap_or_default();
                let copies = made.clone().into_iter().filter(|_| top.has_copies);
                claims.extend(made.into_iter().chain(copies));
            }
        }
    }
}

fn claims_of<'m>(
    path: BlockPath<'_, 'm>,
    set: &SetField<'m>,
    rule: &'m tfsense_schema::Rule,
    terms: &'m tfsense_schema::Claim,
) -> Option<Vec<Claim<'m>>> {
    let (block, field) = (path.outer(0)?, set.field);
    let own = Some(path.value(0, std::slice::from_ref(&field.name))).filter(|it| !it.is_null())?;
    let ty = &block.schema.resource?.resource.id.name;
    let mut key = match &terms.group {
        Some(group) => vec![Token::Text(group.clone())],
        None => vec![Token::Text(ty.clone()), Token::Text(field.name.clone())],
    };
    let (mut cause, mut read) = (own.deep_marks(), Marks::NONE);
    for part in &terms.parts {
        let value = path.interpret(part, field, None, Some(&mut read));
        key.push(Token::End);
        key.extend(tokens(&value, block.instance)?);
    }
    cause.absorb(&read, Influence::Choice);
    let ranges: Vec<Option<Cidr>> = match terms.overlapping {
        true => {
            let all = own.elements().unwrap_or(std::slice::from_ref(&own)).iter();
            all.filter_map(|it| Cidr::parse(it.as_str()?)).map(Some).collect()
        }
        false => vec![None],
    };
    let place = set.argument().map_or(set.name, |it| opening(&it.attribute.value));
    let declaration = block.part.declaration;
    let content = terms.content.as_ref().map(|content| {
        let value = path.read(content, field, None);
        let all = value.elements().unwrap_or(std::slice::from_ref(&value));
        all.iter().map(|it| tokens(it, block.instance)).collect()
    });
    let file = set.file;
    let claim =
        Claim { declaration, field, rule, terms, key, range: None, content, file, place, cause };
    Some(ranges.into_iter().map(|range| Claim { range, ..claim.clone() }).collect())
}

/// None for a value that cannot be compared.
fn tokens(value: &Value, instance: Instance) -> Option<Vec<Token>> {
    // An owner outside the run stands for what any call of its module makes.
    let is_one = |link: &Link| {
        let is_in_run = instance.with_owner(link.owner, |it, _| Some(!it.is_standalone()));
        link.owner.repetition.is_some() && is_in_run == Some(true)
    };
    let linked =
        |link: &Link| is_one(link).then(|| Token::Attribute(link.owner, link.attribute.clone()));
    let names_owner = |link: &&Link| {
        let is_name = link.role == LinkRole::Formed || matches!(&*link.attribute, "id" | "name");
        is_name && link.resource.is_some() && is_one(link)
    };
    if value.is_null() {
        return Some(vec![Token::Default]);
    }
    if let Some(link) = value.link().filter(names_owner) {
        return Some(vec![Token::Resource(link.owner)]);
    }
    let pieces = value.pieces().into_iter().map(|piece| match piece {
        Piece::Text(text) => Some(Token::Text(text)),
        Piece::Linked(link) => linked(&link),
        _ => None,
    });
    pieces.collect()
}

/// The claims of a run so far.
#[derive(Default)]
pub(super) struct Claims<'m> {
    pub(super) made: Vec<Claim<'m>>,
    /// By key, and where that has a default, by the provider's configuration.
    holders: FxHashMap<(Vec<Token>, String), Holders>,
}

/// Positions in `made`.
#[derive(Default)]
struct Holders {
    alone: Option<usize>,
    shared: Option<usize>,
    /// Ranges that do not overlap, by whether they are IPv4 and by their first address.
    ranges: BTreeMap<(bool, u128), usize>,
}

impl<'m> Claims<'m> {
    /// `providers` is the same only for modules that are given the same provider configurations.
    pub(super) fn add(&mut self, claim: Claim<'m>, providers: &str) -> Option<Finding<'m>> {
        let mut provider = String::new();
        if claim.key.contains(&Token::Default) {
            let chosen = claim.declaration.attribute("provider");
            provider =
                providers.to_owned() + chosen.map_or("", |(it, to)| it.file.slice(to.value.range));
        }
        let holders = self.holders.entry((claim.key.clone(), provider)).or_default();
        let position = self.made.len();
        let rival = match claim.range {
            Some(range) => {
                let ((first, last), family) = (range.bounds(), range.is_ipv4());
                let before = holders.ranges.range(..=(family, last)).next_back().map(|(_, at)| *at);
                let rival =
                    before.filter(|at| self.made[*at].range.is_some_and(|it| it.overlaps(&range)));
                holders.ranges.extend(rival.is_none().then_some(((family, first), position)));
                rival
            }
            None if claim.terms.shared => {
                holders.shared.get_or_insert(position);
                holders.alone
            }
            None => {
                let rival = holders.alone.or(holders.shared);
                holders.alone.get_or_insert(position);
                rival
            }
        };
        let finding = rival.and_then(|rival| conflict(&self.made[rival], &claim));
        self.made.push(claim);
        finding
    }
}

impl Claim<'_> {
    /// Whether it leaves in place what the other claim puts there.
    fn spares(&self, other: &Self) -> bool {
        let contents = self.content.as_ref().zip(other.content.as_ref());
        self.terms.shared
            || contents.is_some_and(|(own, others)| {
                others.iter().all(|it| it.is_some() && own.contains(it))
            })
    }
}

/// The finding is on the later claim.
pub(super) fn conflict<'m>(first: &Claim<'m>, second: &Claim<'m>) -> Option<Finding<'m>> {
    if first.spares(second) && second.spares(first) {
        return None;
    }
    let is_same_block = std::ptr::eq(first.file, second.file) && first.place == second.place;
    let other = match first.declaration.address() {
        Some(address) if !is_same_block => format!("`{address}`"),
        _ => "another instance of this block".to_owned(),
    };
    let name = &second.field.name;
    // The claim that is not shared knows what goes wrong.
    let stated = if second.terms.shared { first } else { second }.terms.message.as_ref();
    let message = match (stated, second.range) {
        (Some(stated), _) => format!("This conflicts with {other}. {stated}"),
        (None, Some(_)) => format!("`{name}` overlaps a range of {other}."),
        (None, None) => {
            format!("`{name}` is the same in {other}, and only one of them can have it.")
        }
    };
    let mut cause = second.cause.clone();
    cause.flags |= first.cause.flags;
    let mut diagnostic = CONFLICTING_RESOURCES.at(second.place, message).caused_by(&cause);
    let given =
        first.cause.written_at().or(first.cause.sources().first()).filter(|it| it.is_input());
    if let Some(source) = given {
        diagnostic
            .related
            .push(super::sources::related(source, "The other's value is given here."));
    }
    if !is_same_block {
        diagnostic = diagnostic.related(first.file, first.place, "The other is here.");
    }
    Some(enforced(diagnostic, second.rule)?.in_file(second.file))
}
