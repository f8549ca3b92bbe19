//! Any workspace can be checked, and its diagnostics point at text that exists. This decodes every
//! block, both as `validate` would and with the values of each run.
#![no_main]

use tfsense_analysis::Settings;
use tfsense_fuzz::check_range;
use tfsense_workspace::Fixture;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let project = Fixture::new(input);
    let own = project.files.iter().flat_map(|file| {
        let found = Settings::default().check(&project.module_of(file), file);
        found.into_iter().map(move |it| (&**file, it))
    });
    for (file, diagnostic) in own.chain(project.diagnostics()) {
        assert!(!diagnostic.message.is_empty());
        check_range(&file.text, diagnostic.range);
        for related in &diagnostic.related {
            let holder = project.view().source(&related.path).expect("a related file exists");
            check_range(&holder.file.text, related.range);
        }
    }
});
