//! What the roots of references give in Terragrunt's files.
//!
//! Outside `locals`, Terragrunt meets a wrong name only as it evaluates it, so that `try` hides it.
//! The evaluator therefore reports these names itself.

use tfsense_schema::{BlockKind, Type, did_you_mean};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Name, Step, StepKind};
use tfsense_values::{Entry, Value};

use super::evaluator::Evaluator;
use crate::language::VALUES_FILE;
use crate::prose::{listed, suggesting};
use crate::semantics::{Address, Declaration, Problem, ProblemKind, Reach};
use crate::{Language, Module};

const OUTPUTS: &str = "outputs";

impl<'m> Evaluator<'m> {
    pub(super) fn traverse_in_terragrunt(
        &mut self,
        own: Declaration<'m>,
        root: &str,
        range: TextRange,
        steps: &[Step],
    ) -> Value {
        let (module, kind) = (own.module, BlockKind::of(root));
        let is_in_locals = own.kind() == BlockKind::Locals;
        if module.language.root_name(root).is_none()
            || is_in_locals && kind == BlockKind::Dependency
        {
            // A stack's members have roots of their own for what they merge into their copies.
            let is_open = module.language == Language::TerragruntStack
                && matches!(kind, BlockKind::Unit | BlockKind::Stack | BlockKind::Dependency);
            if !is_open {
                self.report_name(is_in_locals, self.unknown_root(module, root, range, steps));
            }
            return Value::ANY;
        }
        let whole = match (root, module.bare_include()) {
            ("values", _) => Some(module.stack_values()),
            (_, Some(include)) if kind == BlockKind::Include => Some(self.exposed(include, range)),
            _ => None,
        };
        let (name, rest) = match (whole, steps) {
            (Some(whole), _) => return self.follow(whole, steps, range),
            (None, [Step { kind: StepKind::Attribute(name), .. }, rest @ ..])
                if !name.text.is_empty() =>
            {
                (name, rest)
            }
            (None, _) => {
                let is_locals =
                    root == "local" && !is_in_locals && own.kind() != BlockKind::Include;
                let whole = if is_locals { module.locals_value() } else { Value::ANY };
                return self.follow(whole, steps, range);
            }
        };
        let address = match kind {
            BlockKind::Other => Address::Local(name.text.clone()),
            kind => Address::Labelled(kind, name.text.clone()),
        };
        let range = range.cover(name.range);
        let value = match (own.resolve(&address), kind) {
            (None, _) => {
                let is_static = is_in_locals && kind == BlockKind::Other;
                if let Some(problem) = undeclared(module, &address, name) {
                    self.report_name(is_static, problem);
                }
                Value::ANY
            }
            (Some(include), BlockKind::Include) => self.exposed(include, range),
            (Some(dependency), BlockKind::Dependency) if dependency.id == own.id => Value::ANY,
            (Some(dependency), BlockKind::Dependency) => {
                let outputs = match own.kind() {
                    BlockKind::Dependency => Value::ANY,
                    _ => dependency.dependency_outputs(),
                };
                let outputs =
                    if may_lack(dependency, &outputs, rest) { Value::ANY } else { outputs };
                Value::object([Entry::new(OUTPUTS, outputs), Entry::new("inputs", Value::ANY)])
            }
            (Some(_), BlockKind::Feature) => Value::object([
                Entry::new("name", Value::string(name.text.clone())),
                Entry::new("value", Value::ANY),
            ]),
            (Some(local), _) => local.value().clone(),
        };
        self.follow(value, rest, range)
    }

    /// In `locals`, Terragrunt looks at all roots and local values before it evaluates anything.
    fn report_name(&mut self, is_static: bool, problem: Problem) {
        let reach = if is_static { Reach::Static } else { Reach::Evaluated };
        self.report(Problem { reach, ..problem.structural() });
    }

    fn exposed(&mut self, include: Declaration<'m>, range: TextRange) -> Value {
        if include.attribute("expose").is_none() && !include.is_incomplete()
            || include.flag("expose") == Some(false)
        {
            let message = "This file is not exposed. Set `expose = true` in its `include` block.";
            self.report(Problem::new(ProblemKind::UnknownMember, range, message).structural());
            return Value::ANY;
        }
        let value = include.included().map_or(Value::ANY, |it| it.as_value().clone());
        include.module.as_seen_from_here(value)
    }

    fn unknown_root(
        &self,
        module: &Module,
        root: &str,
        range: TextRange,
        steps: &[Step],
    ) -> Problem {
        let roots = || module.language.root_names().map(|it| it.name.as_str());
        if roots().any(|it| it == root) {
            let message =
                "Local values are evaluated before any `dependency`. Read it in `inputs`.";
            return Problem::new(ProblemKind::NotConstant, range, message);
        }
        let local =
            module.declaration(&Address::Local(root.into())).map(|_| format!("local.{root}"));
        let meant =
            did_you_mean(root, roots()).filter(|_| !steps.is_empty()).map(str::to_owned).or(local);
        let advice = match &meant {
            Some(_) => suggesting(meant.as_deref()),
            None if self.file.slice(TextRange::up_to(range.start())).ends_with("${") => {
                " If this is meant for Terraform or a shell, write `$${`.".to_owned()
            }
            None if steps.is_empty() => " If it is a string, put it in quotes.".to_owned(),
            None => format!(" Terragrunt has {}.", listed(roots(), "and")),
        };
        let message = format!("Nothing here is named `{root}`.{advice}");
        Problem { replacement: meant, ..Problem::new(ProblemKind::NotConstant, range, message) }
    }
}

/// None where something else may supply it.
fn undeclared(module: &Module, address: &Address, name: &Name) -> Option<Problem> {
    let known: Vec<Declaration> = match address {
        Address::Labelled(BlockKind::Include, _) if module.is_entry() => {
            module.blocks_of(BlockKind::Include).collect()
        }
        Address::Labelled(kind, _) if module.is_entry() && module.has_all_layers() => {
            module.merged_blocks(*kind)
        }
        Address::Labelled(..) => return None,
        _ => module
            .named()
            .filter(|(it, _)| it.shares_namespace(address))
            .map(|(_, it)| it)
            .collect(),
    };
    let meant = did_you_mean(&name.text, known.into_iter().map(Declaration::name));
    // The command line can give any feature, and a stack can add dependencies.
    let may_be_given = match address {
        Address::Labelled(BlockKind::Feature, _) => true,
        Address::Labelled(BlockKind::Dependency, _) => module.fixed_folder().is_none(),
        _ => false,
    };
    let message =
        format!("This file has no {} `{}`.{}", address.noun(), name.text, suggesting(meant));
    let problem = Problem::new(ProblemKind::Undeclared, name.range, message);
    (!module.may_hide(&name.text) && (meant.is_some() || !may_be_given))
        .then(|| Problem { replacement: meant.map(str::to_owned), ..problem })
}

/// Whether the steps read an output that the module's own files lack, and that it may still have.
fn may_lack(dependency: Declaration, outputs: &Value, steps: &[Step]) -> bool {
    let name = match steps.get(1).map(|step| &step.kind) {
        Some(StepKind::Attribute(name)) => Some(&name.text),
        Some(StepKind::Index(key)) => key.as_string(),
        _ => None,
    };
    let ty: Type = outputs.ty();
    let (Some(name), Some(module)) =
        (name.filter(|it| ty.member(it).is_none()), dependency.interface())
    else {
        return false;
    };
    let is_near_miss = did_you_mean(name, ty.members().iter().map(|it| it.name.as_str())).is_some();
    let added = module.additions();
    added.declares(&Address::Output(name.clone())) || added.is_open && !is_near_miss
}

impl Module {
    /// The one `include` block, if it has no label. `include.locals` then reads it.
    pub(crate) fn bare_include(&self) -> Option<Declaration<'_>> {
        let mut all = self.blocks_of(BlockKind::Include);
        let is_bare = |it: &Declaration| it.address().is_none_or(|it| it.name().is_empty());
        all.next().filter(is_bare).filter(|_| all.next().is_none())
    }

    fn stack_values(&self) -> Value {
        let path = self.folder.join(VALUES_FILE);
        let is_given = self.fixed_folder() == Some(&self.folder) && self.file(&path).is_none();
        if is_given { self.read_config(&path) } else { Value::ANY }
    }
}
