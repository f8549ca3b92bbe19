//! Follows an expression down to the cursor, carrying what each part is expected to be.

use tfsense_schema::{Block as Keys, Field, ResourceKind, Role, Shape, Type};
use tfsense_syntax::ast::{
    Attribute, BinaryOperator, Block, Call, Expr, ExprKind, ObjectItem, Step, StepKind,
};

use super::cursor::Cursor;
use super::expected::Expected;
use super::list::List;
use super::nest::{Level, Nest};
use super::{bodies, skeleton, values};
use crate::semantics::{Address, Part, Place, Reference};

/// Their arguments have the shape of their result.
const TRANSPARENT_FUNCTIONS: [&str; 9] =
    ["coalesce", "compact", "concat", "distinct", "merge", "tolist", "tomap", "toset", "try"];

/// An attribute's value, with the cursor in it.
#[derive(Clone, Copy)]
pub(super) struct Site<'m> {
    pub(super) cursor: Cursor<'m>,
    /// None in a `.tfvars` file.
    pub(super) place: Option<Place<'m>>,
}

/// `blocks` are those between the part and the attribute.
pub(super) fn in_attribute<'m>(
    cursor: Cursor<'m>,
    part: Part<'m>,
    blocks: &[&'m Block],
    attribute: &'m Attribute,
    nest: &Nest,
) -> Option<List> {
    let (outer, inner) = (blocks.first().copied(), blocks.last().copied());
    let name = attribute.name.text.as_str();
    let field = nest.innermost().field(name);
    let mut expected = field.map(|field| Expected::of(field, nest)).unwrap_or_default();
    expected.name = name.into();
    let declaration = part.declaration;
    match (part.keyword(), inner.map(|block| block.name.text.as_str()), name) {
        ("variable", None, "default") => {
            expected =
                Expected { role: Role::Constant, ..Expected::alone(&skeleton::input(declaration)) };
        }
        ("output", None, "value") => {
            let ty = &declaration.constraint().ty;
            expected = Expected::alone(&skeleton::typed_field(declaration.name(), ty, true));
        }
        ("module", None, "source") if attribute.value.as_string().is_some() => {
            return values::module_sources(cursor, &attribute.value);
        }
        ("import", None, "identity") => expected.keys = identity(part).cloned(),
        ("terraform", Some("required_providers"), _) => expected = requirement(),
        _ => {}
    }
    let place = Place { part, attribute, role: &Role::Value, outer, inner };
    Site { cursor, place: Some(place) }.expression(&attribute.value, &expected)
}

fn identity(import: Part<'_>) -> Option<&Keys> {
    let (_, to) = import.declaration.attribute("to")?;
    let reference = Reference::of(&to.value)?;
    let Address::Resource { ty, .. } = reference.address()? else { return None };
    let schema = import.declaration.module.resource_schema(ResourceKind::Managed, ty)?;
    schema.resource.identity.as_ref()
}

/// An entry of `required_providers`.
fn requirement() -> Expected {
    let key = |name, ty, role, description: &str| {
        let attribute = tfsense_schema::Attribute { ty, role, ..Default::default() };
        Field {
            description: description.to_owned(),
            ..Field::new(name, Shape::Attribute(attribute))
        }
    };
    let fields = vec![
        key(
            "configuration_aliases",
            Type::list(Type::Dynamic),
            Role::Constant,
            "The further configurations that callers must pass, such as `google.europe`.",
        ),
        key("source", Type::String, Role::Constant, "Its address, such as `hashicorp/google`."),
        key("version", Type::String, Role::Constant, "The versions to allow, such as `~> 7.0`."),
    ];
    Expected { keys: Some(Keys { fields, open: false }), ..Expected::with_role(Role::Opaque) }
}

impl Site<'_> {
    pub(super) fn expression(self, expr: &Expr, expected: &Expected) -> Option<List> {
        let cursor = self.cursor;
        if !cursor.is_in(expr) {
            return cursor.starts_operand().then(|| self.operand(expected))?;
        }
        if cursor.offset == expr.range.start() && cursor.word.is_empty() {
            return self.operand(expected);
        }
        match &expr.kind {
            ExprKind::Missing | ExprKind::Null | ExprKind::Bool(_) | ExprKind::Variable(_) => {
                self.operand(expected)
            }
            ExprKind::Number(_) => None,
            ExprKind::String(_) => values::in_string(cursor, expr, expected),
            ExprKind::Template(_) => {
                self.expression(child_at(cursor, expr)?, &expected.operand(Type::String))
            }
            ExprKind::Traversal(base, steps) => self.traversal(base, steps, expected),
            ExprKind::Call(call) => self.call(call, expected),
            ExprKind::Object(items) => self.object(expr, items, expected),
            ExprKind::Tuple(elements) => {
                let index = elements.iter().filter(|it| it.range.end() < cursor.offset).count();
                self.child(expr, &expected.element(index))
            }
            ExprKind::Parenthesized(_) => self.child(expr, expected),
            ExprKind::Conditional(choice) if cursor.is_in(&choice.condition) => {
                self.child(expr, &expected.operand(Type::Bool))
            }
            ExprKind::Conditional(_) => self.child(expr, expected),
            ExprKind::For(each) if cursor.offset < each.head.value.range.end() => None,
            ExprKind::For(each) if cursor.offset <= each.head.collection.range.end() => {
                self.child(expr, &expected.operand(Type::Dynamic))
            }
            ExprKind::For(each) if each.condition.as_ref().is_some_and(|it| cursor.is_in(it)) => {
                self.child(expr, &expected.operand(Type::Bool))
            }
            ExprKind::For(each) if each.key.as_ref().is_some_and(|it| cursor.is_in(it)) => {
                self.child(expr, &expected.operand(Type::String))
            }
            ExprKind::For(_) => self.child(expr, &expected.element(0)),
            ExprKind::Unary(..) => self.child(expr, &expected.operand(expected.ty.clone())),
            ExprKind::Binary(binary) => {
                let ty = match binary.operator {
                    BinaryOperator::And | BinaryOperator::Or => Type::Bool,
                    BinaryOperator::Equal | BinaryOperator::NotEqual => Type::Dynamic,
                    _ => Type::Number,
                };
                self.child(expr, &expected.operand(ty))
            }
        }
    }

    /// The subexpression that holds the cursor, or a new one between the others.
    fn child(self, parent: &Expr, expected: &Expected) -> Option<List> {
        match child_at(self.cursor, parent) {
            Some(child) => self.expression(child, expected),
            None => self.cursor.starts_operand().then(|| self.operand(expected))?,
        }
    }

    /// Whatever can start an expression.
    fn operand(self, expected: &Expected) -> Option<List> {
        match &expected.role {
            Role::Value => Some(self.roots(expected)),
            Role::Constant => Some(values::literals(self.cursor, expected)),
            Role::Keyword(words) => Some(values::keywords(self.cursor, words)),
            Role::TypeConstraint => Some(values::types(self.cursor, self.place?.attribute)),
            Role::ProviderMap | Role::Opaque => None,
            Role::Provider
            | Role::Dependencies
            | Role::Triggers
            | Role::FieldPaths
            | Role::Address => self.static_path(&expected.role),
        }
    }

    fn traversal(self, base: &Expr, steps: &[Step], expected: &Expected) -> Option<List> {
        let cursor = self.cursor;
        let Some(position) = steps.iter().rposition(|step| step.range.start() < cursor.offset)
        else {
            let is_root = matches!(base.kind, ExprKind::Variable(_));
            let inner = if is_root { expected.clone() } else { expected.operand(Type::Dynamic) };
            return self.expression(base, &inner);
        };
        let before = &steps[..position];
        match &steps[position].kind {
            StepKind::Attribute(_) if cursor.before().ends_with('.') => match expected.role {
                Role::Value => self.members(base, before, expected),
                Role::Triggers if !before.is_empty() => self.members(base, before, expected),
                Role::Constant | Role::TypeConstraint | Role::Keyword(_) => None,
                _ => self.operand(expected),
            },
            StepKind::Index(key) if cursor.is_in(key) && key.as_string().is_some() => {
                self.quoted_keys(base, before, key)
            }
            StepKind::Index(key) if cursor.is_in(key) => {
                let key_type = Expected { name: "".into(), ..expected.operand(Type::Dynamic) };
                let mut list = self.expression(key, &key_type)?;
                if key.kind == ExprKind::Missing {
                    self.add_keys(base, before, &mut list);
                }
                Some(list)
            }
            _ => None,
        }
    }

    fn call(self, call: &Call, expected: &Expected) -> Option<List> {
        let cursor = self.cursor;
        if call.name.range.contains_inclusive(cursor.offset) {
            return self.operand(expected);
        }
        if !call.arguments_range.contains_inclusive(cursor.offset) {
            return None;
        }
        let name = call.name.text.as_str();
        let index = crate::ide::signature::argument_at(cursor.file, call, cursor.offset);
        let wanted = match (&expected.role, name, index) {
            (Role::TypeConstraint, "optional", 1) => Expected::with_role(Role::Constant),
            (Role::TypeConstraint, ..) | (_, "convert", 1) => {
                Expected::with_role(Role::TypeConstraint)
            }
            _ if TRANSPARENT_FUNCTIONS.contains(&name) => expected.clone(),
            _ => {
                let function = cursor.module.function(name);
                let parameter =
                    function.and_then(|it| it.parameters.get(index).or(it.variadic.as_ref()));
                expected.operand(parameter.map(|it| it.ty.clone()).unwrap_or_default())
            }
        };
        match call.arguments.iter().find(|argument| cursor.is_in(argument)) {
            Some(argument) => self.expression(argument, &wanted),
            None => cursor.starts_operand().then(|| self.operand(&wanted))?,
        }
    }

    fn object(self, object: &Expr, items: &[ObjectItem], expected: &Expected) -> Option<List> {
        let cursor = self.cursor;
        let in_key = items.iter().find(|item| item.key.range.contains_inclusive(cursor.offset));
        let is_in_value = |item: &&ObjectItem| {
            let is_after_sign = cursor.since(item.key.range.end()).contains(['=', ':', '{']);
            is_after_sign && (cursor.is_in(&item.value) || cursor.offset < item.value.range.start())
        };
        if let Some(item) = items.iter().find(is_in_value).filter(|_| in_key.is_none()) {
            let key = item.key.as_string().map(|key| key.as_str());
            return self.expression(&item.value, &expected.entry(key));
        }
        if expected.role == Role::ProviderMap {
            return self.static_path(&Role::ProviderMap);
        }
        if let Some(item) = in_key.filter(|item| item.key.as_string().is_none()) {
            return self.expression(&item.key, &expected.operand(Type::String));
        }
        let mut level = Level::new("", [Some(expected.own_keys()?), None], None);
        let others = items.iter().filter(|item| !item.key.range.contains_inclusive(cursor.offset));
        level.assumed.extend(others.filter_map(|item| Some(item.key.as_string()?.as_str())));
        let is_quoted_key = in_key.is_some_and(|item| cursor.string_text(&item.key).is_some());
        let follows_comma = cursor.line_before().trim_end().ends_with(',');
        let is_inside = object.range.start() < cursor.word.start();
        let mut list = List::new(cursor);
        if is_inside && (cursor.starts_item() || follows_comma || is_quoted_key) {
            bodies::add_fields(cursor, &Nest::of(level), &mut list);
        }
        Some(list)
    }
}

fn child_at<'e>(cursor: Cursor, parent: &'e Expr) -> Option<&'e Expr> {
    let mut found = None;
    parent.for_each_child(|child| found = found.or(cursor.is_in(child).then_some(child)));
    found
}
