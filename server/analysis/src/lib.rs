//! The semantic model, diagnostics and editor features. No IO and no protocol types.
