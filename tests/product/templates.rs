//! Templates, whose faults are each shown once.

use serde_json::json;

use crate::support::{Client, Project};

const SCRIPT: &str = r#"output "a" {
  value = templatefile("${path.module}/scripts/run.sh", { zone = "a" })
}
--- scripts/run.sh
echo ${zone}
cd ${HOME}
"#;

#[test]
fn check_reports_a_fault_once_whatever_is_named() {
    let project = Project::new(SCRIPT);
    project.write("b/main.tf", project.read("main.tf").replace("/scripts", "/../scripts"));
    for paths in [&[][..], &["main.tf"], &["scripts/run.sh"], &["b", "scripts/run.sh"]] {
        assert_eq!(project.check(paths), ["scripts/run.sh:2 error invalid-call"], "{paths:?}");
    }
    let output = project.run(&["check"]).stdout;
    for part in ["2 | cd ${HOME}", "--> main.tf:2:", "--> b/main.tf:2:"] {
        assert!(output.contains(part), "{output}");
    }
}

#[test]
fn a_comment_on_the_call_silences_its_template() {
    let project = Project::new(&format!("# tfsense:ignore invalid-call\n{SCRIPT}"));
    assert_eq!(project.check(&[]), [""; 0]);
}

#[test]
fn a_fault_stays_on_a_call_that_its_template_cannot_know_of() {
    let project = Project::new(
        r#"module "m" {
  source = "./m"
  path   = "${path.module}/run.sh"
}
--- m/main.tf
variable "path" {}
output "a" { value = templatefile(var.path, {}) }
--- run.sh
${a} ${b}
"#,
    );
    assert_eq!(project.check(&[]), ["m/main.tf:2 warning invalid-call"]);
    let output = project.run(&["check"]).stdout;
    assert!(output.contains("In the template \"run.sh\", line 1: "), "{output}");
    assert!(output.contains("1 more mistake"), "{output}");
}

#[test]
fn without_a_caller_only_the_syntax_is_checked() {
    let project = Project::new("--- a.tftpl\n${anything}\n${A:-b} ${C:-d}\n");
    assert_eq!(project.check(&[]), ["a.tftpl:2 warning syntax"; 2]);
}

#[test]
fn an_excerpt_hides_what_follows_the_name_of_a_secret() {
    let project = Project::new("--- a.tftpl\nPASSWORD=hunter2 ${A:-b}\n");
    let output = project.run(&["check"]).stdout;
    assert!(output.contains("PASSWORD=*******"), "{output}");
}

#[test]
fn a_template_of_any_name_is_neither_read_as_hcl_nor_formatted() {
    let templates = ["a.tftpl", "made/main.tf", "made/job.hcl", "jobs/web.hcl", "jinja.hcl"];
    let project = Project::new(
        r#"variable "job" {}
output "a" {
  value = [
    templatefile("${path.module}/made/main.tf", { zone = "a" }),
    templatefile("${path.module}/made/job.hcl", { zone = "a" }),
    templatefile("${path.module}/jobs/${var.job}.hcl", { zone = "a" }),
  ]
}
"#,
    );
    let text = |name| if name == "jinja.hcl" { "a={{ zone }}\n" } else { "a=\"${zone}\"\n" };
    templates.iter().for_each(|name| project.write(name, text(*name)));
    assert_eq!(project.check(&[]), [""; 0]);
    let run = project.run(&[&["fmt", "."][..], &templates].concat());
    assert_eq!((run.code, run.stdout.as_str()), (0, ""));
    templates.iter().for_each(|name| assert_eq!(project.read(name), text(*name)));
}

#[test]
fn the_editor_shows_a_fault_where_the_user_is() {
    let project = Project::new(SCRIPT);
    let (call, script) = ("main.tf", "scripts/run.sh");
    let mut client = Client::start(&project);
    client.expect_rules(script, &["invalid-call"]);
    client.open(call);
    client.expect_rules(call, &["invalid-call"]);
    client.expect_rules(script, &[]);
    client.open(script);
    client.expect_rules(script, &["invalid-call"]);
    client.expect_rules(call, &[]);
    client.replace(call, "zone = ", "HOME = 1, zone = ");
    client.expect_rules(script, &[]);
    client.replace(script, "${zone}", "${uper(zone)}");
    client.expect_rules(script, &["unknown-function"]);
    client.close(call);
    client.expect_rules(script, &["unknown-function", "invalid-call"]);
    client.close(script);
    client.expect_rules(script, &["invalid-call"]);
    project.write(script, "${zone}");
    client.expect_rules(script, &[]);
    project.write(call, project.read(call).replace("zone", "area"));
    client.expect_rules(script, &["invalid-call"]);
}

#[test]
fn a_fault_that_the_baseline_accepts_is_not_shown_on_the_call() {
    let project = Project::new(&format!("locals {{ unused = 1 }}\n{SCRIPT}"));
    assert_eq!(project.run(&["check", "--write-baseline"]).code, 0);
    let mut client = Client::start(&project);
    client.open("main.tf");
    client.replace("main.tf", "unused = 1", "unused = lowr(1)");
    client.expect_rules("main.tf", &["unknown-function"]);
}

#[test]
fn requests_in_a_template_know_its_callers() {
    let project = Project::new(SCRIPT);
    let mut client = Client::start(&project);
    client.open("scripts/run.sh");
    client.expect_rules("scripts/run.sh", &["invalid-call"]);
    let at = client.at("scripts/run.sh", "echo ${zo".len());
    let mut renaming = at.clone();
    renaming["newName"] = "area".into();
    for (method, params, part) in [
        ("hover", &at, "template variable"),
        ("definition", &at, "main.tf"),
        ("completion", &at, "zone"),
        ("rename", &renaming, "main.tf"),
    ] {
        let answer = client.request(&format!("textDocument/{method}"), params.clone()).to_string();
        assert!(answer.contains(part), "{method}: {answer}");
    }
}

#[test]
fn a_script_that_no_module_reads_gets_no_diagnostics() {
    let project = Project::new("--- run.sh\n");
    let mut client = Client::start(&project);
    let (uri, text) = (project.uri("run.sh"), "echo ${A:-b}");
    let document = json!({ "uri": uri, "languageId": "sh", "version": 1, "text": text });
    client.notify("textDocument/didOpen", json!({ "textDocument": document }));
    let found = client.wait("a list", |it| Some(it.published.get(&uri)?["diagnostics"].clone()));
    assert_eq!(found, json!([]));
}
