//! Trust, the schema cache and failures, with a script in the place of Terraform.
//! `installed.rs` has the real programs.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Client, Project};

const UNKNOWN: [&str; 1] = ["main.tf:2 error unknown-attribute"];
const NOTHING: [&str; 0] = [];
const ANSWER: &str = dialect(
    r#"[ "$1" = init ] || cat "$HOME/schema.json""#,
    r#"if not "%1"=="init" type "%HOME%\schema.json""#,
);
const HANG: &str = dialect("sleep 600", ":again\ngoto again");

/// Scripts are batch files on Windows.
const fn dialect(shell: &'static str, batch: &'static str) -> &'static str {
    if cfg!(windows) { batch } else { shell }
}

/// Only the installed provider knows that the attribute is wrong.
fn project() -> Project {
    let mut project = Project::new("resource \"acme_box\" \"a\" {\n  colour = \"red\"\n}\n");
    let block = json!({ "attributes": { "size": { "type": "number", "optional": true } } });
    let provider = json!({ "resource_schemas": { "acme_box": { "version": 0, "block": block } } });
    let schemas = json!({ "registry.terraform.io/hashicorp/acme": provider });
    let schema = json!({ "format_version": "1.0", "provider_schemas": schemas });
    fs::write(project.home.join("schema.json"), schema.to_string()).unwrap();
    project.set("PATH", project.home.join("bin"));
    script(&project.home.join("bin/terraform"), ANSWER);
    install(&project, "1.0.0");
    project
}

#[cfg(windows)]
fn script(path: &Path, body: &str) -> PathBuf {
    let path = path.with_extension("cmd");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let text = format!("@echo off\necho %0 >> \"%HOME%\\runs\"\n{body}\n");
    fs::write(&path, text.replace('\n', "\r\n")).unwrap();
    path
}

#[cfg(unix)]
fn script(path: &Path, body: &str) -> PathBuf {
    use std::os::unix::fs::PermissionsExt;
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(
        path,
        format!("#!/bin/sh\nPATH=/usr/bin:/bin\necho \"$0\" >> \"$HOME/runs\"\n{body}\n"),
    )
    .unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    path.to_owned()
}

fn install(project: &Project, version: &str) {
    let address = "registry.terraform.io/hashicorp/acme";
    for platform in ["linux_amd64", "linux_arm64", "darwin_amd64", "darwin_arm64", "windows_amd64"]
    {
        project.write(
            &format!(".terraform/providers/{address}/{version}/{platform}/terraform-provider-acme"),
            "",
        );
    }
    project.write(
        ".terraform.lock.hcl",
        format!("provider \"{address}\" {{\n  version = \"{version}\"\n}}\n"),
    );
}

/// The scripts that were started, one line for each start.
fn runs(project: &Project) -> String {
    fs::read_to_string(project.home.join("runs")).unwrap_or_default()
}

/// The check of the project is off, so that all progress is that of reading a provider.
fn editor<'a>(project: &'a Project, name: &str, mut options: Value) -> Client<'a> {
    options["checkPaths"] = json!([]);
    let capabilities = json!({ "window": { "workDoneProgress": true } });
    let params = json!({ "clientInfo": { "name": name }, "initializationOptions": options, "capabilities": capabilities });
    let mut client = Client::start_with(project, params);
    client.open("main.tf");
    client
}

#[test]
fn check_runs_nothing_without_trust_and_caches_with_it() {
    let project = project();
    let run = project.run(&["check", "--format", "json"]);
    assert!(run.findings().is_empty() && run.stderr.contains("--trust"), "{}", run.stderr);
    assert_eq!(runs(&project), "");
    assert_eq!(project.check(&["--trust"]), UNKNOWN);
    let runs_so_far = runs(&project);
    assert_eq!(project.check(&["--trust"]), UNKNOWN);
    assert_eq!(runs(&project), runs_so_far);
    assert_eq!(project.run(&["trust", "--list"]).stdout, "");
}

#[test]
fn check_ends_with_what_had_no_schema() {
    let project = project();
    let last_line = |arguments: &[&str]| {
        let run = project.run(&[&["check", "--deny-warnings"], arguments].concat());
        assert_eq!(run.code, 0, "{}", run.stdout);
        let (summary, rest) = run.stdout.split_once('\n').unwrap();
        assert!(summary.ends_with("no problems."), "{summary}");
        rest.to_owned()
    };
    assert_eq!(
        last_line(&[]),
        "No schema for 1 block (hashicorp/acme: 1). To check their fields, pass `--trust` with \
         Terraform on PATH, or `--schema FILE`.\n"
    );
    let blocks = ["b_x", "c_x", "c_y", "d_x"].map(|it| format!("resource \"{it}\" \"a\" {{}}\n"));
    project.write("more/main.tf", blocks.concat());
    project.write("calls/main.tf", "module \"a\" { source = \"acme/box/widget\" }\n");
    let line = "No schema for 5 blocks (hashicorp/c: 2, hashicorp/acme: 1, hashicorp/b: 1, 1 other \
                provider) and 1 module call. To check their fields, run `terraform init`, then \
                pass `--trust`.\n";
    assert_eq!(last_line(&[]), line);
    assert_eq!(
        last_line(&["calls"]),
        "No schema for 1 module call. To check their fields, run `terraform init`.\n"
    );
    for format in ["json", "sarif", "github"] {
        let run = project.run(&["check", "--format", format]);
        assert!(
            !run.stdout.contains("No schema") && !run.stdout.contains("hashicorp/acme"),
            "{}",
            run.stdout
        );
        assert!(run.stderr.ends_with(&format!("note: {line}")), "{}", run.stderr);
    }
    project.write(".tfsense.hcl", "rules = { no-schema = \"off\" }\n");
    assert_eq!(last_line(&[]), "");
    project.write(".tfsense.hcl", "rules = { no-schema = \"error\" }\n");
    assert_eq!(project.check(&["main.tf"]), ["main.tf:1 error no-schema"]);
}

#[test]
fn a_provider_for_another_platform_is_named_until_it_is_installed_for_this_one() {
    let project = project();
    fs::remove_dir_all(project.path(".terraform")).unwrap();
    let folder = ".terraform/providers/registry.terraform.io/hashicorp/acme/1.0.0";
    project.write(&format!("{folder}/solaris_amd64/terraform-provider-acme"), "");
    project.write(&format!("{folder}/solaris_amd64.lock"), "");
    project.write("inner/main.tf", project.read("main.tf"));
    let named = "`hashicorp/acme` 1.0.0 is installed only for solaris_amd64, and";
    let run = project.run(&["check", "--trust"]);
    assert_eq!((run.code, run.stderr.matches(named).count()), (0, 1), "{}", run.stderr);

    let mut client = editor(&project, "code-server", json!({ "trusted": true }));
    assert!(client.next_message().contains(named));
    assert_eq!(client.all_rules("main.tf"), ["no-schema"]);
    assert_eq!(runs(&project), "");
    install(&project, "1.0.0");
    client.expect_rules("main.tf", &["unknown-attribute"]);
    assert_eq!(client.all_rules("main.tf"), ["unknown-attribute"]);
}

/// Each shim knows one version, which it seeks in one file of its working folder or one above.
#[cfg(unix)] // The shims are shell scripts.
#[test]
fn a_version_managers_shim_finds_the_projects_version() {
    for (program, file, text) in [
        ("terraform", ".terraform-version", "1.9.8"),
        ("terraform", ".tool-versions", "terraform 1.9.8"),
        ("tofu", ".opentofu-version", "1.9.8"),
        ("tofu", ".tool-versions", "opentofu 1.9.8"),
    ] {
        let project = project();
        fs::remove_file(project.home.join("bin/terraform")).unwrap();
        let shim = format!(
            r#"[ "$TFENV_AUTO_INSTALL" = false ] || exit 2
            [ "$1" = version ] || [ ! -e main.tf ] || exit 3
            until grep -qsx '{text}' {file}; do [ "$PWD" = / ] && exit 1; cd ..; done
            [ "$1" = version ] && exec echo '{{"terraform_version": "1.9.8"}}'
            {ANSWER}"#
        );
        script(&project.home.join("bin").join(program), &shim);
        assert_eq!(project.check(&["--trust"]), NOTHING);
        project.write(file, text);
        let runs_so_far = runs(&project);
        assert_eq!(project.check(&[]), NOTHING);
        assert_eq!(runs(&project), runs_so_far);
        assert_eq!(project.check(&["--trust"]), UNKNOWN, "{program} with {file}");
    }
}

#[test]
fn a_saved_schema_needs_no_program() {
    let project = project();
    fs::remove_dir_all(project.path(".terraform")).unwrap();
    assert_eq!(project.check(&["--schema", "../home/schema.json"]), UNKNOWN);
    assert_eq!(runs(&project), "");
}

#[test]
fn trust_is_granted_listed_and_revoked() {
    let project = project();
    project.write("inner/main.tf", "");
    assert_eq!(project.run(&["trust", "absent"]).code, 2);
    assert_eq!(project.run(&["trust", "inner"]).code, 0);
    assert_eq!(project.check(&[]), NOTHING);
    assert_eq!(project.run(&["trust"]).code, 0);
    assert_eq!(project.check(&[]), UNKNOWN);
    let run = project.run(&["trust", "--revoke", "inner"]);
    assert!(run.code == 2 && run.stderr.contains("still trusted"));
    assert_eq!(project.run(&["trust", "--list"]).stdout, format!("{}\n", project.root.display()));
    assert_eq!(project.run(&["trust", "--revoke"]).code, 0);
    install(&project, "2.0.0");
    assert_eq!(project.check(&[]), NOTHING);
}

#[test]
fn a_trust_list_that_is_not_understood_trusts_nothing_and_is_kept() {
    let project = project();
    let name = "../home/config/tfsense/trusted.json";
    let newer = json!({ "version": 2, "folders": [project.root] }).to_string();
    for (text, cause) in [(&*newer, "newer tfsense"), ("{", "Fix or delete")] {
        project.write(name, text);
        assert_eq!(project.check(&[]), NOTHING);
        let run = project.run(&["trust"]);
        assert!(run.code == 2 && run.stderr.contains(cause), "{}", run.stderr);
        assert_eq!(project.read(name), text);
    }
}

#[test]
fn an_accepted_prompt_loads_with_progress_and_is_remembered() {
    let project = project();
    let mut client = editor(&project, "Neovim", Value::Null);
    client.answers.insert("window/showMessageRequest", json!({ "title": "Trust this folder" }));
    client.expect_rules("main.tf", &["unknown-attribute"]);
    let kinds = [(); 2].map(|()| client.next("$/progress")["value"]["kind"].take());
    assert_eq!(kinds, ["begin", "end"]);
    assert!(project.run(&["trust", "--list"]).stdout.contains("project"));

    // A new `init` is picked up.
    let schema =
        project.read("../home/schema.json").replace("size", "colour").replace("number", "string");
    project.write("../home/schema.json", schema);
    install(&project, "2.0.0");
    client.expect_rules("main.tf", &[]);
}

#[test]
fn only_vs_code_can_vouch_for_a_workspace() {
    for trusted in [true, false] {
        let project = project();
        let mut client = editor(&project, "helix", json!({ "trusted": trusted }));
        client.next(if trusted { "window/showMessageRequest" } else { "window/showMessage" });
        client.notify("tfsense/didGrantTrust", Value::Null);
        client.replace("main.tf", "red", "blue");
        assert_eq!(client.all_rules("main.tf"), ["no-schema"]);
        assert_eq!(runs(&project), "");
        assert!(
            !client.has_received("window/showMessageRequest")
                && !client.has_received("window/workDoneProgress/create")
        );
    }
    let project = project();
    editor(&project, "Visual Studio Code", json!({ "trusted": true }))
        .expect_rules("main.tf", &["unknown-attribute"]);
}

#[test]
fn restricted_vs_code_is_told_once_and_never_asked() {
    let project = project();
    let mut client = editor(&project, "code-server", json!({ "trusted": false }));
    assert!(client.next_message().contains("`hashicorp/acme` 1.0.0"));
    client.replace("main.tf", "red", "blue");
    assert_eq!(client.all_rules("main.tf"), ["no-schema"]);
    assert_eq!(runs(&project), "");
    client.notify("tfsense/didGrantTrust", json!({}));
    client.expect_rules("main.tf", &["unknown-attribute"]);
    assert!(
        !client.has_received("window/showMessage")
            && !client.has_received("window/showMessageRequest")
    );
}

/// `Kiro` stands for an editor that runs our VS Code extension under a name that we do not know.
#[test]
fn restricted_mode_wins_over_the_list_of_trusted_folders() {
    for name in ["Visual Studio Code", "Kiro"] {
        let project = project();
        project.write("closed/main.tf", project.read("main.tf"));
        assert_eq!(project.run(&["trust"]).code, 0);
        let options = json!({ "trusted": false });
        let params = json!({ "clientInfo": { "name": name }, "initializationOptions": options });
        project.write("last/main.tf", "output \"a\" { value = var.nope }\n");
        let mut client = Client::start_with(&project, params);
        client.expect_rules("last/main.tf", &["undeclared-reference"]);
        client.open("main.tf");
        assert!(client.next_message().contains("Trust `"));
        assert_eq!(client.all_rules("main.tf"), ["no-schema"]);
        assert_eq!(runs(&project), "");
        client.notify("tfsense/didGrantTrust", Value::Null);
        client.expect_rules("main.tf", &["unknown-attribute"]);
    }
}

#[test]
fn trusting_from_a_shell_reaches_a_running_server() {
    let project = project();
    fs::create_dir(project.home.join("config")).unwrap();
    let mut client = editor(&project, "helix", Value::Null);
    client.next("window/showMessageRequest");
    project.run(&["trust"]);
    client.expect_rules("main.tf", &["unknown-attribute"]);
}

#[test]
fn a_workspace_cannot_name_the_program() {
    let mut project = project();
    project.set("PATH", dialect(".::bin", ".;;bin"));
    for name in ["terraform", "bin/terraform", "../home/other"] {
        script(&project.path(name), ANSWER);
    }
    #[cfg(unix)]
    project.link("../home/terraform-link", project.path("terraform"));
    let path = |name: &str| project.path(name).to_str().unwrap().to_owned();
    for (named, cause) in [
        ("", "is on PATH"),
        ("terraform", "does not exist"),
        ("./terraform", "absolute path"),
        (&path("bin/terraform"), "outside the workspace"),
        #[cfg(unix)]
        (&path("../home/terraform-link"), "outside the workspace"),
        (&path("../home/other"), "starts with `terraform`"),
    ] {
        let mut client =
            editor(&project, "code-server", json!({ "trusted": true, "terraformPath": named }));
        let message = client.next_message();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(runs(&project), "");
    let options = json!({ "trusted": true, "terraformPath": project.home.join("bin/terraform") });
    editor(&project, "code-server", options).expect_rules("main.tf", &["unknown-attribute"]);
}

#[test]
fn a_failure_gives_one_message_and_the_rest_is_still_checked() {
    let mut project = project();
    project.write("a/main.tf", project.read("main.tf") + "output \"a\" { value = var.nope }\n");
    for (body, seconds, cause) in [
        (
            dialect("echo 'Error: no luck' >&2; exit 1", "echo Error: no luck 1>&2\nexit 1"),
            "60",
            "no luck",
        ),
        ("echo nonsense", "60", "not the output"),
        (HANG, "1", "no answer in 1 s"),
    ] {
        project.set("TFSENSE_PROVIDER_TIMEOUT", seconds);
        script(&project.home.join("bin/terraform"), body);
        let run = project.run(&["check", "--trust", "--format", "json"]);
        assert_eq!(run.findings(), ["a/main.tf:4 error undeclared-reference"]);
        let warnings: Vec<_> = run.stderr.lines().filter(|it| it.starts_with("warning")).collect();
        assert!(matches!(warnings[..], [only] if only.contains(cause)), "{}", run.stderr);
    }
}

#[cfg(unix)] // It needs a named pipe; the next test is its twin for Windows.
#[test]
fn a_provider_that_hangs_holds_up_nothing_and_ends_with_the_server() {
    let project = project();
    let pipe = project.home.join("alive");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    script(&project.home.join("bin/terraform"), "sleep 100 > \"$HOME/alive\" &\nwait\n");
    let mut client = editor(&project, "code-server", json!({ "trusted": true }));
    let mut alive = fs::File::open(pipe).unwrap();
    client.replace("main.tf", "\"red\"", "var.nope");
    client.expect_rules("main.tf", &["undeclared-reference"]);
    client.notify("exit", Value::Null);
    client.exit_code();
    // The pipe ends when the last process that holds it does.
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        sender.send(std::io::copy(&mut alive, &mut std::io::sink()).is_ok())
    });
    assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(30)), Ok(true));
}

/// The script starts a second one, whose output goes to a file that stays locked while it runs.
#[cfg(windows)]
#[test]
fn a_provider_that_hangs_ends_with_the_server_even_if_that_is_killed() {
    use std::os::windows::fs::OpenOptionsExt;

    let until = |what: &str, holds: &dyn Fn() -> bool| {
        let pause = || std::thread::sleep(std::time::Duration::from_millis(50));
        assert!((0..1200).inspect(|_| pause()).any(|_| holds()), "{what}");
    };
    for is_killed in [false, true] {
        let project = project();
        let alive = project.home.join("alive");
        script(&project.home.join("provider"), &format!("echo started\n{HANG}"));
        let starter = r#""%ComSpec%" /c call "%HOME%\provider.cmd" > "%HOME%\alive""#;
        script(&project.home.join("bin/terraform"), starter);
        let mut client = editor(&project, "code-server", json!({ "trusted": true }));
        until("it starts", &|| alive.metadata().is_ok_and(|it| it.len() > 0));
        let is_free = || fs::File::options().read(true).share_mode(0).open(&alive).is_ok();
        assert!(!is_free());
        if is_killed {
            client.process.kill().unwrap();
        } else {
            client.notify("exit", Value::Null);
        }
        until("it ends", &is_free);
    }
}

#[cfg(windows)]
#[test]
fn the_letter_case_of_programs_and_variables_does_not_matter() {
    let mut project = project();
    project.set("Tf_Data_Dir", ".terraform");
    let body = format!("if not \"%TF_DATA_DIR%\"==\"\" exit 1\n{ANSWER}");
    let program = script(&project.home.join("bin/terraform"), &body);
    // What Git Bash would run.
    project.write("../home/bin/terraform", "#!/bin/sh\n");
    for named in ["Terraform", "TERRAFORM.CMD", &program.to_str().unwrap().to_uppercase()] {
        let _ = fs::remove_dir_all(project.cache());
        editor(&project, "code-server", json!({ "trusted": true, "terraformPath": named }))
            .expect_rules("main.tf", &["unknown-attribute"]);
    }
}

#[test]
fn a_corrupt_cache_is_rebuilt() {
    let project = project();
    project.check(&["--trust"]);
    let path =
        fs::read_dir(project.cache().join("providers")).unwrap().next().unwrap().unwrap().path();
    let intact = fs::read(&path).unwrap();
    let mut flipped = intact.clone();
    flipped[intact.len() - 3] ^= 1;
    for damaged in [&flipped[..], &intact[..intact.len() / 2], b""] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(project.check(&["--trust"]), UNKNOWN);
        assert_eq!(fs::read(&path).unwrap(), intact);
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_named() {
    let project = project();
    // Unlike permissions, a file in the way stops even the superuser.
    project.write("../home/cache/tfsense", "");
    let run = project.run(&["check", "--trust", "--format", "json"]);
    assert_eq!(run.findings(), UNKNOWN);
    assert!(run.stderr.contains("Cannot write to the cache in"), "{}", run.stderr);
}

#[test]
fn servers_share_one_cache() {
    let project = project();
    let clients = [(); 3].map(|()| editor(&project, "code-server", json!({ "trusted": true })));
    for mut client in clients {
        client.expect_rules("main.tf", &["unknown-attribute"]);
        assert!(!client.has_received("window/showMessage"));
    }
    assert_eq!(fs::read_dir(project.cache().join("providers")).unwrap().count(), 1);
    assert_eq!(project.check(&[]), UNKNOWN);
}
