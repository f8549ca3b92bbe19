//! The parser accepts exactly what Terraform accepts.

use tfsense_syntax::parse;

use crate::SAMPLE;
use crate::mutation::{edge_cases, mutate};

#[test]
fn edge_cases_have_one_error_exactly_if_terraform_rejects_them() {
    for (text, valid) in edge_cases() {
        let errors = parse(&text).errors;
        assert_eq!(errors.len(), usize::from(!valid), "{text:?}: {errors:?}");
    }
}

/// hcl-edit departs from Terraform on line breaks, on odd characters and on words that run
/// together, so the damage here is the loss of one bracket, quote or separator.
#[test]
fn hcl_edit_agrees_when_punctuation_is_lost() {
    for (offset, lost) in SAMPLE.match_indices(['{', '}', '[', ']', '(', ')', ',', '=', ':', '?']) {
        let text = format!("{} {}", &SAMPLE[..offset], &SAMPLE[offset + 1..]);
        let theirs = hcl_edit::parser::parse_body(&text).is_ok();
        assert_eq!(parse(&text).errors.is_empty(), theirs, "without {lost} at {offset}");
    }
}

#[test]
fn hcl_edit_finds_the_same_items() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut compared = 0;
    for _ in 0..300 {
        let text = mutate(SAMPLE, 1, &mut random);
        let ours = parse(&text);
        if let (Ok(theirs), []) = (hcl_edit::parser::parse_body(&text), &ours.errors[..]) {
            let sizes = ours
                .body
                .blocks
                .iter()
                .map(|block| block.body.attributes.len() + block.body.blocks.len());
            assert!(sizes.eq(theirs.blocks().map(|block| block.body.len())), "{text}");
            compared += 1;
        }
    }
    assert!(compared > 50);
}
