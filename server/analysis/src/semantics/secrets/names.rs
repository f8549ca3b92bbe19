//! Tells by its name whether an attribute or key takes a secret.

use tfsense_schema::Field;
use tfsense_syntax::ast::Block;

use crate::semantics::{BodySchema, Declaration, field_name};

/// Where no schema says, a name that ends in one of these is taken at its word.
const TELLING_ENDINGS: [&str; 10] = [
    "access_key",
    "api_key",
    "credentials",
    "encryption_key",
    "passphrase",
    "password",
    "private_key",
    "secret",
    "secret_key",
    "token",
];

pub(crate) fn sounds_secret(name: &str) -> bool {
    TELLING_ENDINGS.iter().any(|ending| {
        let end = &name.as_bytes()[name.len().saturating_sub(ending.len())..];
        end.eq_ignore_ascii_case(ending.as_bytes())
    })
}

impl<'m> BodySchema<'m> {
    pub(super) fn takes_secret(&self, name: &str) -> bool {
        if let Some(field) = self.provided_field(name) {
            return holds_secret(field);
        }
        if let Some(variable) = self.inputs.and_then(|child| child.variable(name)) {
            // A stand-in does not show where the value goes.
            return variable.is_secret()
                || variable.module.bundled().is_some() && sounds_secret(name);
        }
        // A name that has no place here may be a slip for that of a secret.
        sounds_secret(name) || !self.has_name(name) && self.secret_names().next().is_some()
    }

    pub(super) fn has_name(&self, name: &str) -> bool {
        self.open
            || self.field(name).is_some()
            || self.inputs.is_some_and(|child| child.variable(name).is_some())
    }

    /// Whether a block of this kind may stand here.
    pub(super) fn has_block(&self, block: &Block) -> bool {
        let is_block = |field: &Field| field.attribute().is_none_or(|it| it.block_syntax);
        self.field(field_name(block)).map_or(self.open && self.inputs.is_none(), is_block)
    }

    /// The fields and inputs that are known to take secrets.
    pub(super) fn secret_names(&self) -> impl Iterator<Item = &'m str> + use<'m> {
        let fields = self.fields().filter(|field| holds_secret(field)).map(|it| it.name.as_str());
        let inputs = self.inputs.into_iter().flat_map(|child| child.variables());
        fields.chain(inputs.filter(|it| it.is_secret()).map(Declaration::name))
    }
}

fn holds_secret(field: &Field) -> bool {
    field.attribute().is_some_and(|attribute| {
        attribute.sensitive
            || attribute.write_only
            || attribute.object.iter().flat_map(|object| &object.fields).any(holds_secret)
    })
}
