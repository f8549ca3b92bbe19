//! Any workspace can be checked, and its diagnostics point at text that exists.
#![no_main]

use tfsense_analysis::Settings;
use tfsense_fuzz::{Project, check_range};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let project = Project::new(input);
    for (module, file) in project.files() {
        for diagnostic in Settings::default().check(&module, file) {
            assert!(!diagnostic.message.is_empty());
            check_range(&file.text, diagnostic.range);
            for related in &diagnostic.related {
                check_range(&project.file(&related.path).text, related.range);
            }
        }
    }
});
