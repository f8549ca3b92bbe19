//! Decodes a declaration once for each of its repetitions that can differ.

use super::DecodedBlock;
use super::decoder::{Decoder, Extent};
use crate::semantics::{Declaration, Instance, Part, Repetition, Repetitions};

/// Of a larger `count`, only the first indexes are tried while the user types.
const MAX_COUNTED: usize = 16;

/// In a run, a block that is or may be switched off yields only its `count` or `for_each`.
pub(crate) fn decode<'m>(
    instance: Instance<'m>,
    declaration: Declaration<'m>,
    mut visit: impl FnMut(&DecodedBlock<'m>),
) {
    let base = declaration.base();
    let Some(written) = base.block().filter(|_| has_sound_header(base)) else { return };
    let (repetitions, is_planned, is_surely_planned) = match instance.repetitions(declaration) {
        Repetitions::Single => (vec![Repetition::ANY], true, true),
        Repetitions::Unknown(typical) => (vec![*typical], true, false),
        Repetitions::Known(all, _) if all.is_empty() => {
            (vec![instance.typical_repetition(declaration)], false, false)
        }
        Repetitions::Known(all, _) => (all, true, true),
    };
    let most =
        if instance.is_standalone() && declaration.has("count") { MAX_COUNTED } else { usize::MAX };
    let parts = declaration.parts().filter(|part| has_sound_header(*part));
    let has_several = repetitions.len() > 1;
    let mut decoders: Vec<Decoder> = parts.map(|part| Decoder::new(instance, part)).collect();
    for (index, repetition) in repetitions.into_iter().take(most).enumerate() {
        let extent = match index {
            0 if is_surely_planned || instance.is_standalone() => Extent::Whole,
            0 => Extent::RepetitionOnly,
            _ if decoders.iter().any(Decoder::may_differ) => Extent::WithoutRepetition,
            _ => break,
        };
        let mut block = DecodedBlock::top(instance, base, written, is_planned);
        for decoder in &mut decoders {
            decoder.add_part(&mut block, repetition.clone(), extent);
        }
        block.has_copies = has_several && !decoders.iter().any(Decoder::has_read_repetition);
        visit(&block);
    }
}

/// Whether its keyword and labels are right, so that its body can be made sense of.
fn has_sound_header(part: Part) -> bool {
    let wanted = part.file.top_level_field(part.keyword()).and_then(|field| field.nested());
    part.block().zip(wanted).is_some_and(|(block, wanted)| {
        block.has_open_brace
            && (block.labels.len() == wanted.labels.len() || part.is_bare_include())
    })
}
