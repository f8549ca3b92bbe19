//! Finding the modules that a module calls, and the lock file that governs it.

use serde_json::json;

use crate::support::{Client, Project};

fn call(name: &str, source: &str) -> String {
    format!("module \"{name}\" {{\n  source = \"{source}\"\n}}\n")
}

#[test]
fn an_installed_module_is_used_until_its_call_changes() {
    let project = Project::new(
        r#"
module "net" {
  source  = "acme/net/google"
  version = "~> 1.2"
}
"#,
    );
    let mut client = Client::start(&project);
    client.open("main.tf");
    assert_eq!(client.all_rules("main.tf"), ["no-schema"]);

    project.write(
        ".terraform/modules/net/main.tf",
        "variable \"name\" {}\n".to_owned() + &call("inner", "github.com/acme/inner"),
    );
    project.write(".terraform/modules/net.inner/main.tf", "variable \"size\" {}\n");
    let manifest = json!({ "Modules": [
        { "Key": "", "Source": "", "Dir": "." },
        { "Key": "net", "Source": "registry.terraform.io/acme/net/google", "Version": "1.4.0", "Dir": ".terraform/modules/net" },
        { "Key": "net.inner", "Source": "git::https://github.com/acme/inner.git", "Dir": ".terraform/modules/net.inner" },
    ] });
    project.write(".terraform/modules/modules.json", manifest.to_string());
    client.expect_rules("main.tf", &["missing-required"]);
    client.open(".terraform/modules/net/main.tf");
    client.expect_rules(".terraform/modules/net/main.tf", &["missing-required"]);
    assert_eq!(project.check(&[]), ["main.tf:1 error missing-required"]);

    for (old, new) in [("~> 1.2", "~> 2.0"), ("acme/net", "acme/web")] {
        client.replace("main.tf", old, new);
        assert_eq!(client.all_rules("main.tf"), ["no-schema"]);
        client.replace("main.tf", new, old);
        client.expect_rules("main.tf", &["missing-required"]);
    }
    project.write(".terraform/modules/modules.json", "{ damaged");
    client.expect_rules("main.tf", &[]);
}

#[test]
fn a_cycle_of_calls_looks_the_same_from_every_side() {
    let needy = "variable \"name\" {}\noutput \"name\" { value = var.name }\n";
    let project = Project::new(&format!("--- leaf/main.tf\n{needy}"));
    // Every module calls every other, which has no end of paths.
    for caller in 0..14 {
        let calls: String =
            (0..14).map(|it| call(&format!("m{it}"), &format!("../m{it}"))).collect();
        project.write(&format!("m{caller}/main.tf"), call("leaf", "../leaf") + needy + &calls);
    }
    let together = project.check(&[]);
    assert_eq!(together.iter().filter(|it| it.ends_with("missing-required")).count(), 14);
    for folder in ["m0/", "m7/"] {
        let own: Vec<_> = together.iter().filter(|it| it.starts_with(folder)).cloned().collect();
        assert_eq!(project.check(&[folder]), own);
    }
}

#[test]
fn a_long_chain_of_modules_that_each_call_the_next_twice_ends() {
    let project = Project::new("--- m300/main.tf\nlocals {}\n");
    for index in 0..300 {
        let next = format!("../m{}", index + 1);
        project.write(&format!("m{index}/main.tf"), call("a", &next) + &call("b", &next));
    }
    assert_eq!(project.run(&["check"]).stdout, "Checked 301 files: no problems.\n");
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn loops_of_links_end() {
    let project = Project::new(&(call("a", "./a") + &call("b", "./b") + &call("c", "./c")));
    project.link("a", ".");
    project.link("b", ".");
    project.link("c", "c");
    let run = project.run(&["check"]);
    assert!(
        run.stdout.contains("Checked 1 file") && run.stderr.is_empty(),
        "{}{}",
        run.stdout,
        run.stderr
    );
}

/// How sure we are of its last line tells which version of the provider is taken to be in use.
const NEW_FIELD: &str = r#"resource "google_compute_network" "a" {
  name                = "a"
  entirely_novel_knob = true
}
"#;

fn lock(version: &str) -> String {
    format!(
        "provider \"registry.terraform.io/hashicorp/google\" {{\n  version = \"{version}\"\n}}\n"
    )
}

#[test]
fn the_lock_file_is_the_modules_own_else_a_callers_else_an_ancestors() {
    let project = Project::new(&format!("--- modules/net/main.tf\n{NEW_FIELD}--- .git/HEAD\n"));
    let severity = || project.check(&["modules/net"])[0].split(' ').nth(1).unwrap().to_owned();
    assert_eq!(severity(), "warning");
    project.write("unrelated/main.tf", "");
    project.write("unrelated/.terraform.lock.hcl", lock("7.33.0"));
    assert_eq!(severity(), "warning");
    project
        .write(".terraform.lock.hcl", format!("\u{feff}{}", lock("7.33.0").replace('\n', "\r\n")));
    assert_eq!(severity(), "error");
    project.write("envs/prod/main.tf", call("app", "../../modules/app"));
    project.write("modules/app/main.tf", call("net", "../net"));
    project.write("envs/prod/.terraform.lock.hcl", lock("99.0.0"));
    assert_eq!(severity(), "information");
    project.write("modules/net/.terraform.lock.hcl", lock("7.33.0"));
    assert_eq!(severity(), "error");
}

#[test]
fn the_callers_lock_file_counts_without_opening_the_caller() {
    let project = Project::new(&format!("--- modules/net/main.tf\n{NEW_FIELD}"));
    for (name, version) in [("a", "99.0.0"), ("b", "7.33.0")] {
        project.write(&format!("envs/{name}/main.tf"), call("net", "../../modules/net"));
        project.write(&format!("envs/{name}/.terraform.lock.hcl"), lock(version));
    }
    for first in ["modules/net/main.tf", "envs/b/main.tf"] {
        let mut client = Client::start(&project);
        client.open(first);
        client.diagnostics(first);
        client.open("modules/net/main.tf");
        client.diagnostics_until("modules/net/main.tf", |found| found[0]["severity"] == 3);
    }
}

#[test]
fn a_new_lock_file_is_noticed() {
    let project = Project::new(NEW_FIELD);
    let mut client = Client::start(&project);
    client.open("main.tf");
    assert_eq!(client.diagnostics("main.tf")[0]["severity"], 2);
    for (text, severity) in
        [(lock("7.33.0"), 1), (lock("99.0.0"), 3), ("<<<<<<< ours".to_owned(), 2)]
    {
        project.write(".terraform.lock.hcl", text);
        client.diagnostics_until("main.tf", |found| found[0]["severity"] == severity);
    }
}

#[test]
fn what_only_a_child_module_may_do_is_allowed_once_it_has_a_caller() {
    let project =
        Project::new("--- net/main.tf\noutput \"a\" {\n  value     = 1\n  ephemeral = true\n}\n");
    assert_eq!(project.check(&["net"]).len(), 1);
    project.write("app/main.tf", call("net", "../net"));
    assert_eq!(project.check(&["net"]), [""; 0]);
}

#[test]
fn a_bundled_interface_serves_until_the_module_is_installed() {
    let text = |version: &str| {
        format!(
            "module \"nat\" {{\n  source  = \"terraform-google-modules/cloud-nat/google\"\n  version = \"{version}\"\n  novel   = 1\n}}\n"
        )
    };
    let project = Project::new(&text("~> 4.0"));
    let expected = ["main.tf:1 error missing-required", "main.tf:4 error unknown-attribute"];
    assert_eq!(project.check(&[]), expected);
    assert!(!project.run(&["check"]).stdout.contains("No schema"));

    project.write("main.tf", text("~> 999.0"));
    assert_eq!(project.check(&[]), [""; 0]);
    assert!(project.run(&["check"]).stdout.contains("No schema for 1 module call."));

    project.write("main.tf", text("~> 4.0"));
    project.write(".terraform/modules/nat/main.tf", "variable \"novel\" {}\n");
    let source = "registry.terraform.io/terraform-google-modules/cloud-nat/google";
    let record = json!({ "Key": "nat", "Source": source, "Version": "4.9.0", "Dir": ".terraform/modules/nat" });
    project.write(".terraform/modules/modules.json", json!({ "Modules": [record] }).to_string());
    assert_eq!(project.run(&["check"]).stdout, "Checked 1 file: no problems.\n");
}
