//! What only Windows has: drives, backslashes, names in any letter case, `\\?\`, and locks.

use std::fs::{self, File};
use std::io::Write;
use std::os::windows::fs::{MetadataExt, OpenOptionsExt};
use std::path::Path;

use serde_json::json;

use crate::support::{Client, Project, Run, patiently};

const USE: &str = "output \"a\" {\n  value = var.name\n}\n";
const DECLARATION: &str = "variable \"name\" {}\n";
const MESSY: &str = "locals {\r\na=1\r\n}\r\n";
const FILE_SHARE_READ: u32 = 1;

fn call(source: &str) -> String {
    format!("module \"net\" {{\n  source = {source:?}\n}}\n")
}

#[test]
fn every_spelling_of_a_path_gives_the_same_report() {
    let project = Project::new(&format!("--- My Infra/app/main.tf\n{USE}"));
    let full = project.path("My Infra/app").to_str().unwrap().to_owned();
    let (drive, from_top) = full.split_at(2);
    let spellings = [
        r"My Infra\app",
        r".\My Infra\app\",
        r"My Infra/app\..\app\main.tf",
        r"MY INFRA\App",
        &full,
        from_top,
        &full.replace('\\', "/"),
        &full.to_lowercase(),
        &format!(r"{drive}My Infra\app"),
        &format!(r"\\?\{full}"),
    ];
    let expected = ["My Infra/app/main.tf:2 error undeclared-reference"];
    for spelling in spellings {
        assert_eq!(project.check(&[spelling]), expected, "{spelling}");
    }
    assert_eq!(project.check(&spellings), expected);

    let mut check = project.command(&["check", "--format", "json"]);
    check.current_dir(project.root.to_str().unwrap().to_lowercase());
    assert_eq!(Run::of(&mut check).findings(), expected);
}

#[test]
fn settings_and_ignore_files_are_written_with_slashes() {
    let project = Project::new(&format!(
        "--- a/old/main.tf\n{USE}--- b/old/main.tf\n{USE}--- c/old/main.tf\n{USE}"
    ));
    project.write(".tfsense.hcl", "exclude = [\"a/old/**\"]\r\n");
    project.write(".gitignore", "/b/old\r\n");
    assert_eq!(project.check(&[]), ["c/old/main.tf:2 error undeclared-reference"]);
    for format in ["text", "github", "sarif"] {
        let report = project.run(&["check", "--format", format]).stdout;
        assert!(report.contains("c/old/main.tf"), "{report}");
    }
}

#[test]
fn a_module_is_found_through_backslashes_and_in_any_letter_case() {
    for source in [r".\modules\net", r"./modules\net\", "./Modules/NET"] {
        let project =
            Project::new(&format!("{}--- modules/net/main.tf\n{DECLARATION}", call(source)));
        let mut client = Client::start(&project);
        client.open("main.tf");
        client.expect_rules("main.tf", &["missing-required"]);
        client.open_with("modules/net/main.tf", "");
        client.expect_rules("main.tf", &[]);
    }
}

#[test]
fn an_open_file_is_the_saved_one_however_its_uri_is_spelled() {
    let project = Project::new(&format!("--- App/main.tf\n{USE}--- App/vars.tf\n{DECLARATION}"));
    let saved = project.uri("App/vars.tf");
    let (drive, rest) = saved.strip_prefix("file:///").unwrap().split_once(':').unwrap();
    let as_vs_code = format!("file:///{}%3A{rest}", drive.to_lowercase());
    for uri in [as_vs_code, saved.to_lowercase(), saved.replace("vars", "VARS")] {
        let mut client = Client::start(&project);
        client.open("App/main.tf");
        client.open_with(&uri, DECLARATION);
        client.expect_rules(&uri, &[]);
        client.replace(&uri, "name", "other");
        client.expect_rules("App/main.tf", &["undeclared-reference"]);
    }
}

#[test]
fn other_files_are_named_with_the_editors_drive_letter() {
    let project = Project::new(&format!("{USE}--- vars.tf\n{DECLARATION}"));
    let spell = |name| {
        let uri = project.uri(name);
        let (start, rest) = uri.rsplit_once(':').unwrap();
        format!("{}%3A{rest}", start.to_lowercase())
    };
    let mut client = Client::start_with(&project, json!({ "rootUri": spell("") }));
    client.open_with(&spell("main.tf"), USE);
    let at = client.at(&spell("main.tf"), USE.find("name").unwrap());
    let found = client.request("textDocument/definition", at).to_string();
    assert!(found.contains(&spell("vars.tf")), "{found}");
}

/// Windows puts `\\?\` before a path of over 260 characters.
#[test]
fn long_paths_belong_to_their_project() {
    let deep = ["a-folder-with-a-long-name"; 12].join("/");
    let project = Project::new(&format!(
        "{}--- {deep}/main.tf\n{DECLARATION}output \"a\" {{ value = [var.name, lowr(1)] }}\n",
        call(&format!("./{deep}"))
    ));
    let expected = [
        "main.tf:1 error missing-required".to_owned(),
        format!("{deep}/main.tf:2 error unknown-function"),
    ];
    assert_eq!(project.check(&[]), expected);
    assert_eq!(project.check(&[&deep]), expected[1..]);

    let mut client = Client::start(&project);
    client.open("main.tf");
    client.expect_rules("main.tf", &["missing-required"]);
    client.open_with(&format!("{deep}/main.tf"), "");
    client.expect_rules("main.tf", &[]);

    project.write(&format!("{deep}/main.tf"), MESSY);
    assert_eq!(project.run(&["fmt"]).stdout, format!("{deep}/main.tf\n"));
    assert_eq!(project.read(&format!("{deep}/main.tf")), "locals {\r\n  a = 1\r\n}\r\n");
}

#[test]
fn a_locked_file_is_named_and_causes_no_false_alarm() {
    let project = Project::new(&format!("{USE}--- vars.tf\n{DECLARATION}"));
    let lock = File::options().read(true).share_mode(0).open(project.path("vars.tf")).unwrap();
    let run = project.run(&["check", "--format", "json"]);
    assert_eq!((run.code, run.findings()), (2, vec![]));
    assert!(run.stderr.contains("`vars.tf`: another program has locked it"), "{}", run.stderr);
    drop(lock);
    assert_eq!(project.run(&["check"]).code, 0);
}

#[test]
fn a_file_that_another_program_holds_is_not_written_and_the_rest_are() {
    let project = Project::new(&format!("--- a.tf\n{MESSY}--- b.tf\n{MESSY}"));
    let _held =
        File::options().read(true).share_mode(FILE_SHARE_READ).open(project.path("a.tf")).unwrap();
    let run = project.run(&["fmt"]);
    assert_eq!((run.code, &*run.stdout), (2, "b.tf\n"));
    assert!(run.stderr.starts_with("error: Cannot write `a.tf`: "), "{}", run.stderr);
    assert_eq!(project.read("a.tf"), MESSY);
    assert_eq!(fs::read_dir(&project.root).unwrap().count(), 2);
}

/// Windows refuses to rename a folder while anything below it is open, as a watched folder is.
#[test]
fn the_server_holds_nothing_open_inside_a_repository() {
    const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;

    let fixture =
        format!("{}--- .git/HEAD\n--- modules/net/main.tf\n{DECLARATION}", call("./modules/net"));
    let project = Project::new(&fixture);
    let mut client = Client::start_without_project(&project);
    client.open("main.tf");
    client.expect_rules("main.tf", &["missing-required"]);
    project.write("modules/net/main.tf", "");
    client.expect_rules("main.tf", &[]);
    let mut alone = File::options();
    alone.read(true).share_mode(0).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    patiently(|| alone.open(project.path("modules/net")).map(drop));
    project.rename("modules", "old");
    client.expect_rules("main.tf", &["module-source"]);
}

#[test]
fn a_folder_is_trusted_once_under_all_its_spellings() {
    let project = Project::new("--- App/main.tf\n");
    let full = project.path("App").display().to_string();
    for spelling in [r".\App\", &full.to_lowercase(), &format!(r"\\?\{full}")] {
        assert_eq!(project.run(&["trust", spelling]).code, 0);
    }
    assert_eq!(project.run(&["trust", "--list"]).stdout, format!("{full}\n"));
    assert_eq!(project.run(&["trust", "--revoke", "APP"]).code, 0);
    assert_eq!(project.run(&["trust", "--list"]).stdout, "");
}

#[test]
fn a_project_on_another_drive_is_checked() {
    let project = Project::new(USE);
    // Wine and GitHub's runners keep the checkout on another drive than the temporary folder.
    let elsewhere = env!("CARGO_TARGET_TMPDIR");
    let mut check = project.command(&["check", "--format", "json"]);
    let report = Run::of(check.arg(&project.root).current_dir(elsewhere)).json();
    let file = Path::new(elsewhere).join(report["diagnostics"][0]["file"].as_str().unwrap());
    assert_eq!(dunce::canonicalize(file).unwrap(), project.path("main.tf"));
}

/// The template does not know of such a call, so the fault stays on the call.
#[test]
fn a_template_is_read_in_any_letter_case() {
    let project = Project::new(
        r#"output "a" {
  value = templatefile("${path.module}/SCRIPTS/Run.tftpl", { zone = "a" })
}
--- scripts/run.tftpl
${zone} ${other}
"#,
    );
    assert_eq!(project.check(&[]), ["main.tf:2 error invalid-call"]);
    let mut client = Client::start(&project);
    client.open("main.tf");
    client.expect_rules("main.tf", &["invalid-call"]);
    project.write("scripts/run.tftpl", "${zone}");
    client.expect_rules("main.tf", &[]);
}

#[test]
fn a_terragrunt_unit_finds_its_module_however_the_path_is_spelled() {
    let project = Project::new(&format!(
        "--- .git/HEAD\n--- root.hcl\ninputs = {{ name = \"a\" }}\n--- modules/net/main.tf\n{USE}\
         {DECLARATION}variable \"size\" {{ type = number }}\noutput \"b\" {{ value = var.size }}\n"
    ));
    let full = project.path("modules/net").display().to_string();
    for source in [
        "../../modules//net",
        r"..\..\modules\net",
        "../../MODULES/Net",
        "${get_repo_root()}/modules/net",
        r"${get_terragrunt_dir()}\..\..\modules\net",
        "${get_parent_terragrunt_dir()}//modules/net",
        &full,
        &full.to_lowercase().replace('\\', "/"),
    ] {
        let unit = format!(
            "include \"root\" {{ path = find_in_parent_folders(\"root.hcl\") }}\r\n\
             terraform {{ source = {source:?} }}\r\ninputs = {{ size = \"big\" }}\r\n"
        );
        project.write("live/net/terragrunt.hcl", unit);
        let expected = ["live/net/terragrunt.hcl:3 warning type-mismatch"];
        assert_eq!(project.check(&[]), expected, "{source}");
    }
}

#[test]
fn a_baseline_holds_for_every_spelling_of_a_path() {
    let project = Project::new(&format!("--- .git/HEAD\n--- Infra/app/main.tf\n{USE}"));
    assert_eq!(project.run(&["check", "--write-baseline", r"INFRA\App"]).code, 0);
    let baseline = project.read(".tfsense-baseline.json");
    assert!(baseline.contains("\"Infra/app/main.tf\""), "{baseline}");
    project.write(".tfsense-baseline.json", baseline.replace('\n', "\r\n"));
    for spelling in [".", r"infra\APP\Main.tf", &project.root.to_str().unwrap().to_lowercase()] {
        assert_eq!(project.check(&[spelling]), [""; 0], "{spelling}");
    }
}

#[test]
fn a_hidden_file_stays_hidden_when_it_is_written() {
    const FILE_ATTRIBUTE_HIDDEN: u32 = 2;

    let project = Project::new("");
    let path = project.path("main.tf");
    let mut hidden = File::options();
    hidden.write(true).create_new(true).attributes(FILE_ATTRIBUTE_HIDDEN);
    hidden.open(&path).unwrap().write_all(MESSY.as_bytes()).unwrap();
    let attributes = || path.metadata().unwrap().file_attributes() & FILE_ATTRIBUTE_HIDDEN;
    assert_ne!(attributes(), 0);
    assert_eq!(project.run(&["fmt"]).stdout, "main.tf\n");
    assert_ne!(attributes(), 0);
}

#[test]
fn a_read_only_file_is_not_written() {
    let project = Project::new(MESSY);
    let mut permissions = project.path("main.tf").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(project.path("main.tf"), permissions).unwrap();
    assert_eq!(project.run(&["fmt"]).stderr, "error: Cannot write `main.tf`: it is read-only.\n");
    assert_eq!(project.read("main.tf"), MESSY);
}

#[test]
fn a_diff_and_a_fix_name_their_files_with_slashes() {
    let project = Project::new("--- My App/main.tf\nvariable \"a\" {\n  type = \"string\"\n}\n");
    let diff = project.run(&["fmt", "--diff"]).stdout;
    assert!(diff.starts_with("--- a/My App/main.tf\n+++ b/My App/main.tf\n"), "{diff}");
    let notes = project.run(&["check", "--fix"]).stderr;
    assert!(notes.contains("to `My App/main.tf`."), "{notes}");
}

#[test]
fn no_spelling_leads_out_of_a_repository() {
    let template = |path: &str| {
        format!("output \"a\" {{ value = templatefile(\"${{path.module}}/{path}\", {{}}) }}\n")
    };
    let report = |marker: &str, text: &str| {
        let project = Project::new(&format!(
            "--- {marker}/HEAD\n--- out/main.tf\nvariable \"hunter2\" {{}}\n--- out/a.txt\n${{hunter2}}\n"
        ));
        let out = project.path("out").display().to_string().replace('\\', "/");
        project.write("repo/main.tf", text.replace("FULL", &out));
        let run = project.run(&["check", "REPO"]);
        run.stdout + &run.stderr
    };
    for text in
        [call(r"..\out"), call("../OUT"), call(r"..\REPO\..\out."), template("../OUT/A.txt")]
    {
        assert!(report(".git", &text).contains("hunter2"), "{text}");
        assert!(!report("repo/.git", &text).contains("hunter2"), "{text}");
    }
    for text in [call("./FULL"), template("FULL/a.txt")] {
        assert!(!report("repo/.git", &text).contains("hunter2"), "{text}");
    }

    let project = Project::new("--- .git/config\n${hunter2}\n");
    for path in [".GIT/config", ".git./config"] {
        project.write("main.tf", template(path));
        assert!(!project.run(&["check"]).stdout.contains("hunter2"), "{path}");
    }
}
