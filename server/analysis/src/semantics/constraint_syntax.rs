//! Reads type constraints such as `list(object({ size = optional(number, 10) }))`.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_schema::{Member, Origin, Type, did_you_mean};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Call, Expr, ExprKind, ObjectItem};
use tfsense_values::{Defaults, PathStep, Source, SourceKind, Value, convert, without_optionals};

use super::{Constraint, Declaration, Evaluator, Problem, ProblemKind};
use crate::File;
use crate::prose::suggesting;

const KEYWORDS: [&str; 4] = ["string", "number", "bool", "any"];
const CONSTRUCTORS: [&str; 5] = ["list", "set", "map", "object", "tuple"];
const FOREIGN_SPELLINGS: [(&str, &str); 7] = [
    ("boolean", "bool"),
    ("int", "number"),
    ("integer", "number"),
    ("float", "number"),
    ("str", "string"),
    ("array", "list"),
    ("dict", "map"),
];

impl Constraint {
    pub(super) fn of(declaration: Declaration) -> Self {
        match declaration.attribute("type") {
            Some((part, attribute)) if !attribute.broken => {
                Self::read(part.file, part.secret_places(), &attribute.value)
            }
            _ => Self::default(),
        }
    }

    pub(super) fn read(file: &File, secret_places: &[TextRange], expr: &Expr) -> Self {
        let mut parser = ConstraintParser {
            file,
            secret_places,
            written_defaults: FxHashMap::default(),
            problems: Vec::new(),
        };
        let (ty, defaults) = match expr.as_keyword() {
            // Terraform still takes these two alone, though not inside another type.
            Some("list") => (Type::list(Type::Dynamic), Defaults::default()),
            Some("map") => (Type::map(Type::Dynamic), Defaults::default()),
            _ => parser.ty(expr),
        };
        let ConstraintParser { written_defaults, problems, .. } = parser;
        Self { value_type: without_optionals(&ty), ty, defaults, written_defaults, problems }
    }
}

struct ConstraintParser<'a> {
    file: &'a File,
    secret_places: &'a [TextRange],
    written_defaults: FxHashMap<TextRange, Value>,
    problems: Vec<Problem>,
}

impl ConstraintParser<'_> {
    fn ty(&mut self, expr: &Expr) -> (Type, Defaults) {
        let ty = match &expr.kind {
            ExprKind::Call(call) => return self.constructor(call, expr.range),
            ExprKind::Variable(keyword) => match keyword.as_str() {
                "string" => Type::String,
                "number" => Type::Number,
                "bool" => Type::Bool,
                "any" => Type::Dynamic,
                name if CONSTRUCTORS.contains(&name) => self.misused(name, expr.range),
                name => self.unknown(name, expr.range, &KEYWORDS),
            },
            ExprKind::Parenthesized(_) | ExprKind::Template(_) => {
                self.fail(invalid(expr.range, "A type is written without parentheses or `${ }` around it."))
            }
            ExprKind::String(text) => {
                let mut problem = invalid(expr.range, "A type is written without quotes.");
                problem.is_replacement_certain = true;
                problem.replacement = match text.as_str() {
                    "list" | "map" => Some(format!("{text}(string)")),
                    name => KEYWORDS.contains(&name).then(|| name.to_owned()),
                };
                self.fail(problem)
            }
            _ => self.fail(invalid(
                expr.range,
                "A type is expected here, such as `string`, `list(number)` or `object({ name = string })`.",
            )),
        };
        (ty, Defaults::default())
    }

    fn constructor(&mut self, call: &Call, range: TextRange) -> (Type, Defaults) {
        let name = call.name.text.as_str();
        let ty = match (name, &call.arguments[..]) {
            ("list" | "set" | "map", [element]) => {
                let (element, defaults) = self.ty(element);
                let ty = match name {
                    "list" => Type::list(element),
                    "set" => Type::set(element),
                    _ => Type::map(element),
                };
                let element = (!defaults.is_empty()).then(|| Box::new(defaults));
                return (ty, Defaults { element, ..Defaults::default() });
            }
            ("object", [Expr { kind: ExprKind::Object(items), .. }]) => return self.object(items),
            ("tuple", [Expr { kind: ExprKind::Tuple(elements), .. }]) => {
                let (types, inside): (Vec<_>, Vec<_>) =
                    elements.iter().map(|it| self.ty(it)).unzip();
                let children = (0..).map(PathStep::Index).zip(inside).collect();
                return (Type::Tuple(types.into()), Defaults { children, ..Defaults::default() });
            }
            ("optional", _) => self.fail(invalid(
                range,
                "`optional` can only wrap the type of an attribute in `object({ ... })`.",
            )),
            _ if CONSTRUCTORS.contains(&name) => self.misused(name, range),
            _ if KEYWORDS.contains(&name) => {
                self.fail(invalid(range, format!("The type `{name}` takes no arguments.")))
            }
            _ => self.unknown(name, call.name.range, &CONSTRUCTORS),
        };
        (ty, Defaults::default())
    }

    fn object(&mut self, items: &[ObjectItem]) -> (Type, Defaults) {
        let mut defaults = Defaults::default();
        let mut seen = FxHashSet::default();
        let mut members = Vec::with_capacity(items.len());
        for ObjectItem { key, value } in items {
            let is_bare = self.file.is_json() || !self.file.slice(key.range).starts_with('"');
            let Some(name) = key.as_string().filter(|_| is_bare) else {
                let message = "The attributes of an object type are plain names, without quotes.";
                return (self.fail(invalid(key.range, message)), Defaults::default());
            };
            if !seen.insert(name) {
                self.fail(invalid(key.range, format!("This object type already has `{name}`.")));
            }
            let (written, optional) = match &value.kind {
                ExprKind::Call(call) if call.name.text == "optional" => match &call.arguments[..] {
                    [ty] => (Some(ty), Some(None)),
                    [ty, default] => (Some(ty), Some(Some(default))),
                    _ => {
                        let message = "`optional` takes a type, and may take a default after it.";
                        self.fail(invalid(value.range, message));
                        (None, Some(None))
                    }
                },
                _ => (Some(value), None),
            };
            let (ty, inside) = written.map(|ty| self.ty(ty)).unwrap_or_default();
            if let Some(default) = optional.flatten() {
                defaults
                    .values
                    .push((name.clone(), self.default_of(name, key.range, default, &ty)));
            }
            if !inside.is_empty() {
                defaults.children.push((PathStep::Key(name.clone()), inside));
            }
            let origin = Origin::Text(Arc::clone(&self.file.path), key.range);
            members.push(Member { name: name.clone(), ty, optional: optional.is_some(), origin });
        }
        (Type::object(members), defaults)
    }

    fn default_of(&mut self, name: &str, key: TextRange, expr: &Expr, ty: &Type) -> Value {
        let mut evaluator = Evaluator::constant(self.file).hiding(self.secret_places);
        let value = evaluator.evaluate(expr);
        self.problems.extend(evaluator.take_problems());
        self.written_defaults.insert(key, value.clone());
        // It is the same at any depth of calls, and is blamed only after all that callers give.
        let source = Source {
            depth: u8::MAX,
            ..Source::new(&self.file.path, expr.range, SourceKind::Default)
        };
        let value = if value.as_str().is_some_and(|it| !it.is_empty()) {
            value.as_input(&source)
        } else {
            value
        };
        convert(&value, ty).unwrap_or_else(|mismatch| {
            self.problems.push(Problem::mismatch(
                expr,
                &format!("the default of `{name}`"),
                &mismatch,
            ));
            Value::ANY
        })
    }

    fn misused(&mut self, constructor: &str, range: TextRange) -> Type {
        let example = match constructor {
            "object" => "object({ name = string })".to_owned(),
            "tuple" => "tuple([string, number])".to_owned(),
            collection => format!("{collection}(string)"),
        };
        self.fail(invalid(range, format!("`{constructor}` takes one argument, as in `{example}`.")))
    }

    fn unknown(&mut self, name: &str, range: TextRange, known: &[&str]) -> Type {
        let foreign = FOREIGN_SPELLINGS.iter().find(|(spelling, _)| *spelling == name);
        let suggestion =
            foreign.map(|(_, ours)| *ours).or_else(|| did_you_mean(name, known.iter().copied()));
        let advice = match suggestion {
            Some(_) => suggesting(suggestion),
            None => " Use `string`, `number`, `bool`, `any`, or a collection of them.".to_owned(),
        };
        let mut problem = invalid(range, format!("`{name}` is not a type.{advice}"));
        problem.replacement = suggestion.map(str::to_owned);
        self.fail(problem)
    }

    fn fail(&mut self, problem: Problem) -> Type {
        self.problems.push(problem);
        Type::Dynamic
    }
}

fn invalid(range: TextRange, message: impl Into<String>) -> Problem {
    Problem::new(ProblemKind::InvalidType, range, message)
}
