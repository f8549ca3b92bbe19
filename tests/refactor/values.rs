//! What the evaluator makes of a module: each resource instance's fields, and the outputs.

use std::collections::BTreeMap;
use std::sync::Arc;

use tfsense_analysis::semantics::{Address, Instance, Repetitions, Run};
use tfsense_analysis::{Environment, File, Language, Module};
use tfsense_schema::{BlockKind, Type};
use tfsense_syntax::quote;
use tfsense_values::{Entry, Flags, Piece, Value};

/// By address. One that has `[?]` stands for any number of instances.
pub type Values = BTreeMap<String, Value>;

/// Made-up inputs, so that most values are known: for the required variables, and for all.
pub fn made_up_environments(module: &Module) -> Vec<Arc<Environment>> {
    let environment = |sets_all: bool| {
        let given = module.variables().filter(|it| sets_all || !it.has("default"));
        let lines =
            given.map(|it| format!("{} = {}\n", it.name(), sample(&it.constraint().ty, it.name())));
        let path = module.folder().join("made-up.tfvars");
        let file = File::new(path.into(), Language::Variables, lines.collect());
        Arc::new(Environment {
            name: None,
            unit: None,
            files: vec![Arc::new(file)],
            uncertain: Vec::new(),
        })
    };
    vec![environment(false), environment(true)]
}

fn sample(ty: &Type, name: &str) -> String {
    let list = |items: Vec<String>| items.join(", ");
    match ty {
        Type::Dynamic | Type::String => format!("\"{}\"", name.replace('_', "-")),
        Type::Number => "2".into(),
        Type::Bool => "true".into(),
        Type::List(it) | Type::Set(it) => format!("[{}]", sample(it, name)),
        Type::Map(it) => format!("{{ k = {} }}", sample(it, name)),
        Type::Tuple(all) => format!("[{}]", list(all.iter().map(|it| sample(it, name)).collect())),
        Type::Object(all) => {
            let items =
                all.iter().map(|it| format!("\"{}\" = {}", it.name, sample(&it.ty, &it.name)));
            format!("{{ {} }}", list(items.collect()))
        }
    }
}

pub fn values(module: &Arc<Module>, environment: &Environment) -> Values {
    let (run, mut found) = (Run::new(module, environment), Values::new());
    collect(run.root(), "", &mut found);
    for output in module.outputs() {
        found.insert(format!("output.{}", output.name()), run.root().value_of(output).clone());
    }
    found
}

fn collect(instance: Instance, prefix: &str, found: &mut Values) {
    let subscript = |key: &Value| match (key.as_str(), key.as_number()) {
        (Some(text), _) => format!("[{}]", quote(text)),
        (_, Some(index)) => format!("[{index}]"),
        _ => String::new(),
    };
    for (address, declaration) in instance.module.named() {
        if !matches!(address, Address::Resource { .. } | Address::Module(_)) {
            continue;
        }
        if let Some(children) = instance.children(declaration) {
            for (key, child) in children {
                collect(child, &format!("{prefix}{address}{}.", subscript(key)), found);
            }
            continue;
        }
        let keys = match instance.repetitions(declaration) {
            Repetitions::Single => vec![String::new()],
            Repetitions::Known(all, _) => all.iter().map(|it| subscript(&it.key)).collect(),
            Repetitions::Unknown(_) => vec!["[?]".to_owned()],
        };
        let all = instance.configuration(declaration);
        for (index, key) in keys.iter().enumerate() {
            let one = all.elements().map_or(Some(&all), |each| each.get(index));
            found.insert(format!("{prefix}{address}{key}"), one.map_or(Value::ANY, sent));
        }
    }
}

/// Without the arguments that only Terraform reads.
fn sent(fields: &Value) -> Value {
    let is_sent = |it: &&Entry| !["count", "for_each", "depends_on"].contains(&it.key.as_str());
    fields.entries().map_or(Value::ANY, |all| Value::object(all.iter().filter(is_sent).cloned()))
}

/// The `from` and `to` of a module's `moved` blocks.
pub fn moves(module: &Module) -> Vec<[String; 2]> {
    let blocks = module.declarations().filter(|it| it.kind() == BlockKind::Moved);
    let text =
        |(part, end): (tfsense_analysis::semantics::Part, &tfsense_syntax::ast::Attribute)| {
            part.file.slice(end.value.range).to_owned()
        };
    blocks
        .map(|it| ["from", "to"].map(|end| it.attribute(end).map(text).unwrap_or_default()))
        .collect()
}

#[derive(Default)]
pub struct Comparison {
    pub differences: Vec<String>,
    /// Strings, numbers and bools that are known and equal on both sides.
    pub equal: usize,
    /// Parts that were known before, and are not any more.
    pub lost: usize,
}

impl Comparison {
    /// Each resource must be found where `moves` lead. A data source has no state, and may be at
    /// any address of its name.
    pub fn add(&mut self, before: &Values, mut after: Values, moves: &[[String; 2]]) {
        for (address, old) in before {
            let moved = moves.iter().find_map(|[from, to]| {
                let rest = address.strip_prefix(from.as_str())?;
                (rest.is_empty() || rest.starts_with(['.', '['])).then(|| format!("{to}{rest}"))
            });
            let wanted = moved.unwrap_or_else(|| address.clone());
            let stateless = ["data.", "ephemeral."].iter().any(|it| address.starts_with(it));
            let name = address.split('[').next().unwrap();
            let has_name = |it: &&String| {
                stateless
                    && it.split('[').next().unwrap().ends_with(name)
                    && !before.contains_key(*it)
            };
            let key = Some(&wanted)
                .filter(|it| after.contains_key(*it))
                .or_else(|| after.keys().find(has_name));
            match key.cloned().and_then(|key| after.remove(&key)) {
                Some(new) => self.compare(address, old, &new),
                None if is_covered(&wanted, after.keys()) => self.lost += 1,
                None => self.differences.push(format!("{wanted} is gone")),
            }
        }
        let added =
            after.keys().filter(|it| !it.ends_with("[?]") && !is_covered(it, before.keys()));
        self.differences.extend(added.map(|it| format!("{it} is new")));
    }

    fn compare(&mut self, path: &str, old: &Value, new: &Value) {
        let text = |value: &Value| {
            let mut pieces = value.pieces();
            pieces.retain(|it| matches!(it, Piece::Text(_) | Piece::Folder(_)));
            pieces
        };
        let is_part_of = |vague: &Value, sharp: &Value| {
            text(vague).iter().all(|piece| {
                sharp.pieces().iter().any(|whole| match (piece, whole) {
                    (Piece::Text(piece), Piece::Text(whole)) => whole.contains(piece.as_str()),
                    _ => piece == whole,
                })
            })
        };
        let is_sensitive = |value: &Value| value.deep_flags().contains(Flags::SENSITIVE);
        let is_same = match (old.is_unknown(), new.is_unknown()) {
            (true, _) if text(old).is_empty() || text(old) == text(new) => true,
            (true, false) => is_part_of(old, new),
            (_, true) => {
                self.lost += 1;
                is_part_of(new, old)
            }
            _ if old.entries().is_some() && new.entries().is_some() => {
                let keys =
                    [old, new].map(|it| it.entries().unwrap().iter().map(|entry| &entry.key));
                let keys: std::collections::BTreeSet<_> = keys.into_iter().flatten().collect();
                for key in keys {
                    let [old, new] = [old, new].map(|it| {
                        it.entry(key).map_or(Value::null(Type::Dynamic), |it| it.value.clone())
                    });
                    self.compare(&format!("{path}.{key}"), &old, &new);
                }
                true
            }
            _ if old.elements().is_some() && new.elements().is_some() => {
                for (index, (old, new)) in old.children().zip(new.children()).enumerate() {
                    self.compare(&format!("{path}[{index}]"), old, new);
                }
                old.children().count() == new.children().count()
            }
            _ if old.is_null() => new.is_null(),
            _ => {
                self.equal += usize::from(old == new);
                old == new && is_sensitive(old) == is_sensitive(new)
            }
        };
        if !is_same {
            self.differences.push(format!(
                "{path} was {:.200}, and is {:.200}",
                show(old),
                show(new)
            ));
        }
    }
}

fn show(value: &Value) -> String {
    if value.is_unknown() { format!("{:?}", value.pieces()) } else { value.to_hcl(200) }
}

/// Whether one of the others stands for unknown instances that include this one.
fn is_covered<'a>(address: &str, mut others: impl Iterator<Item = &'a String>) -> bool {
    others.any(|it| it.strip_suffix("?]").is_some_and(|start| address.starts_with(start)))
}
