//! Checks of one field's value against another's.

use super::{network, time};
use crate::Comparison;
use crate::prose::excerpt;

impl Comparison {
    /// Passes if either value is malformed, which is another rule's to report. The error
    /// completes "`this` must ... `other`".
    pub fn verify(self, this: &str, other: &str) -> Result<(), String> {
        match self.holds(this, other) {
            Some(false) if self == Self::LocatedIn => {
                Err(format!("be in {}, the region in", excerpt(other)))
            }
            Some(false) => Err(self.expectation().to_owned()),
            Some(true) | None => Ok(()),
        }
    }

    pub(crate) fn expectation(self) -> &'static str {
        match self {
            Self::LaterThan => "be later than",
            Self::DisjointFrom => "not overlap",
            Self::Inside => "be inside",
            Self::LocatedIn => "be in the same region as",
        }
    }

    fn holds(self, this: &str, other: &str) -> Option<bool> {
        match self {
            Self::LaterThan => Some(time::instant(this).ok()? > time::instant(other).ok()?),
            Self::DisjointFrom => {
                Some(!network::cidr(this).ok()?.overlaps(&network::cidr(other).ok()?))
            }
            Self::Inside => {
                // A child's id is its parent's, then a kind and a name.
                let parent = this.rsplitn(3, '/').nth(2)?;
                let shape = |id: &str| -> Vec<String> {
                    id.split('/').skip(1).step_by(2).map(str::to_lowercase).collect()
                };
                (other.starts_with('/') && parent.starts_with('/') && shape(parent) == shape(other))
                    .then(|| parent.to_lowercase() == other.to_lowercase())
            }
            Self::LocatedIn => {
                super::names::region(other).ok()?;
                let location = this.split('/').skip_while(|part| *part != "locations").nth(1)?;
                Some(Some(location) == other.rsplit('/').next())
            }
        }
    }
}
