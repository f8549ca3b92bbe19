use tfsense_analysis::ide::completion::{ReplaceLimit, complete_in_template};
use tfsense_analysis::ide::{self, Destination, Renaming, Template};
use tfsense_syntax::TextSize;
use tfsense_workspace::Fixture;

use super::navigation::{edited, marked, with_marks};

const CALL: &str = r#"variable "zone" {
  default = "west"
}
variable "key" {
  sensitive = true
  default   = "hunter2"
}
output "script" {
  value = templatefile("${path.module}/run.sh", {
    hosts    = [{ name = "a", port = 80 }]
    zone     = var.zone
    pin      = var.key
    password = "hunter2"
  })
}
--- run.sh
"#;

fn template(fixture: &Fixture) -> (Template, TextSize) {
    let (_, file, offset) = fixture.cursor();
    (fixture.view().analyse(&file.path).unwrap().as_template().unwrap(), offset)
}

fn labels(text: &str) -> Vec<String> {
    let (template, offset) = template(&Fixture::new(&format!("{CALL}{text}")));
    let found = complete_in_template(&template, offset, ReplaceLimit::Line);
    found.into_iter().flat_map(|it| it.items).map(|it| it.label.to_string()).collect()
}

fn hover(text: &str) -> String {
    let fixture = Fixture::new(&format!("{CALL}{text}"));
    let (template, offset) = template(&fixture);
    let runs = || fixture.run_inputs(&template.file);
    ide::hover_in_template(&template, offset, &runs).unwrap().markdown
}

fn rename(text: &str, new_name: &str) -> Result<String, String> {
    let fixture = Fixture::new(text);
    let (module, file, offset) = fixture.cursor();
    let renaming = Renaming { new_name, add_moved_block: true };
    Ok(edited(&fixture, ide::rename(&module, &file, offset, renaming, &fixture)?))
}

#[test]
fn completion_offers_what_is_in_scope() {
    for (text, first) in [
        ("${ho$0}", &["hosts"][..]),
        ("echo ${ho$0\necho done", &["hosts"]),
        ("${$0}", &["zone", "pin", "password", "hosts"]),
        ("${ $0\n", &["zone"]),
        ("%{ for h in hosts }${$0}%{ endfor }", &["h"]),
        ("%{ for h in hosts }\n${h.$0}\n", &["name", "port"]),
        ("%{ for h in ho$0 }", &["hosts"]),
        ("${upper(zo$0)}", &["zone"]),
        ("${jsonen$0}", &["jsonencode"]),
        ("%{$0}", &["if", "for", "else", "endif", "endfor"]),
        ("%{~ endf$0 }", &["endfor"]),
    ] {
        let found = labels(text);
        assert!(found.iter().take(first.len()).eq(first), "{text}: {found:?}");
    }
    assert!(!labels("${$0}").iter().any(|it| it.starts_with("var.") || it == "path"));
}

#[test]
fn completion_offers_nothing_in_plain_text() {
    for text in ["ho$0", "${zone}$0", "${zone} ho$0", "$$0{zone}", "$${ho$0}", "${\"ho$0\"}"] {
        assert_eq!(labels(text), [""; 0], "{text}");
    }
}

#[test]
fn hover_shows_what_the_call_gives() {
    for (text, expected) in [
        ("${zo$0ne}", "template variable"),
        ("${zo$0ne}", "\"west\""),
        ("${hosts[0].po$0rt}", "80"),
        ("%{ for h$0 in hosts }%{ endfor }", "loop variable"),
        ("${upp$0er(zone)}", "function"),
    ] {
        assert!(hover(text).contains(expected), "{text}: {}", hover(text));
    }
}

#[test]
fn secrets_stay_hidden() {
    for text in ["${pi$0n}", "${pass$0word}", "%{ for c$0 in [password] }%{ endfor }"] {
        assert!(!hover(text).contains("hunter2"), "{text}");
    }
    let fixture = Fixture::new(&format!("{CALL}${{password + 1}} ${{hosts[0][pin]}}"));
    let found = fixture.diagnostics();
    assert_eq!(found.len(), 2);
    assert!(found.iter().all(|(_, it)| !it.message.contains("hunter2")));
}

#[test]
fn definition_leads_to_every_caller() {
    for text in [
        r#"locals {
  common = { «zone» = "a" }
  first  = templatefile("${path.module}/t.tftpl", merge(local.common, { size = 1 }))
}
--- other/main.tf
locals { second = templatefile("${path.module}/../t.tftpl", { «zone» = "b" }) }
--- t.tftpl
${zo$0ne}"#,
        "locals { a = templatefile(\"t.tftpl\", { all = [{ «id» = 1 }] }) }\n--- t.tftpl\n%{ for it in all }${it.i$0d}%{ endfor }",
        "--- t.tftpl\n%{ for «it» in all }${i$0t}%{ endfor }",
    ] {
        let (fixture, expected) = with_marks(text);
        let (template, offset) = template(&fixture);
        let found = ide::definition_in_template(&template, offset).unwrap();
        let Destination::Text(places) = found.destination else { panic!("{text}") };
        assert_eq!(marked(&fixture, places), expected);
    }
}

const SHARED: &str = r#"locals {
  common = { «zone» = "a" }
  first  = templatefile("${path.module}/t.yaml", merge(local.common, { size = 1 }))
}
--- other/main.tf
locals { second = templatefile("${path.module}/../t.yaml", { "«zone»" = "b", size = 2 }) }
--- t.yaml
zone:   ${«zone»}
%{ for zone in [«zone»] }${zone}%{ endfor }"#;

#[test]
fn references_and_rename_reach_both_sides_from_either() {
    for (start, _) in SHARED.match_indices('«') {
        let text = format!("{}$0{}", &SHARED[..start], &SHARED[start..]);
        let (fixture, expected) = with_marks(&text);
        let (module, file, offset) = fixture.cursor();
        let found = ide::references(&module, &file, offset, &fixture);
        assert_eq!(marked(&fixture, found.into_iter().map(|it| it.location)), expected);
        let renamed = rename(&text.replace(['«', '»'], ""), "area");
        assert_eq!(renamed.unwrap(), SHARED.replace("«zone»", "area"));
    }
}

#[test]
fn a_loop_variable_is_renamed_alone() {
    let renamed = rename("--- t.tftpl\n${a}%{ for a$0 in a }${a}%{ endfor }", "it");
    assert_eq!(renamed.unwrap(), "--- t.tftpl\n${a}%{ for it in a }${it}%{ endfor }");
}

#[test]
fn rename_refuses_with_a_reason() {
    for (locals, template, reason) in [
        ("", "${a$0}", "No call"),
        ("x = templatefile(\"t.tftpl\", { a = 1, b = 2 })", "${a$0}", "already set"),
        ("x = templatefile(\"t.tftpl\", { a = 1 })", "%{ for b in [] }${a$0}%{ endfor }", "hide"),
        ("x = templatefile(\"t.tftpl\", merge({ a = 1 }, var.more))", "${a$0}", "spell out"),
        (
            "x = templatefile(var.on ? \"t.tftpl\" : \"u.tftpl\", { a = 1 })",
            "${a$0}",
            "other templates",
        ),
        ("x = templatefile(var.path, { a$0 = 1 })", "${a}", "passed to `templatefile`"),
        (
            "x = templatefile(\"t.tftpl\", local.v)\nv = { a = 1 }\ny = local.v.a",
            "${a$0}",
            "uses too",
        ),
        ("x = templatefile(\"t.tftpl\", { a$0 = 1 })", "${a} ${a a}", "syntax error"),
        (
            "x = templatefile(\"t.tftpl\", { a = { c$0 = 1 } })",
            "${a.c}",
            "passed to `templatefile`",
        ),
        ("x = templatefile(\"t.tftpl\", { a = { c = 1 } })", "${a.c$0}", "only variables"),
    ] {
        let text = format!("locals {{\n{locals}\n}}\n--- t.tftpl\n{template}");
        let refusal = rename(&text, "b").unwrap_err();
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
}

#[test]
fn fixes_change_nothing_but_the_mistake() {
    for (text, fixed) in [
        ("dir=${HOME}\n", "dir=$${HOME}\n"),
        ("a=\"${ZONE:-${zone}}\"\n", "a=\"$${ZONE:-${zone}}\"\n"),
        ("echo ${#all[@]}\n", "echo $${#all[@]}\n"),
        ("curl -w '%{http_code}'\n", "curl -w '%%{http_code}'\n"),
        ("a=\"${zoen}\"\n", "a=\"${zone}\"\n"),
    ] {
        let fixture = Fixture::new(&format!("{CALL}{text}$0"));
        let (module, file, _) = fixture.cursor();
        let [(_, diagnostic)] = &fixture.diagnostics()[..] else { panic!("{text}") };
        let fixes = ide::fixes(&module, &file, diagnostic, &fixture);
        assert_eq!(ide::apply_edits(&file.text, &fixes[0].changes[0].edits), fixed);
        assert!(ide::ignore_fixes(&file, diagnostic).is_empty());
        assert!(ide::format(&file).unwrap().is_empty());
    }
}

#[test]
fn no_prefix_of_a_template_breaks_a_feature_at_any_position() {
    let sample =
        "\u{feff}é${zone}\r\n%{ for k, h in hosts ~}${ü:-😀}${upper(\"${h.name}\")}%{ endfor }";
    let boundaries = |text: &'static str| (0..=text.len()).filter(|&it| text.is_char_boundary(it));
    let mut answers = 0;
    for prefix in boundaries(sample).map(|end| &sample[..end]) {
        let fixture = Fixture::new(&format!("{CALL}$0{prefix}"));
        let (template, _) = template(&fixture);
        let mut ranges: Vec<_> = fixture.diagnostics().iter().map(|(_, it)| it.range).collect();
        for offset in boundaries(prefix).map(|offset| TextSize::new(offset as u32)) {
            ranges.extend(ide::hover_in_template(&template, offset, &Vec::new).map(|it| it.range));
            ranges.extend(ide::definition_in_template(&template, offset).map(|it| it.range));
            let completions = complete_in_template(&template, offset, ReplaceLimit::Line);
            ranges.extend(completions.map(|it| it.range));
        }
        answers += ranges.len();
        assert!(ranges.iter().all(|&it| prefix.get(std::ops::Range::from(it)).is_some()));
    }
    assert!(answers > 1000, "only {answers} answers");
}
