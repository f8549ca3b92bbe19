//! Checks strings of which only some pieces are known, such as `"${var.team}_daily"`.

use crate::{Breach, Format, ValueCheck};

/// Longer text may fit once the unknown pieces turn out to be empty.
const MAX_NAME_LENGTH: usize = 63;

impl ValueCheck {
    /// Fails only if the text is wrong whatever the unknown pieces (None) are.
    pub fn verify_pieces(&self, pieces: &[Option<&str>]) -> Result<(), Breach> {
        let stand_in: String = match (self, pieces.last()) {
            // A letter is allowed everywhere in these, so any fault is in the known pieces.
            (Self::Format(Format::ShortName | Format::LabelValue), _) => {
                pieces.iter().map(|piece| piece.unwrap_or("a")).collect()
            }
            (Self::Format(Format::Seconds), Some(Some(end))) if !end.ends_with('s') => {
                format!("1{end}")
            }
            _ => return Ok(()),
        };
        if stand_in.chars().count() > MAX_NAME_LENGTH {
            return Ok(());
        }
        self.verify(&stand_in).map_err(|breach| Breach { replacement: None, ..breach })
    }
}
