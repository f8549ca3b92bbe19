//! Completion: what can be written at the cursor, best first.

mod bodies;
mod context;
mod expected;
mod expressions;
mod fields;
mod files;
mod header;
mod json;
mod labels;
mod list;
mod matching;
mod members;
mod paths;
mod providers;
mod references;
mod referents;
mod requirements;
pub mod skeleton;
mod snippet;
mod syntax;
mod template;
mod terragrunt;
mod values;
mod variants;

use tfsense_schema::BlockKind;
use tfsense_syntax::TextSize;

use self::context::Context;
pub use self::context::{ReplaceLimit, Subfolders};
use self::list::List;
pub use self::list::{Completions, Documentation, Item, Kind, Topic};
pub use self::snippet::{Layout, Snippet};
pub use self::template::complete_in_template;
use super::cursor::Cursor;
use crate::semantics::{BlockExt, Draft};
use crate::{File, Language, Module};

/// None where there is nothing to offer, as in comments and the text of strings.
pub fn complete(
    module: &Module,
    file: &File,
    offset: TextSize,
    limit: ReplaceLimit,
    subfolders: Subfolders,
) -> Option<Completions> {
    let cursor = Cursor::new(module.in_use(), file, offset);
    let is_known = match file.language {
        Language::Variables => cursor.innermost().block.is_none(),
        language => language.top_level().is_some(),
    };
    let context = Context::new(&cursor, limit, subfolders).filter(|_| is_known)?;
    let inputs = cursor.innermost().schema.inputs.map(skeleton::inputs);
    candidates(context, &cursor.draft(inputs.as_ref()))?.finish()
}

fn candidates(context: Context, draft: &Draft) -> Option<List> {
    let innermost = context.innermost();
    if let Some(attribute) = context.attribute()
        && context.is_in_value(attribute)
    {
        // A file that its module leaves out has nothing to refer to.
        let has_scope = context.part.is_some() || context.file.language == Language::Variables;
        return has_scope.then(|| expressions::in_attribute(context, attribute, draft))?;
    }
    if let Some(header) = context.header() {
        return labels::first_label(context, header, draft, innermost.schema.allows_dynamic);
    }
    // Below the first label come names, which are the user's to choose.
    if context.json.is_some_and(|json| json.depth > 0) {
        return None;
    }
    match innermost.block.map(BlockExt::kind) {
        None if context.file.language.is_terragrunt() => bodies::names(context, draft, false),
        None if context.file.language != Language::Variables => bodies::top_level(context, draft),
        Some(BlockKind::RequiredProviders) => bodies::provider_requirements(context, draft),
        _ => bodies::names(context, draft, innermost.schema.allows_dynamic),
    }
}
