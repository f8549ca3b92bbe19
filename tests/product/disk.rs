//! Changes on disk that no editor reports, and files that cannot be read.

use crate::support::{Client, Project};

const USE: &str = "output \"a\" {\n  value = var.name\n}\n";
const DECLARATION: &str = "variable \"name\" {}\n";

#[test]
fn files_that_appear_change_and_vanish_are_noticed() {
    let project = Project::new(USE);
    let mut client = Client::start(&project);
    client.open("main.tf");
    client.expect_rules("main.tf", &["undeclared-reference"]);
    project.write("variables.tf", DECLARATION);
    client.expect_rules("main.tf", &[]);
    project.write("next", "variable \"nome\" {}\n");
    project.rename("next", "variables.tf");
    client.expect_rules("main.tf", &["undeclared-reference"]);
    project.write("variables.tf", DECLARATION);
    client.expect_rules("main.tf", &[]);
    project.remove("variables.tf");
    client.expect_rules("main.tf", &["undeclared-reference"]);
}

#[test]
fn a_called_folder_is_followed_through_checkouts() {
    let project = Project::new("module \"net\" {\n  source = \"./modules/deep/net\"\n}\n");
    let mut client = Client::start(&project);
    client.open("main.tf");
    for round in 0..3 {
        client.expect_rules("main.tf", &["module-source"]);
        project.write("modules/deep/net/main.tf", DECLARATION);
        client.expect_rules("main.tf", &["missing-required"]);
        project.write("modules/deep/net/main.tf", "variable \"name\" { default = 1 }\n");
        client.expect_rules("main.tf", &[]);
        project.rename("modules", &format!("old-{round}"));
    }
}

#[test]
fn files_that_functions_read_are_followed() {
    let project = Project::new(
        r#"output "a" {
  value = [
    filemd5("${path.module}/scripts/run.sh"),
    templatefile("${path.module}/motd.tftpl", { name = "a" }),
  ]
}
"#,
    );
    let mut client = Client::start(&project);
    client.open("main.tf");
    client.expect_rules("main.tf", &["missing-file", "missing-file"]);
    project.write("scripts/run.sh", b"\xff");
    client.expect_rules("main.tf", &["missing-file"]);
    project.write("motd.tftpl", "\u{feff}${name}\r\n${nmae}");
    client.expect_rules("main.tf", &["invalid-call"]);
    project.write("motd.tftpl", "${name}");
    client.expect_rules("main.tf", &[]);
    project.remove("scripts");
    client.expect_rules("main.tf", &["missing-file"]);
    #[cfg(unix)] // Wine makes no links.
    {
        project.write("shared/run.sh", "");
        project.link("scripts", project.path("shared"));
        client.expect_rules("main.tf", &[]);
        project.remove("shared/run.sh");
        client.expect_rules("main.tf", &["missing-file"]);
    }
}

#[test]
fn watching_goes_on_after_other_files_are_closed() {
    let project = Project::new(USE);
    let mut client = Client::start(&project);
    client.open("main.tf");
    for name in ["a/main.tf", "b/main.tf", "c/main.tf"] {
        client.open_with(name, USE);
        client.diagnostics(name);
        client.close(name);
        client.diagnostics(name);
    }
    project.write("variables.tf", DECLARATION);
    client.expect_rules("main.tf", &[]);
}

#[cfg(unix)] // Windows keeps no pipes in folders.
#[test]
fn pipes_and_broken_links_are_named_and_never_waited_for() {
    let project = Project::new(&format!("{USE}--- folder.tf/notes.txt\n"));
    assert!(
        std::process::Command::new("mkfifo")
            .arg(project.path("pipe.tf"))
            .status()
            .unwrap()
            .success()
    );
    project.link("vanished.tf", "nowhere");
    project.link("loop.tf", "loop.tf");
    project.link(".#main.tf", "an-editors-lock");
    let mut client = Client::start(&project);
    client.open("main.tf");
    assert!(client.diagnostics("main.tf").is_empty());
    let run = project.run(&["check"]);
    assert_eq!((run.code, run.stderr.lines().count()), (2, 2), "{}", run.stderr);
    for (name, cause) in
        [("pipe.tf", "not a regular file"), ("vanished.tf", "does not exist"), ("loop.tf", "loop")]
    {
        let found = client.expect_rules(name, &["unreadable-file"]);
        assert!(found[0]["message"].as_str().unwrap().contains(cause), "{found:?}");
        let output = if name == "vanished.tf" { &run.stdout } else { &run.stderr };
        assert!(output.contains(name) && output.contains(cause), "{output}");
    }
}

#[test]
fn a_file_over_the_size_limit_gets_one_diagnostic() {
    let project = Project::new("output \"a\" {\n  value = var.name\n  descripton = \"\"\n}\n");
    let huge = format!("{DECLARATION}#{}", "x".repeat(16 << 20));
    project.write("huge.tf", &huge);
    assert_eq!(
        project.check(&[]),
        ["huge.tf:1 warning limit-exceeded", "main.tf:3 error unknown-attribute"]
    );
    assert!(project.run(&["check"]).stdout.contains("16 MiB"));

    let mut client = Client::start(&project);
    client.open("main.tf");
    client.open("huge.tf");
    client.expect_rules("huge.tf", &["limit-exceeded"]);
    client.expect_rules("main.tf", &["unknown-attribute"]);
    client.change("huge.tf", serde_json::json!([{ "text": "" }]), String::new());
    client.expect_rules("main.tf", &["undeclared-reference", "unknown-attribute"]);
}

#[test]
fn nesting_over_the_limit_gets_one_diagnostic() {
    let nested = |depth| {
        format!("output \"a\" {{\n  value = {}1{}\n}}\n", "[".repeat(depth), "]".repeat(depth))
    };
    let project =
        Project::new(&format!("--- a/main.tf\n{}--- b/main.tf\n{}", nested(390), nested(100_000)));
    assert_eq!(project.check(&[]), ["b/main.tf:2 warning limit-exceeded"]);
    let mut client = Client::start(&project);
    for (name, rules) in [("a/main.tf", &[][..]), ("b/main.tf", &["limit-exceeded"])] {
        client.open(name);
        client.expect_rules(name, rules);
    }
}

#[test]
fn hidden_files_that_terraform_reads_are_checked() {
    let project = Project::new("variable \"a\" {}\noutput \"a\" { value = var.a }\n");
    for (name, content, finding) in [
        (".terraform.lock.hcl", &b"<<<<<<< ours\n"[..], "error invalid-lock"),
        (".terraform.lock.hcl", b"\xff\xfe#\0\n\0", "error unreadable-file"),
        (".mine.auto.tfvars", b"a = = 1\n", "error syntax"),
    ] {
        project.write(name, content);
        assert_eq!(project.check(&[]), [format!("{name}:1 {finding}")]);
        project.write(name, "");
    }
}
