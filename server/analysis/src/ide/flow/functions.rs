//! The shapes of function calls. A function that is not listed may do anything with the names in
//! its arguments.

use tfsense_schema::Type;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Call, Expr, ExprKind};

use super::scope::Scope;
use super::shape::Shape;
use super::sites::Hazard;
use super::tracer::Tracer;
use crate::semantics::{builtin_name, takes_type};

impl Tracer<'_> {
    pub(super) fn call(&mut self, scope: &mut Scope, call: &Call, range: TextRange) -> Shape {
        let (name, at) = (builtin_name(&call.name), scope.at(call.name.range));
        if let ("lookup", [object, key, default @ ..], false) =
            (name, &call.arguments[..], call.expands_last)
        {
            let object = self.expression(scope, object);
            let found = self.index(scope, &object, key);
            let default = default.first().map(|it| self.expression(scope, it));
            let has_default = default.as_ref().is_some_and(|it| !it.attributes.is_empty());
            let either = Shape::any_of(default.into_iter().chain([found]));
            // For a map, the default is converted to the type of the elements.
            if has_default && object.entries.is_some() {
                self.sites.unify(&either, at);
            }
            return either;
        }
        if matches!(name, "alltrue" | "anytrue" | "length" | "sum") {
            call.arguments.iter().for_each(|list| ignore_order(scope, list));
        }
        let values = call.arguments.iter().take(if takes_type(call) { 1 } else { usize::MAX });
        let mut arguments: Vec<Shape> = values.map(|it| self.expression(scope, it)).collect();
        if let Some(last) = arguments.last_mut().filter(|_| call.expands_last) {
            *last = last.element();
        }
        let first = arguments.first().cloned().unwrap_or_default();
        let last = arguments.last().cloned().unwrap_or_default();
        let any = || Shape::any_of(arguments.iter().cloned());
        let mut unified = |shape: Shape| {
            self.sites.unify(&shape, at);
            shape
        };
        match name {
            "can" => Shape::primitive(Type::Bool),
            "length" => Shape::primitive(Type::Number),
            "issensitive" => Shape::default(),
            "try" | "coalescelist" | "sensitive" | "nonsensitive" | "ephemeralasnull" => any(),
            "reverse" | "slice" => Shape::list(first.element()),
            "element" | "one" => first.element(),
            "flatten" => Shape::list(first.flattened()),
            "zipmap" => Shape::map(last.element()),
            "coalesce" => unified(any()),
            "concat" | "distinct" | "tolist" => Shape::list(unified(any().element())),
            "chunklist" => Shape::list(Shape::list(unified(first.element()))),
            "setproduct" => Shape::set(Shape::list(any().element())),
            "toset" | "setunion" | "setintersection" | "setsubtract" => {
                Shape::set(unified(any().element()))
            }
            "contains" | "index" => {
                unified(Shape::any_of([first.element(), last]));
                Shape::default()
            }
            "tomap" => {
                unified(first.value());
                first
            }
            "read_terragrunt_config" => {
                let default = arguments.get(1).cloned();
                Shape::any_of(default.into_iter().chain([self.config_read(scope, call)]))
            }
            "deep_merge" => unified(any()),
            "merge" => {
                let merged = any();
                self.sites.tie(&merged, None, at);
                merged
            }
            "keys" | "values" => {
                if name == "keys" || !scope.unordered.contains(&range) {
                    self.sites.use_names(&first, at);
                }
                Shape::list(if name == "values" { first.value() } else { Shape::default() })
            }
            _ => {
                let hazard = Hazard::PassedTo(call.name.text.clone());
                arguments.iter().for_each(|it| self.sites.expose(it, &hazard, at));
                match scope.module.function(&call.name.text).map(|it| &it.returns) {
                    Some(ty) if ty.is_primitive() => Shape::primitive(ty.clone()),
                    Some(Type::List(ty)) if ty.is_primitive() => Shape::list(Shape::default()),
                    Some(Type::Set(ty)) if ty.is_primitive() => Shape::set(Shape::default()),
                    _ => Shape::untraced(),
                }
            }
        }
    }
}

/// Marks a list, and those that it is put together from.
fn ignore_order(scope: &mut Scope, list: &Expr) {
    scope.unordered.insert(list.range);
    match &list.kind {
        ExprKind::For(each) if each.key.is_none() => {
            ignore_order(scope, &each.value);
            if each.head.key.is_none()
                && matches!(each.head.collection.kind, ExprKind::Call(ref it) if it.name.text == "values")
            {
                ignore_order(scope, &each.head.collection);
            }
        }
        ExprKind::Call(call)
            if matches!(builtin_name(&call.name), "compact" | "concat" | "flatten") =>
        {
            call.arguments.iter().for_each(|part| ignore_order(scope, part));
        }
        ExprKind::Parenthesized(inner) => ignore_order(scope, inner),
        _ => {}
    }
}
