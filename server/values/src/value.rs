//! A value of which any part may be unknown.

use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::{Member, Origin, Type};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::Number;

/// Cheap to clone. Collections hold their element type, which an empty one needs.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Unknown(Unknown),
    Null(Type),
    Bool(bool),
    Number(Number),
    String(SmolStr),
    List(Type, Arc<[Value]>),
    /// In Terraform's order, without repeats. A set with unknown parts has no known length, so it
    /// is `Unknown` as a whole.
    Set(Type, Arc<[Value]>),
    /// Sorted by key, without repeats.
    Map(Type, Arc<[Entry]>),
    Tuple(Arc<[Value]>),
    /// Sorted by key, without repeats.
    Object(Arc<[Entry]>),
}

/// A value that might be anything of its type, null included.
#[derive(Debug, Clone, PartialEq)]
pub struct Unknown {
    pub ty: Type,
    /// It derives from an ephemeral variable or resource. Those are never known, so only unknown
    /// values need the mark.
    pub ephemeral: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub key: SmolStr,
    pub value: Value,
    pub origin: Origin,
}

/// Recursion over values and types is safe on any thread's stack up to here.
const MAX_DEPTH: usize = 100;

impl Entry {
    pub fn new(key: impl Into<SmolStr>, value: Value) -> Self {
        Self { key: normalized(key.into()), value, origin: Origin::Nowhere }
    }

    pub(crate) fn with_value(&self, value: Value) -> Self {
        Self { key: self.key.clone(), value, origin: self.origin.clone() }
    }

    /// The attribute of an unknown object.
    pub(crate) fn unknown(member: &Member) -> Self {
        let Member { name, ty, origin, .. } = member.clone();
        Self { key: name, value: Value::unknown(ty), origin }
    }
}

/// Terraform holds all text in Unicode's composed form.
fn normalized(text: SmolStr) -> SmolStr {
    if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }
}

/// Sorts by key. Of entries with one key, the last counts.
pub(crate) fn sorted_entries(entries: impl IntoIterator<Item = Entry>) -> Arc<[Entry]> {
    let mut entries: Vec<Entry> = entries.into_iter().collect();
    entries.reverse();
    entries.sort_by(|a, b| a.key.cmp(&b.key));
    entries.dedup_by(|a, b| a.key == b.key);
    entries.into()
}

impl Value {
    /// Nothing is known, not even the type.
    pub const ANY: Self = Self::Unknown(Unknown { ty: Type::Dynamic, ephemeral: false });

    pub fn unknown(ty: Type) -> Self {
        Self::Unknown(Unknown { ty, ephemeral: false })
    }

    pub fn string(text: impl Into<SmolStr>) -> Self {
        Self::String(normalized(text.into()))
    }

    /// An unknown number if it does not fit.
    pub fn number_literal(text: &str) -> Self {
        Self::number_or_unknown(Number::parse(text))
    }

    pub(crate) fn number_or_unknown(number: Option<Number>) -> Self {
        number.map_or(Self::unknown(Type::Number), Self::Number)
    }

    pub(crate) fn bool_or_unknown(truth: Option<bool>) -> Self {
        truth.map_or(Self::unknown(Type::Bool), Self::Bool)
    }

    pub fn tuple(elements: impl IntoIterator<Item = Value>) -> Self {
        Self::Tuple(elements.into_iter().collect())
    }

    /// Of entries with one key, the last counts.
    pub fn object(entries: impl IntoIterator<Item = Entry>) -> Self {
        Self::Object(sorted_entries(entries))
    }

    pub fn ty(&self) -> Type {
        match self {
            Self::Unknown(Unknown { ty, .. }) | Self::Null(ty) => ty.clone(),
            Self::Bool(_) => Type::Bool,
            Self::Number(_) => Type::Number,
            Self::String(_) => Type::String,
            Self::List(element, _) => Type::list(element.clone()),
            Self::Set(element, _) => Type::set(element.clone()),
            Self::Map(element, _) => Type::map(element.clone()),
            Self::Tuple(elements) => Type::Tuple(elements.iter().map(Self::ty).collect()),
            Self::Object(entries) => {
                let member = |entry: &Entry| Member {
                    origin: entry.origin.clone(),
                    ..Member::new(entry.key.clone(), entry.value.ty())
                };
                Type::Object(entries.iter().map(member).collect())
            }
        }
    }

    /// The type without the parts of a known tuple or object, in constant time.
    pub(crate) fn outer_type(&self) -> Type {
        match self {
            Self::Tuple(_) => Type::Tuple(Arc::default()),
            Self::Object(_) => Type::Object(Arc::default()),
            _ => self.ty(),
        }
    }

    /// Whether the value as a whole is unknown. A known collection may have unknown parts.
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown(_))
    }

    pub fn is_wholly_known(&self) -> bool {
        !self.is_unknown() && self.children().all(Self::is_wholly_known)
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null(_))
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(truth) => Some(*truth),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// A known string, number or bool as Terraform converts it to a string.
    pub fn to_text(&self) -> Option<SmolStr> {
        match self {
            Self::String(text) => Some(text.clone()),
            Self::Number(number) => number.to_text().map(SmolStr::from),
            Self::Bool(truth) => Some(SmolStr::new_static(if *truth { "true" } else { "false" })),
            _ => None,
        }
    }

    /// The elements of a known list, set or tuple.
    pub fn elements(&self) -> Option<&[Value]> {
        match self {
            Self::List(_, elements) | Self::Set(_, elements) | Self::Tuple(elements) => {
                Some(elements)
            }
            _ => None,
        }
    }

    /// The entries of a known map or object.
    pub fn entries(&self) -> Option<&[Entry]> {
        match self {
            Self::Map(_, entries) | Self::Object(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        let entries = self.entries()?;
        entries.get(entries.binary_search_by(|entry| entry.key.as_str().cmp(key)).ok()?)
    }

    /// The elements, or the values of the entries.
    pub(crate) fn children(&self) -> impl Iterator<Item = &Value> {
        let entries = self.entries().unwrap_or_default().iter().map(|entry| &entry.value);
        self.elements().unwrap_or_default().iter().chain(entries)
    }

    /// The same shape with other children, which must keep their types. A set has no unknown parts
    /// to change, and stays as it is.
    pub(crate) fn map_children(&self, change: impl Fn(&Value) -> Value) -> Self {
        let changed = |entries: &[Entry]| {
            entries.iter().map(|entry| entry.with_value(change(&entry.value))).collect()
        };
        match self {
            Self::List(ty, elements) => {
                Self::List(ty.clone(), elements.iter().map(&change).collect())
            }
            Self::Tuple(elements) => Self::tuple(elements.iter().map(&change)),
            Self::Map(ty, entries) => Self::Map(ty.clone(), changed(entries)),
            Self::Object(entries) => Self::Object(changed(entries)),
            _ => self.clone(),
        }
    }

    /// An unknown tuple or object as a known one with unknown parts, which is what it is unless it
    /// is null. Any other value stays as it is.
    pub(crate) fn unfolded(&self) -> Self {
        let unfolded = match self {
            Self::Unknown(Unknown { ty: Type::Tuple(types), .. }) => {
                Self::tuple(types.iter().cloned().map(Self::unknown))
            }
            Self::Unknown(Unknown { ty: Type::Object(members), .. }) => {
                Self::Object(members.iter().map(Entry::unknown).collect())
            }
            _ => return self.clone(),
        };
        unfolded.ephemeral_if(self.is_marked())
    }

    /// Whether any part is ephemeral.
    pub fn is_ephemeral(&self) -> bool {
        self.is_marked() || self.children().any(Self::is_ephemeral)
    }

    /// Whether the value as a whole is ephemeral, and so is whatever is taken out of it.
    pub(crate) fn is_marked(&self) -> bool {
        matches!(self, Self::Unknown(Unknown { ephemeral: true, .. }))
    }

    /// Marks the unknown parts as ephemeral.
    pub fn into_ephemeral(self) -> Self {
        match self {
            Self::Unknown(Unknown { ty, .. }) => Self::Unknown(Unknown { ty, ephemeral: true }),
            _ => self.map_children(|child| child.clone().into_ephemeral()),
        }
    }

    pub(crate) fn without_marks(&self) -> Self {
        match self {
            Self::Unknown(Unknown { ty, .. }) => Self::unknown(ty.clone()),
            _ => self.map_children(Self::without_marks),
        }
    }

    pub(crate) fn ephemeral_if(self, ephemeral: bool) -> Self {
        if ephemeral { self.into_ephemeral() } else { self }
    }

    /// Counts the parts of the value and of its types, and eight bytes of text as one, in time
    /// bounded by the limit. Very deep nesting exceeds any limit.
    pub fn is_larger_than(&self, limit: usize) -> bool {
        self.budget_after(limit, 0).is_none()
    }

    fn budget_after(&self, budget: usize, depth: usize) -> Option<usize> {
        let budget = budget.checked_sub(1).filter(|_| depth <= MAX_DEPTH)?;
        let budget = match self {
            Self::String(text) => budget.checked_sub(text.len() / 8)?,
            Self::Unknown(Unknown { ty, .. })
            | Self::Null(ty)
            | Self::List(ty, _)
            | Self::Set(ty, _)
            | Self::Map(ty, _) => budget_after_type(ty, budget, depth)?,
            _ => budget,
        };
        let mut keys = self.entries().unwrap_or_default().iter().take(budget);
        let budget = keys.try_fold(budget, |left, entry| left.checked_sub(entry.key.len() / 8))?;
        self.children().try_fold(budget, |left, child| child.budget_after(left, depth + 1))
    }
}

fn budget_after_type(ty: &Type, budget: usize, depth: usize) -> Option<usize> {
    let budget = budget.checked_sub(1).filter(|_| depth <= MAX_DEPTH)?;
    crate::unify::parts(ty).try_fold(budget, |left, part| budget_after_type(part, left, depth + 1))
}
