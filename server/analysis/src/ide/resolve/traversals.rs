//! The cursor on a reference or on one of the steps after it.

use smol_str::SmolStr;
use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Block, Expr, ExprKind, Step, StepKind};
use tfsense_values::Value;

use super::meaning::{Binder, FieldUse, Meaning, Member, Named, Resolved, Subject};
use super::origins::{
    member_default, member_origins, output_at, receiver, schema_field, text_location,
};
use crate::File;
use crate::ide::cursor::Cursor;
use crate::ide::location::Location;
use crate::semantics::{
    Address, Declaration, Evaluator, INPUTS, Part, Reference, SecretText, Target, Use, UseKind,
    dynamic_iterator, for_each_use_in,
};

/// The base and the steps; any other expression is a base with no steps.
pub(crate) fn split_traversal(expr: &Expr) -> (&Expr, &[Step]) {
    match &expr.kind {
        ExprKind::Traversal(base, steps) => (base, steps),
        _ => (expr, &[]),
    }
}

/// The name in `.name` or `["name"]`, and its place without the quotes.
pub(crate) fn member_name<'a>(step: &'a Step, file: &File) -> Option<(&'a str, TextRange)> {
    match &step.kind {
        StepKind::Attribute(name) if !name.text.is_empty() => Some((&name.text, name.range)),
        StepKind::Index(key) => Some((key.as_string()?, file.inside_quotes(key.range))),
        _ => None,
    }
}

pub(super) fn on_binder<'m>(
    cursor: &Cursor<'m>,
    range: TextRange,
    binder: Binder<'m>,
) -> Resolved<'m> {
    let value = Evaluator::at(binder.part, cursor.offset).binding(binder.name()).cloned();
    let found = Resolved::new(range, Meaning::Bound(binder));
    Resolved { value, ..found.with_subject(Subject::Binding(binder.name())) }
}

pub(super) fn in_traversal<'m>(cursor: &Cursor<'m>, expr: &'m Expr) -> Option<Resolved<'m>> {
    let part = cursor.part?;
    let (base, steps) = split_traversal(expr);
    let mut root = None;
    for_each_use_in(part, &mut |Use { expr: used, kind, .. }| {
        if std::ptr::eq(used, expr) {
            root = Some(kind);
        }
    });
    let mut evaluator = Evaluator::at(part, base.range.start());
    let mut declaration = None;
    match root {
        Some(UseKind::Bound { name, binder }) if cursor.is_on(name) => {
            let binds = |block: &&Block| dynamic_iterator(block).is_some_and(|it| it.1 == binder);
            let dynamic = cursor.blocks().find(binds);
            return Some(on_binder(cursor, name, Binder { part, range: binder, dynamic }));
        }
        Some(UseKind::Reference(reference)) if cursor.is_on(reference.range) => {
            let steps = &steps[..steps.len() - reference.rest.len()];
            let value = evaluator.traverse(base, steps);
            // A whole resource or module call is too large to show for each environment.
            let is_block = reference.target == Target::SelfObject
                || matches!(
                    reference.address(),
                    Some(Address::Resource { .. } | Address::Module(_) | Address::Run(_))
                );
            let found = Resolved::new(reference.range, target_meaning(part, &reference)?)
                .with_subject((!is_block).then_some(Subject::Traversal(base, steps)));
            return Some(Resolved { name_range: reference.name_range, ..found.with_value(value) });
        }
        Some(UseKind::Reference(reference)) => {
            declaration = reference.address().and_then(|it| part.declaration.resolve(it));
            declaration = declaration
                .or((reference.target == Target::SelfObject).then_some(part.declaration));
        }
        _ => {}
    }
    let position = steps.iter().position(|step| cursor.is_on(step.range))?;
    on_step(cursor, &mut evaluator, base, &steps[..=position], declaration)
}

/// `steps` end with the one under the cursor, and `root` is what their base refers to.
fn on_step<'m>(
    cursor: &Cursor<'m>,
    evaluator: &mut Evaluator,
    base: &'m Expr,
    steps: &'m [Step],
    root: Option<Declaration<'m>>,
) -> Option<Resolved<'m>> {
    let (step, before) = steps.split_last()?;
    let name = member_name(step, cursor.file);
    let origins = name.map_or_else(Vec::new, |(name, _)| {
        member_origins(&receiver(evaluator, base, before), name)
    });
    let value = evaluator.traverse(base, steps);
    let first = origins.first();
    let meaning = if let Some(field) = first.and_then(|it| schema_field(cursor, it, root)) {
        Meaning::Field(field)
    } else if let Some(output) = first.and_then(|origin| output_at(cursor, origin)) {
        Meaning::Declared(output)
    } else if let Some(output) =
        root.and_then(|call| call.output_read_by(steps.get(1..)?, cursor.file))
    {
        // A syntax error in the module hides its outputs from the evaluator.
        Meaning::Declared(output)
    } else {
        let secrets = SecretText::of(&[cursor.module], cursor.file);
        Meaning::Member(Member {
            written: secrets.masked(cursor.file, base.range.cover(step.range)),
            declared_at: origins.iter().filter_map(|it| text_location(cursor, it)).collect(),
            default: root
                .and_then(|variable| variable.default_after(base, steps))
                .or_else(|| member_default(cursor.module, first?)),
            optional: None,
        })
    };
    let found = Resolved::new(name.map_or(step.range, |(_, range)| range), meaning);
    let symbol = root.and_then(|it| included_input(it, steps, cursor.file)).or(found.symbol);
    Some(Resolved {
        symbol,
        ..found.with_value(value).with_subject(Subject::Traversal(base, steps))
    })
}

/// The variable that `include.name.inputs.key` is an input for.
fn included_input<'m>(root: Declaration<'m>, steps: &[Step], file: &File) -> Option<Named<'m>> {
    let [_, inputs, key] = steps else { return None };
    let is_input = root.kind() == BlockKind::Include && member_name(inputs, file)?.0 == INPUTS;
    let (name, _) = member_name(key, file).filter(|_| is_input)?;
    root.module.takers().iter().find_map(|it| it.variable(name)).map(Named::Declared)
}

fn target_meaning<'m>(part: Part<'m>, reference: &Reference) -> Option<Meaning<'m>> {
    let given_by = |attribute: &str| {
        let (part, attribute) = part.declaration.attribute(attribute)?;
        Some(Location::in_part(part, attribute.name.range))
    };
    let (path, source): (Vec<SmolStr>, _) = match &reference.target {
        Target::Declared(address) => {
            return part.declaration.resolve(address).map(Meaning::Declared);
        }
        Target::SelfObject => (vec!["self".into()], Some(Location::of_name(part))),
        Target::Unfinished { root } => (vec![root.clone()], None),
        Target::Builtin { name, .. } if reference.is_to_values() => {
            let given = part.declaration.module.values_given().into_iter();
            let keys = given.filter(|it| it.name == *name);
            let keys = keys.map(|it| Location { file: it.file, range: it.range }).collect();
            return Some(Meaning::Member(Member::plain(format!("values.{name}"), keys)));
        }
        Target::Builtin { root, name } => {
            let source = match root.as_str() {
                "each" => given_by("for_each"),
                "count" => given_by("count"),
                _ => None,
            };
            (vec![root.clone(), name.clone()], source)
        }
    };
    let root = part.file.language.root_name(&path[0])?;
    let field = path.get(1).map_or(Some(root), |name| root.body()?.field(name))?;
    Some(Meaning::Builtin(FieldUse::in_language(field, path), source))
}

impl<'m> Declaration<'m> {
    /// The output that exactly these steps read from a module call: `.out`, or `[key].out` if the
    /// call repeats. From a `dependency`, they are `.outputs.out`.
    pub(crate) fn output_read_by(self, steps: &[Step], file: &File) -> Option<Self> {
        let step = match steps {
            _ if self.kind() == BlockKind::Dependency => {
                let [outputs, output] = steps else { return None };
                (member_name(outputs, file)?.0 == "outputs").then_some(output)?
            }
            [output] if !self.is_repeated() => output,
            [key, output]
                if self.is_repeated()
                    || matches!(key.kind, StepKind::Splat | StepKind::LegacySplat) =>
            {
                output
            }
            _ => return None,
        };
        self.interface()?.declaration(&Address::Output(member_name(step, file)?.0.into()))
    }

    /// What a traversal from this variable gives if the variable has its default.
    fn default_after(self, base: &Expr, steps: &[Step]) -> Option<Value> {
        let mut evaluator = Evaluator::standalone(self.base());
        evaluator.own_value = Some(self.constraint().convert(&self.visible_default()?).ok()?);
        Some(evaluator.traverse(base, steps)).filter(Value::is_wholly_known)
    }

    /// A variable's default, unless it is a secret.
    pub(crate) fn visible_default(self) -> Option<Value> {
        let (part, default) = self.attribute("default").filter(|_| !self.is_secret())?;
        let is_variable = matches!(self.address(), Some(Address::Variable(_)));
        Some(Evaluator::constant(part.file).hiding(part.secret_places()).attribute(default))
            .filter(|it| is_variable && it.is_wholly_known())
    }
}
