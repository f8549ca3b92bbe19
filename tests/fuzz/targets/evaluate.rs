//! Any constant expression evaluates quickly and in little memory, to a value that can be shown.
#![no_main]

use std::hint::black_box;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(value) = tfsense_analysis::evaluate_constant(text) {
        black_box((value.to_hcl(1000), value.describe()));
    }
});
