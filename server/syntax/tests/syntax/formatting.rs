//! The formatter. The `terraform_fmt` target checks the same cases against Terraform itself.

use tfsense_syntax::format;

use crate::SAMPLE;

#[test]
fn cases_come_out_as_terraform_writes_them() {
    for line in include_str!("../cases/format.jsonl").lines() {
        let [text, expected]: [String; 2] = serde_json::from_str(line).unwrap();
        assert_eq!(format(&text).unwrap(), expected);
        assert_eq!(format(&expected).unwrap(), expected);
    }
}

#[test]
fn layout_is_restored() {
    // The indentation in a heredoc or a comment is content.
    let is_content = |line: &str| {
        ["Runs", "%{for", "- $", "%{endfor", "EOT", "for each"]
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    };
    let flatten = |line: &str| {
        if is_content(line) {
            line.to_owned()
        } else {
            line.split_whitespace().collect::<Vec<_>>().join(" ")
        }
    };
    let flat: String = SAMPLE.lines().map(|line| flatten(line) + "\n").collect();
    assert_eq!(format(&flat).unwrap(), SAMPLE);
}

#[test]
fn what_terraform_would_damage_is_kept() {
    for text in ["b \"50%\" {}\n", "x = a[true]\n", "x = a.0. 1\n", "x = \"${(a)\n+ (b)}\"\n"] {
        assert_eq!(format(text).unwrap(), text);
    }
}

#[test]
fn a_syntax_error_is_returned() {
    assert!(format("x  = 'a'\n").unwrap_err().message.starts_with("Single quotes"));
}
