//! The files and folders that a unit or stack names.

use std::path::Path;

use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::ExprKind;

use crate::Module;
use crate::checks::Diagnostic;
use crate::checks::cycles::CYCLE;
use crate::checks::expressions::MISSING_FILE;
use crate::checks::modules::MODULE_SOURCE;
use crate::language::STACK_FILE;
use crate::semantics::{Declaration, Evaluator, ModuleSource, Part, path_from};

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let (block, module) = (part.declaration, part.declaration.module);
    let written = |name| part.attribute_here(name).map(|it| it.value.range);
    let mut source = |source: Option<ModuleSource>| {
        let is_missing = matches!(&source, Some(ModuleSource::Local(it)) if lacks(module, it));
        let range = written("source").filter(|_| is_missing);
        found.extend(range.map(|it| MODULE_SOURCE.at(it, "This folder does not exist.")));
    };
    match part.kind() {
        BlockKind::Terraform if !module.is_included() => source(Some(module.module_source())),
        BlockKind::Unit | BlockKind::Stack => source(block.member_source()),
        BlockKind::Include if block.included_path().is_some_and(|it| lacks(module, &it)) => {
            found
                .extend(written("path").map(|it| MISSING_FILE.at(it, "This file does not exist.")));
        }
        // A unit may replace the block of a file that it includes.
        BlockKind::Dependency
            if !module.is_included() && block.switch("enabled", true) == Some(true) =>
        {
            let path = block.path_in("config_path").zip(written("config_path"));
            found.extend(path.and_then(|(path, range)| unit_problem(module, &path, range)));
            found.extend(written("config_path").and_then(|it| cycle_problem(block, it)));
        }
        BlockKind::Dependencies if !module.is_included() => found.extend(listed_problems(block)),
        _ => {}
    }
}

fn cycle_problem(dependency: Declaration, range: TextRange) -> Option<Diagnostic> {
    let (unit, label) = (dependency.module, dependency.name());
    let message = match unit.cycle_of_units() {
        [next, ..] if !unit.waits_for(label) || unit.unit_behind(label)? != *next => return None,
        [] => return None,
        [_] => "A unit cannot depend on itself.".to_owned(),
        [_, _] => "That unit depends on this one, so neither can be applied first.".to_owned(),
        [_, .., last, _] => format!(
            "That unit depends on this one through `{}`, so none of them can be applied first.",
            last.parent()?.file_name()?.to_string_lossy().escape_debug()
        ),
    };
    Some(CYCLE.at(range, message))
}

fn lacks(module: &Module, path: &Path) -> bool {
    module.is_sure_of(path) && module.has_path(path) == Some(false)
}

fn listed_problems(block: Declaration) -> Vec<Diagnostic> {
    let Some((part, paths)) = block.attribute("paths") else { return Vec::new() };
    let ExprKind::Tuple(elements) = &paths.value.kind else { return Vec::new() };
    let problem = |element| {
        let value = Evaluator::standalone(part).evaluate(element);
        let path = path_from(block.module.fixed_folder(), value.as_str()?)?;
        unit_problem(block.module, &path, element.range)
    };
    elements.iter().filter_map(problem).collect()
}

fn unit_problem(module: &Module, path: &Path, range: TextRange) -> Option<Diagnostic> {
    // A stack makes its units when it is run.
    let is_in_stack = |folder: &Path| module.has_path(&folder.join(STACK_FILE)) != Some(false);
    let file = module.config_file_at(path);
    let is_absent = lacks(module, &file)
        && lacks(module, &file.with_extension("hcl.json"))
        && !path.ancestors().take_while(|it| module.is_sure_of(it)).any(is_in_stack);
    is_absent.then(|| match module.has_path(path) {
        Some(false) => MISSING_FILE.at(range, "There is no unit here: the path does not exist."),
        // Terragrunt can be told to read files of another name.
        _ => MISSING_FILE
            .at(range, "There is no unit here: the folder has no `terragrunt.hcl`.")
            .severity(crate::Severity::Warning),
    })
}
