//! Finds one type for several values: the one that Terraform converts them all to ([`unify`]), or
//! one that describes each as it is ([`common_type`]).

use std::cell::Cell;

use tfsense_schema::{Member, Type};

use crate::Value;
use crate::convert::{convert, convert_type};

/// The type to which Terraform converts the branches of a conditional or the elements of a list.
/// `None` if there is none, whatever `any` stands for.
pub fn unify(types: &[Type]) -> Option<Type> {
    Unifier::default().run(&types.iter().collect::<Vec<_>>())
}

/// A type of which each of the types is a case, with no conversion: `any` where they disagree.
pub fn common_type<'a>(types: impl IntoIterator<Item = &'a Type>) -> Type {
    let types: Vec<&Type> = types.into_iter().collect();
    let Some(first) = types.first() else { return Type::Dynamic };
    if types.iter().all(|ty| ty == first) {
        return (*first).clone();
    }
    if types.iter().all(|ty| matches!(ty, Type::Object(_))) {
        return union_of_objects(&types);
    }
    if have_one_shape(&types) {
        return part_by_part(&types, |parts| Some(common_type(parts.iter().copied())))
            .unwrap_or_default();
    }
    match collection_of(&types) {
        Some(collection) => collection(common_type(all_parts(&types))),
        None => Type::Dynamic,
    }
}

/// An attribute that only some of the objects have is optional.
fn union_of_objects(objects: &[&Type]) -> Type {
    let mut members: Vec<&Member> = objects.iter().flat_map(|object| object.members()).collect();
    members.sort_by_key(|member| &member.name);
    let union = members.chunk_by(|a, b| a.name == b.name).map(|namesakes| Member {
        ty: common_type(namesakes.iter().map(|member| &member.ty)),
        optional: namesakes.len() < objects.len() || namesakes.iter().any(|member| member.optional),
        ..namesakes[0].clone()
    });
    Type::Object(union.collect())
}

pub(crate) fn has_optional_member(ty: &Type) -> bool {
    ty.members().iter().any(|member| member.optional)
}

pub(crate) fn has_optionals(ty: &Type) -> bool {
    has_optional_member(ty) || parts(ty).any(has_optionals)
}

/// Unification turns objects into maps if their attributes differ, as they may where some are
/// optional.
pub(crate) fn as_if_unified(ty: &Type) -> Type {
    match ty {
        _ if has_optional_member(ty) => Type::map(Type::Dynamic),
        _ if has_optionals(ty) => map_parts(ty, as_if_unified),
        _ => ty.clone(),
    }
}

/// The same kind of type with other parts, none of them optional.
pub(crate) fn map_parts(ty: &Type, change: fn(&Type) -> Type) -> Type {
    match ty {
        Type::List(element) => Type::list(change(element)),
        Type::Set(element) => Type::set(change(element)),
        Type::Map(element) => Type::map(change(element)),
        Type::Tuple(types) => Type::Tuple(types.iter().map(change).collect()),
        Type::Object(members) => {
            let changed =
                |old: &Member| Member { ty: change(&old.ty), optional: false, ..old.clone() };
            Type::Object(members.iter().map(changed).collect())
        }
        _ => ty.clone(),
    }
}

impl Value {
    /// One of the values, with no conversion, when it is not known which.
    pub fn one_of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Self {
        let values: Vec<&Value> = values.into_iter().collect();
        let typed = values.iter().filter(|value| !matches!(value, Value::Null(Type::Dynamic)));
        let types: Vec<Type> = typed.map(|value| value.ty()).collect();
        let ephemeral = !values.is_empty() && values.iter().all(|value| value.is_marked());
        Self::unknown(common_type(&types)).ephemeral_if(ephemeral)
    }
}

/// The types directly inside a type.
pub(crate) fn parts(ty: &Type) -> impl Iterator<Item = &Type> {
    let elements = if let Type::Tuple(elements) = ty { &elements[..] } else { &[] };
    ty.element().into_iter().chain(elements).chain(ty.members().iter().map(|member| &member.ty))
}

pub(crate) struct Unified {
    pub(crate) ty: Type,
    unifier: Unifier,
}

pub(crate) fn unify_values(values: &[Value]) -> Option<Unified> {
    let types: Vec<Type> = values.iter().map(Value::ty).collect();
    let unifier =
        Unifier { exact: values.iter().all(Value::is_wholly_known), ..Unifier::default() };
    Some(Unified { ty: unifier.run(&types.iter().collect::<Vec<_>>())?, unifier })
}

impl Unified {
    /// Converts one of the values that were unified.
    pub(crate) fn coerce(&self, value: &Value) -> Value {
        if self.unifier.blurred.get() {
            return Value::unknown(self.ty.clone()).ephemeral_if(value.is_marked());
        }
        coerce(value, &self.ty, self.unifier.exact)
    }
}

/// Here `any` is a type that is not known, which a value may have to convert to.
fn coerce(value: &Value, target: &Type, exact: bool) -> Value {
    let unknown = || Value::unknown(target.clone()).ephemeral_if(value.is_marked());
    if !target.contains_dynamic() {
        return convert(value, target).unwrap_or_else(|_| unknown());
    }
    if exact && value.ty() == *target {
        return value.clone();
    }
    // A collection goes on to settle its element type by its own elements.
    let children = |element: &Type| {
        value.children().map(|child| coerce(child, element, false)).collect::<Vec<_>>()
    };
    let coerced = match (value, target) {
        // Whatever a string is unified with, it stays a string.
        (_, Type::Dynamic) if value.outer_type() == Type::String => return value.clone(),
        (Value::Null(Type::Dynamic), _) if exact => return Value::Null(target.clone()),
        (Value::Tuple(elements), Type::Tuple(types)) => {
            Value::tuple(elements.iter().zip(types.iter()).map(|(a, b)| coerce(a, b, exact)))
        }
        (Value::Object(entries), Type::Object(members)) if entries.len() == members.len() => {
            let pairs = entries.iter().zip(members.iter());
            Value::Object(
                pairs.map(|(a, b)| a.with_value(coerce(&a.value, &b.ty, exact))).collect(),
            )
        }
        (Value::Tuple(_) | Value::List(..) | Value::Set(..), Type::List(element)) => {
            Value::List((**element).clone(), children(element).into())
        }
        (Value::Object(entries) | Value::Map(_, entries), Type::Map(element)) => {
            let pairs = entries.iter().zip(children(element));
            Value::Map((**element).clone(), pairs.map(|(a, b)| a.with_value(b)).collect())
        }
        _ => unknown(),
    };
    // A wholly known value must have its true type.
    if target.element().is_some() && coerced.is_wholly_known() { unknown() } else { coerced }
}

#[derive(Default)]
struct Unifier {
    /// The values are wholly known, so `any` in their types is a bare `null` or an empty list.
    exact: bool,
    /// The outcome depends on whether an unknown list or map is really a tuple or object.
    blurred: Cell<bool>,
}

impl Unifier {
    fn run(&self, types: &[&Type]) -> Option<Type> {
        let unified = self.unify(types)?;
        self.blurred.set(self.blurred.get() || has_optionals(&unified));
        Some(as_if_unified(&unified))
    }

    fn unify(&self, types: &[&Type]) -> Option<Type> {
        let Some(first) = types.first() else { return Some(Type::Dynamic) };
        if types.iter().any(|ty| has_optional_member(ty)) && collection_of(types).is_some() {
            self.blurred.set(true);
            return Some(Type::map(Type::Dynamic));
        }
        if types.iter().all(|ty| ty == first) {
            return Some((*first).clone());
        }
        if types.contains(&&Type::Dynamic) {
            // A bare null takes the type of its neighbours only if they are primitive.
            let others: Vec<&Type> =
                types.iter().copied().filter(|ty| **ty != Type::Dynamic).collect();
            return Some(unify_primitives(&others).filter(|_| self.exact).unwrap_or_default());
        }
        if types.iter().any(|ty| ty.is_primitive()) {
            return unify_primitives(types);
        }
        if have_one_shape(types) {
            return part_by_part(types, |parts| self.unify(parts));
        }
        match collection_of(types) {
            Some(collection) => self.unify_as_collection(types, collection),
            None => unify_with_sets(types, self.exact),
        }
    }

    /// Tuples and objects are first unified among themselves, and then with the collections.
    fn unify_as_collection(&self, types: &[&Type], collection: fn(Type) -> Type) -> Option<Type> {
        let (collections, structures): (Vec<&Type>, Vec<&Type>) =
            types.iter().partition(|ty| ty.element().is_some());
        let structure_parts = all_parts(&structures);
        let element = self.unify(&structure_parts).and_then(|element| {
            let mut elements = all_parts(&collections);
            elements.extend((!structure_parts.is_empty()).then_some(&element));
            self.unify(&elements)
        });
        let is_mixed = !collections.is_empty() && !structures.is_empty();
        let unified = element.map(collection).or_else(|| pick_one(types).filter(|_| is_mixed))?;
        if self.exact || collections.is_empty() {
            return Some(unified);
        }
        self.blurred.set(true);
        Some(collection(common_type(all_parts(types))))
    }
}

fn unify_primitives(types: &[&Type]) -> Option<Type> {
    let first = types.first().filter(|_| types.iter().all(|ty| ty.is_primitive()))?;
    if types.contains(&&Type::String) {
        return Some(Type::String);
    }
    types.iter().all(|ty| ty == first).then(|| (*first).clone())
}

/// Sets mixed with other kinds of type.
fn unify_with_sets(types: &[&Type], exact: bool) -> Option<Type> {
    if types.iter().any(|ty| matches!(ty, Type::Map(_) | Type::Object(_))) {
        return None;
    }
    let lists: Vec<&Type> =
        types.iter().copied().filter(|ty| matches!(ty, Type::List(_))).collect();
    match lists[..] {
        [] => pick_one(types),
        [list] if exact && !list.contains_dynamic() && accepts_all(list, types) => {
            Some(list.clone())
        }
        // A list wins over a set, but an unknown list may be a tuple, which loses.
        _ => pick_one(types).map(|_| Type::Dynamic),
    }
}

fn accepts_all(candidate: &Type, types: &[&Type]) -> bool {
    types.iter().all(|ty| convert_type(ty, candidate).is_ok())
}

/// Terraform's last resort is one of the types to which the others convert. Where that leaves a
/// choice, the result is `any`.
fn pick_one(types: &[&Type]) -> Option<Type> {
    const MAX_CANDIDATES: usize = 8;
    if types.len() > MAX_CANDIDATES {
        return Some(Type::Dynamic);
    }
    let mut candidates = types.iter().filter(|candidate| accepts_all(candidate, types));
    let vague = types.iter().any(|ty| ty.contains_dynamic());
    match candidates.next() {
        None => vague.then_some(Type::Dynamic),
        Some(first) if candidates.all(|other| other == first) => match first {
            Type::Set(_) => Some((*first).clone()),
            _ => Some(if vague { Type::Dynamic } else { (*first).clone() }),
        },
        Some(_) => Some(Type::Dynamic),
    }
}

/// Whether all are tuples of one length, or objects with the same attributes.
fn have_one_shape(types: &[&Type]) -> bool {
    types.windows(2).all(|pair| match pair {
        [Type::Tuple(a), Type::Tuple(b)] => a.len() == b.len(),
        [Type::Object(a), Type::Object(b)] => {
            a.iter().map(|member| &member.name).eq(b.iter().map(|member| &member.name))
        }
        _ => false,
    })
}

/// Combines types of one shape.
fn part_by_part(types: &[&Type], combine: impl Fn(&[&Type]) -> Option<Type>) -> Option<Type> {
    let mut rows: Vec<_> = types.iter().map(|ty| parts(ty)).collect();
    let mut next = || combine(&rows.iter_mut().filter_map(Iterator::next).collect::<Vec<_>>());
    match types.first()? {
        Type::Tuple(elements) => {
            elements.iter().map(|_| next()).collect::<Option<_>>().map(Type::Tuple)
        }
        first => {
            let members = first.members().iter();
            let members = members.map(|member| Some(Member { ty: next()?, ..member.clone() }));
            members.collect::<Option<_>>().map(Type::Object)
        }
    }
}

/// The kind of collection that could hold the parts of each type.
fn collection_of(types: &[&Type]) -> Option<fn(Type) -> Type> {
    if types.iter().all(|ty| matches!(ty, Type::List(_) | Type::Tuple(_))) {
        Some(Type::list)
    } else if types.iter().all(|ty| matches!(ty, Type::Map(_) | Type::Object(_))) {
        Some(Type::map)
    } else if types.iter().all(|ty| matches!(ty, Type::Set(_))) {
        Some(Type::set)
    } else {
        None
    }
}

fn all_parts<'a>(types: &[&'a Type]) -> Vec<&'a Type> {
    types.iter().flat_map(|ty| parts(ty)).collect()
}
