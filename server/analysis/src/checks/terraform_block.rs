//! The settings in a `terraform` block, apart from its providers and its backend.

use tfsense_schema::{BlockKind, Constraints};
use tfsense_syntax::ast::{Attribute, Block};

use super::declarations::{INVALID_DECLARATION, duplicate};
use super::{Diagnostic, expressions};
use crate::File;
use crate::semantics::{BlockExt, BodyExt, Evaluator, Part, settings_in};

const EDITION: &str = "TF2021";
/// Earlier releases let anyone turn experiments on.
const WITHOUT_EXPERIMENTS: &str = ">= 1.3";

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let (module, body) = (part.declaration.module, &part.top_block().body);
    found.extend(
        body.attributes.iter().filter(|it| !it.broken).filter_map(|it| setting_problem(part, it)),
    );
    for block in &body.blocks {
        // An override file replaces what the others have, so it is compared only with itself.
        let files =
            module.files().iter().map(|it| &**it).filter(|file| match part.file.is_override() {
                true => std::ptr::eq(*file, part.file),
                false => !file.is_override(),
            });
        let all = files.flat_map(|file| settings_in(file).map(move |block| (file, block)));
        // The schema check counts the single blocks of one `terraform` block.
        let is_counted = |first: &Block| {
            matches!(first.kind(), BlockKind::Backend | BlockKind::Cloud | BlockKind::Encryption)
                && first.kind() == block.kind()
                && body.blocks.iter().any(|it| std::ptr::eq(it, first))
        };
        let may_repeat = part.file.is_override() && block.kind() == BlockKind::RequiredProviders;
        if let Some((file, first)) =
            earlier(all, block, is_rival).filter(|(_, it)| !may_repeat && !is_counted(it))
        {
            found.push(repeat(block, file, first));
        }
    }
    for encryption in body.blocks_of(BlockKind::Encryption) {
        for block in encryption.body.blocks.iter().filter(|it| !it.labels.is_empty()) {
            let all = encryption.body.blocks.iter().map(|it| (part.file, it));
            found.extend(
                earlier(all, block, is_alike).map(|(file, first)| repeat(block, file, first)),
            );
        }
    }
    let mut evaluator = Evaluator::constant(part.file).hiding(part.secret_places());
    let metas = body.blocks_of(BlockKind::ProviderMeta).flat_map(|it| &it.body.attributes);
    metas.for_each(|attribute| drop(evaluator.attribute(attribute)));
    found.extend(evaluator.take_problems().iter().map(|it| expressions::describe(it, module)));
}

fn earlier<'a>(
    all: impl Iterator<Item = (&'a File, &'a Block)>,
    block: &Block,
    clashes: fn(&Block, &Block) -> bool,
) -> Option<(&'a File, &'a Block)> {
    all.take_while(|(_, it)| !std::ptr::eq(*it, block)).find(|(_, it)| clashes(it, block))
}

/// Whether a module can have only one of the two.
fn is_rival(a: &Block, b: &Block) -> bool {
    match a.kind() {
        BlockKind::Backend | BlockKind::Cloud => {
            matches!(b.kind(), BlockKind::Backend | BlockKind::Cloud)
        }
        BlockKind::RequiredProviders | BlockKind::Encryption => a.kind() == b.kind(),
        BlockKind::ProviderMeta => is_alike(a, b),
        _ => false,
    }
}

fn is_alike(a: &Block, b: &Block) -> bool {
    a.name.text == b.name.text
        && a.labels.iter().map(|it| &it.text).eq(b.labels.iter().map(|it| &it.text))
}

fn repeat(block: &Block, file: &File, first: &Block) -> Diagnostic {
    let what = match first.kind() {
        BlockKind::Encryption => "an `encryption` block".to_owned(),
        BlockKind::ProviderMeta | BlockKind::Other => {
            format!("a `{}` block of this name", first.name.text)
        }
        _ => format!("a `{}` block", first.name.text),
    };
    duplicate(block.name.range, &what, file, first.name.range)
}

fn setting_problem(part: Part, Attribute { name, value, .. }: &Attribute) -> Option<Diagnostic> {
    let (range, message) = match name.text.as_str() {
        "language" if value.as_keyword() != Some(EDITION) => (
            value.range,
            format!("The only edition of the language is `{EDITION}`, without quotes."),
        ),
        "experiments" if may_lack_experiments(part) => {
            (name.range, "Only alpha releases take `experiments`. Remove it.".to_owned())
        }
        "required_version" if Constraints::parse(value.as_string()?).ok()?.names_prerelease() => (
            value.range,
            "`required_version` cannot name a prerelease. Give only its numbers.".to_owned(),
        ),
        _ => return None,
    };
    Some(INVALID_DECLARATION.at(range, message))
}

fn may_lack_experiments(part: Part) -> bool {
    let mut releases = Constraints::parse(WITHOUT_EXPERIMENTS).unwrap_or_default();
    let settings =
        part.declaration.module.declarations().filter(|it| it.kind() == BlockKind::Terraform);
    let required =
        settings.filter_map(|it| Constraints::parse_for_module(it.text("required_version")?).ok());
    required.for_each(|it| releases.extend(it));
    releases.allows_any()
}
