//! What the tests of hover, definition, references and rename share, and their property test.

use std::sync::Arc;

use tfsense_analysis::File;
use tfsense_analysis::ide::{self, Destination, Location, RenameEdit, Renaming};
use tfsense_syntax::{TextRange, TextSize};
use tfsense_workspace::Fixture;

/// The files of a fixture with `«` and `»` around the given places, as `--- path` sections.
pub(super) fn marked(fixture: &Fixture, places: impl IntoIterator<Item = Location>) -> String {
    let edit = |location: Location| RenameEdit {
        text: format!("«{}»", location.file.slice(location.range)),
        location,
    };
    edited(fixture, places.into_iter().map(edit).collect())
}

pub(super) fn edited(fixture: &Fixture, mut edits: Vec<RenameEdit>) -> String {
    edits.sort_by_key(|edit| std::cmp::Reverse(edit.location.range.start()));
    let section = |file: &Arc<File>| {
        let mut text = file.text.clone();
        let mut limit = TextSize::of(&text);
        for edit in edits.iter().filter(|edit| edit.location.file.path == file.path) {
            assert!(edit.location.range.end() <= limit, "edits overlap");
            limit = edit.location.range.start();
            text.replace_range(std::ops::Range::<usize>::from(edit.location.range), &edit.text);
        }
        format!("--- {}\n{text}", file.path.strip_prefix("/project").unwrap().display())
    };
    let all: String = fixture.files.iter().map(section).collect();
    all.strip_prefix("--- main.tf\n").unwrap_or(&all).to_owned()
}

/// Reads a fixture in which `«` and `»` mark the expected places, and gives what to compare with.
pub(super) fn with_marks(text: &str) -> (Fixture, String) {
    (Fixture::new(&text.replace(['«', '»'], "")), text.replace("$0", ""))
}

const CONTEXT: &str = r#"variable "é" {
  type = map(object({ ü = string }))
}
--- child/main.tf
variable "in" { type = object({ k = number }) }
output "out" { value = { ß = 1 } }
"#;

const SAMPLES: [(&str, &str); 9] = [
    (
        "a.tf",
        "\u{feff}locals {\n  ñ = [for k, v in var.é : \"😀${v.ü}%{for c in [k]}${c}%{endfor}\"]\n}\n",
    ),
    (
        "a.tf",
        "resource \"terraform_data\" \"ö\" {\n  dynamic \"x\" {\n    for_each = var.é\n    content { a = x.value[\"ü\"] }\n  }\n}\n",
    ),
    (
        "a.tf",
        "module \"m\" {\n  source = \"./child\"\n  in = { k = 1 }\n}\nlocals { o = [module.m][*].out.ß }\n",
    ),
    (
        "a.tf",
        "resource \"terraform_data\" \"a\" {}\nmoved {\n  from = terraform_data.é\n  to = terraform_data.a\n}\n",
    ),
    (
        "a.tf",
        "provider \"google\" { alias = \"é\" }\noutput \"o\" {\n  value = <<-T\n  ü ${upper(path.root)}\n  T\n}\n",
    ),
    (
        "a.tf.json",
        "{\"resource\": {\"terraform_data\": {\"\\u00e9\": {\n\"input\": \"ü${var.\\u00e9}\"}}}}",
    ),
    (
        "u/terragrunt.hcl",
        "terraform { source = \"../child\" }\ndependency \"é\" { config_path = \".\" }\ninputs = { in = { k = dependency.é.outputs.out.ß } }\n",
    ),
    (
        "terragrunt.stack.hcl",
        "unit \"é\" {\n  source = \"./child\"\n  values = { ü = values.ß }\n}\n",
    ),
    ("a.tfvars", "é = {\n  a = { ü = \"😀\" }\n}\n"),
];

#[test]
fn no_prefix_of_a_file_breaks_a_feature_at_any_position() {
    let mut answers = 0;
    for (name, sample) in SAMPLES {
        let sample = sample.replace('\n', "\r\n");
        for prefix in boundaries(&sample).map(|end| &sample[..end]) {
            let fixture = Fixture::new(&format!("{CONTEXT}--- {name}\n$0{prefix}"));
            let (module, file, _) = fixture.cursor();
            for offset in boundaries(prefix).map(|offset| TextSize::new(offset as u32)) {
                let mut places = Vec::new();
                let here = |range: TextRange| Location { file: Arc::clone(&file), range };
                places
                    .extend(ide::hover(&module, &file, offset, &Vec::new).map(|it| here(it.range)));
                if let Some(definition) = ide::definition(&module, &file, offset)
                    && let Destination::Text(targets) = definition.destination
                {
                    places.extend(targets);
                }
                places.extend(
                    ide::highlights(&module, &file, offset).into_iter().map(|it| it.location),
                );
                places.extend(ide::prepare_rename(&module, &file, offset).map(here));
                let renaming = Renaming { new_name: "é", add_moved_block: true };
                let edits = ide::rename(&module, &file, offset, renaming, &fixture);
                places.extend(edits.into_iter().flatten().map(|edit| edit.location));
                answers += places.len();
                for Location { file, range } in places {
                    let range = std::ops::Range::<usize>::from(range);
                    assert!(file.text.get(range).is_some(), "at {offset:?} of {prefix:?}");
                }
            }
        }
    }
    assert!(answers > 10_000, "only {answers} answers");
}

fn boundaries(text: &str) -> impl Iterator<Item = usize> {
    (0..=text.len()).filter(|&offset| text.is_char_boundary(offset))
}

#[test]
fn the_end_of_a_header_without_its_brace_is_on_the_header() {
    let (module, file, offset) = Fixture::new("variable \"zone$0\n  type = string\n}\n").cursor();
    assert_eq!(file.slice(ide::hover(&module, &file, offset, &Vec::new).unwrap().range), "zone");
}
