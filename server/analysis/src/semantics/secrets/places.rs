//! Finds the secret places of a module, without evaluating anything.

use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_schema::BlockKind;
use tfsense_syntax::ast::{Body, Expr, ExprKind};
use tfsense_syntax::{TextRange, TextSize};

use super::entries::{for_each_secret_entry, secret_entries};
use super::index::{Secrets, is_within};
use super::names::sounds_secret;
use crate::File;
use crate::semantics::{
    Address, BodySchema, Declaration, DeclarationId, Module, Part, UseKind, builtin_name,
    field_name, for_each_use_in,
};

impl Module {
    /// Those of one of its own files.
    pub(crate) fn secret_places(&self, file: &File) -> &[TextRange] {
        self.index_of(file).map_or(&[], |index| &self.secrets().places[index])
    }

    /// Whether a var file's value of this name is a secret. One that no variable takes may be.
    pub(crate) fn takes_secret(&self, name: &str) -> bool {
        self.variable(name).is_none_or(Declaration::is_secret)
    }

    fn secrets(&self) -> &Secrets {
        self.secrets.get_or_init(|| Secrets::of(self))
    }
}

impl<'m> Part<'m> {
    /// Those of its whole file.
    pub(crate) fn secret_places(self) -> &'m [TextRange] {
        &self.declaration.module.secrets().places[self.file_index()]
    }
}

impl Declaration<'_> {
    /// Whether it is declared as sensitive or ephemeral, or goes nowhere but into secret places.
    pub(crate) fn is_secret(self) -> bool {
        self.module.secrets().declarations.contains(&self.id)
    }
}

impl Secrets {
    fn of(module: &Module) -> Self {
        let mut secrets = Self {
            declarations: FxHashSet::default(),
            places: vec![Vec::new(); module.files.len()],
        };
        for (file, places) in module.files.iter().zip(&mut secrets.places) {
            let has_calls = file.text.contains("sensitive");
            let mut finder = PlaceFinder { has_calls, places };
            module.parts_in(file).for_each(|part| finder.part(part));
        }
        module.declarations().filter(|it| is_declared_secret(*it)).for_each(|it| secrets.add(it));
        secrets.tidy();
        if secrets.places.iter().any(|places| !places.is_empty()) {
            secrets.add_what_only_feeds_them(module);
            secrets.tidy();
        }
        secrets
    }

    fn add(&mut self, declaration: Declaration) {
        self.declarations.insert(declaration.id);
        for part in declaration.parts() {
            let places = &mut self.places[part.file_index()];
            places.extend(part.local().map(|local| local.value.range));
            let Some(block) = part.block() else { continue };
            let schema = BodySchema::of(part);
            for attribute in &block.body.attributes {
                match attribute.name.text.as_str() {
                    "type" => find_argument(&attribute.value, "optional", 1, places),
                    "default" | "value" => places.push(attribute.value.range),
                    name if !schema.has_name(name) => places.push(attribute.value.range),
                    _ => {}
                }
            }
            let misfits = block.body.blocks.iter().filter(|it| !schema.has_block(it));
            places.extend(misfits.map(|misfit| misfit.body.range));
        }
    }

    /// Adds the variables and local values that are used in secret places and nowhere else.
    fn add_what_only_feeds_them(&mut self, module: &Module) {
        let mut open_uses: FxHashMap<DeclarationId, usize> = FxHashMap::default();
        let mut used_by_local: FxHashMap<DeclarationId, Vec<DeclarationId>> = FxHashMap::default();
        let mut pending = Vec::new();
        for part in module.declarations().flat_map(Declaration::parts) {
            for_each_use_in(part, &mut |found| {
                let UseKind::Reference(reference) = &found.kind else { return };
                let is_named_value =
                    |it: &&Address| matches!(it, Address::Variable(_) | Address::Local(_));
                let used = reference.address().filter(is_named_value);
                let used = used.and_then(|address| module.declaration(address));
                let Some(used) = used.filter(|it| it.id != part.declaration.id) else { return };
                if is_within(&self.places[part.file_index()], found.expr.range) {
                    return pending.push(used.id);
                }
                *open_uses.entry(used.id).or_default() += 1;
                if part.local().is_some() {
                    used_by_local.entry(part.declaration.id).or_default().push(used.id);
                }
            });
        }
        while let Some(id) = pending.pop() {
            if open_uses.get(&id).is_none_or(|&uses| uses == 0) && !self.declarations.contains(&id)
            {
                self.add(module.get(id));
                for used in used_by_local.remove(&id).unwrap_or_default() {
                    open_uses.entry(used).and_modify(|uses| *uses -= 1);
                    pending.push(used);
                }
            }
        }
    }

    fn tidy(&mut self) {
        for places in &mut self.places {
            places.sort_by_key(|place| (place.start(), std::cmp::Reverse(place.end())));
            places.dedup_by(|next, kept| kept.contains_range(*next));
        }
    }
}

/// A syntax error may have cost it the very line that says so.
fn is_declared_secret(declaration: Declaration) -> bool {
    let may_say_so = |part: Part| {
        if part.file.parse.errors.is_empty() {
            return false;
        }
        // A surplus brace leaves the rest of a block behind it.
        let (blocks, own) = (&part.file.parse.body.blocks, part.range());
        let next = blocks.get(blocks.partition_point(|it| it.range.start() < own.end()));
        let end = next.map_or(TextSize::of(&part.file.text), |it| it.range.start());
        let start = if declaration.is_incomplete() { own.start() } else { own.end() };
        let text = part.file.slice(TextRange::new(start.min(end), end));
        text.contains("sensitive") || text.contains("ephemeral")
    };
    matches!(declaration.kind(), BlockKind::Variable | BlockKind::Output)
        && (declaration.is_sensitive()
            || declaration.has("ephemeral") && declaration.flag("ephemeral") != Some(false)
            || declaration.parts().any(may_say_so))
}

/// Finds the attributes that take secrets, the entries that do, and the arguments of `sensitive`.
struct PlaceFinder<'p> {
    /// False if the file surely does not call `sensitive`.
    has_calls: bool,
    places: &'p mut Vec<TextRange>,
}

impl PlaceFinder<'_> {
    fn part(&mut self, part: Part) {
        match (part.local(), part.block()) {
            (Some(attribute), _)
                if part.top_attribute().is_some() && sounds_secret(part.keyword()) =>
            {
                self.places.push(attribute.value.range);
            }
            (Some(local), _) => {
                self.expression(&local.value);
                let is_secret = |name: &str| {
                    let mut takers = part.declaration.module.takers().iter();
                    takers.any(|it| it.variable(name).is_some_and(Declaration::is_secret))
                };
                let items = part.input_items().into_iter();
                let secret = items.filter(|it| it.key.as_string().is_some_and(|it| is_secret(it)));
                self.places.extend(secret.map(|it| it.value.range));
            }
            (_, Some(block)) if part.kind() != BlockKind::Locals => {
                let has_type = matches!(part.kind(), BlockKind::Variable | BlockKind::Output);
                self.body(&block.body, &BodySchema::of(part), has_type);
            }
            _ => {}
        }
    }

    fn body<'m>(&mut self, body: &'m Body, schema: &BodySchema<'m>, has_type: bool) {
        for attribute in &body.attributes {
            if schema.takes_secret(&attribute.name.text) {
                self.places.push(attribute.value.range);
            } else if has_type && attribute.name.text == "type" {
                self.constraint(&attribute.value);
            } else {
                self.expression(&attribute.value);
            }
        }
        for block in &body.blocks {
            // A secret object that lacks its `=` reads as a block.
            if !schema.has_block(block) && schema.takes_secret(field_name(block)) {
                self.places.push(block.body.range);
            } else {
                self.body(&block.body, &schema.enter(block), false);
            }
        }
    }

    /// `password = string` holds no secret, but the defaults in a type may.
    fn constraint(&mut self, ty: &Expr) {
        let mut defaults = Vec::new();
        find_argument(ty, "optional", 1, &mut defaults);
        for_each_secret_entry(ty, &mut |value| {
            if defaults.iter().any(|default| default.contains_range(value.range)) {
                self.places.push(value.range);
            } else {
                find_argument(value, "optional", 1, self.places);
            }
        });
    }

    fn expression(&mut self, expr: &Expr) {
        self.places.extend(secret_entries(expr));
        if self.has_calls {
            find_argument(expr, "sensitive", 0, self.places);
        }
    }
}

/// Adds the arguments of all the calls of a function, from a position on.
fn find_argument(expr: &Expr, function: &str, position: usize, places: &mut Vec<TextRange>) {
    if let ExprKind::Call(call) = &expr.kind
        && builtin_name(&call.name) == function
    {
        places.extend(call.arguments.iter().skip(position).map(|argument| argument.range));
    }
    expr.for_each_child(|child| find_argument(child, function, position, places));
}
