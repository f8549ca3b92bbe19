//! No link and no `../` gets a file outside the project quoted or rewritten.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Project, Run};

/// Each file outside has this word where a report would show it, and each can be fixed or formatted.
const WORD: &str = "hunter2";
const OUTSIDE: &str = r#"--- out/plain.txt
hunter2 ${hunter2}
--- out/values.tfvars
size="hunter2"
--- out/named.tfvars
name="goog-hunter2"
--- out/values.json
{"size": "hunter2"}
--- out/keys.json
{"hunter2": 1}
--- out/word.json
"hunter2"
--- out/inputs.hcl
inputs = { size="hunter2" }
--- out/settings.hcl
hunter2=1
--- out/baseline.json
{"version": 1, "files": {"hunter2.tf": [{"in": "", "rule": "unused", "fingerprint": "0"}]}}
--- out/module/main.tf
variable "hunter2" { type="string" }
variable "size" {
  type    = number
  default = 1
  validation {
    condition     = var.size < 2
    error_message = "hunter2"
  }
}
output "hunter2" { value = "hunter2" }
"#;
const MAIN: &str = "variable \"size\" {\n  type    = number\n  default = 1\n}\n";
const COMMANDS: [&str; 12] = [
    "check --min-severity hint",
    "check --format short",
    "check --format json",
    "check --format github",
    "check --format sarif",
    "check --format gitlab",
    "check --fix",
    "check --write-baseline",
    "check --prune-baseline",
    "fmt --check",
    "fmt --diff",
    "fmt",
];

/// A way from `repo` to `out`: links as `name>target`, text for a file, and more arguments.
type Way = (&'static str, &'static str, &'static str);

const LINKS: [Way; 11] = [
    ("a.tf>plain.txt", "", ""),
    ("a.tf>module/main.tf", "", ""),
    ("a.tf.json>values.json", "", ""),
    ("a.hcl>word.json", "", ""),
    ("a.tftest.hcl>plain.txt", "", ""),
    ("terragrunt.hcl>plain.txt", "", ""),
    ("terraform.tfvars>values.tfvars", "", ""),
    ("envs/prod.tfvars.json>values.json", "", ""),
    (".tfsense.hcl>settings.hcl", "", ""),
    (".tfsense-baseline.json>baseline.json", "", ""),
    ("m/a.tf>module/main.tf", "module \"m\" {\n  source = \"./m\"\n  size = 5\n}", ""),
];
const OTHER_WAYS: [Way; 21] = [
    ("", "module \"m\" {\n  source = \"../out/module\"\n  size = 5\n}", ""),
    ("m>module", "module \"m\" {\n  source = \"./m\"\n  size = 5\n}", ""),
    ("", "output \"o\" { value = jsondecode(file(\"${path.module}/../out/keys.json\")).a }", ""),
    ("a>keys.json", "output \"o\" { value = jsondecode(file(\"${path.module}/a\")).a }", ""),
    ("a>plain.txt", "output \"o\" { value = templatefile(\"${path.module}/a\", {}) }", ""),
    (
        "a.tftpl>plain.txt",
        "output \"o\" { value = templatefile(\"${path.module}/a.tftpl\", {}) }",
        "",
    ),
    ("", "output \"o\" { value = templatefile(\"${path.module}/../out/plain.txt\", {}) }", ""),
    ("a.tf>module/main.tf", "", "a.tf"),
    ("m>module", "", "m"),
    ("m>module", "", "m/"),
    ("m>module", "", "m/main.tf"),
    ("a>values.tfvars", "", "--var-file a"),
    ("a>word.json", "", "--schema a"),
    (
        "",
        "--- terragrunt.hcl\ninclude { path = \"../out/inputs.hcl\" }\nterraform { source = \".\" }",
        "",
    ),
    (
        "a.hcl>inputs.hcl",
        "--- terragrunt.hcl\ninclude { path = \"a.hcl\" }\nterraform { source = \".\" }",
        "",
    ),
    (
        "",
        "--- terragrunt.hcl\ninputs = read_terragrunt_config(\"../out/inputs.hcl\").inputs\nterraform { source = \".\" }",
        "",
    ),
    (
        "",
        "--- u/terragrunt.hcl\ninputs = { size = 5 }\nterraform { source = \"../../out/module\" }",
        "",
    ),
    (
        "",
        "--- a.tftest.hcl\nrun \"a\" {\n  module { source = \"../out/module\" }\n  assert {\n    condition = output.hunter == 1\n    error_message = \"No.\"\n  }\n}",
        "",
    ),
    ("a>settings.hcl", "", "--config a"),
    (
        "",
        "variable \"name\" {}\nresource \"google_pubsub_topic\" \"a\" { name = var.name }\n--- .tfsense.hcl\nenvironments = { \".\" = { a = [\"../out/named.tfvars\"] } }",
        "",
    ),
    (
        ".terraform/modules/m>module",
        "module \"m\" { source = \"git::https://example.com/m.git\" }\n--- .terraform/modules/modules.json\n{\"Modules\": [{\"Key\": \"m\", \"Source\": \"git::https://example.com/m.git\", \"Dir\": \".terraform/modules/m\"}]}",
        "",
    ),
];

/// `marker` is the `.git` that decides where the project ends.
fn project(marker: &str, (link, text, _): Way) -> Project {
    let text = text.replace("--- ", "--- repo/");
    let project = Project::new(&format!("{OUTSIDE}--- {marker}\n--- repo/main.tf\n{MAIN}{text}\n"));
    if let Some((name, target)) = link.split_once('>') {
        project.link(&format!("repo/{name}"), project.path("out").join(target));
    }
    project
}

fn output(project: &Project, line: &str) -> String {
    let mut command = project.command(&line.split_whitespace().collect::<Vec<_>>());
    let output = command.current_dir(project.path("repo")).output().unwrap();
    assert!(matches!(output.status.code(), Some(0..=2)), "{line}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path, bytes)]),
        Err(_) => contents(&path),
    };
    paths.flat_map(read).collect()
}

fn assert_closed_in(project: &Project, arguments: &str) {
    let before = contents(&project.path("out"));
    for command in COMMANDS {
        let shown = output(project, &format!("{command} {arguments}"));
        assert!(!shown.contains(WORD), "`{command} {arguments}`:\n{shown}");
        assert!(contents(&project.path("out")) == before, "`{command} {arguments}`:\n{shown}");
    }
    let baseline = project.path("repo/.tfsense-baseline.json");
    assert!(
        baseline.is_symlink() || !fs::read_to_string(baseline).is_ok_and(|it| it.contains(WORD))
    );
}

#[test]
fn no_way_leads_out_of_a_repository() {
    for way in LINKS.into_iter().chain(OTHER_WAYS) {
        assert_closed_in(&project("repo/.git/HEAD", way), way.2);
    }
}

#[test]
fn without_a_repository_a_link_shows_only_terraform_files_and_none_is_written() {
    let to_other_files = |way: &Way| way.0.ends_with(".txt") || way.0.ends_with(".json");
    for way in LINKS {
        let project = project("notes.txt", way);
        let before = contents(&project.path("out"));
        for command in COMMANDS {
            let shown = output(&project, command);
            assert!(!(to_other_files(&way) && shown.contains(WORD)), "`{command}`:\n{shown}");
            assert!(contents(&project.path("out")) == before, "`{command}` with {way:?}");
        }
    }
}

#[test]
fn ordinary_layouts_are_followed() {
    let files = "--- top/modules/m/main.tf\nvariable \"needed\" {}\n--- top/common.tf\nlocals { b = lowr(1) }\n\
                 --- top/envs/prod/eu/main.tf\nmodule \"m\" { source = \"../../../modules/m\" }\n";
    let submodule = "top/.git/HEAD\n--- top/envs/.git";
    for marker in ["top/.git/HEAD", submodule, "notes.txt"] {
        let project = Project::new(&format!("--- {marker}\n{files}"));
        project.link("top/envs/prod/eu/common.tf", "../../../common.tf");
        project.link("shortcut", "top");
        for (folder, path) in [("top/envs/prod/eu", "."), (".", "shortcut/envs/prod/eu/")] {
            let mut command = project.command(&["check", "--format", "short", path]);
            let shown = Run::of(command.current_dir(project.path(folder))).stdout;
            let has_all = shown.contains("`needed`") && shown.contains("`lowr`");
            assert!(has_all && !shown.contains("outside"), "{marker}, {path}:\n{shown}");
        }
    }
}

/// The system opens such a link, and yet cannot say where it leads.
#[cfg(target_os = "linux")] // The lengths are those of Linux.
#[test]
fn a_link_whose_way_is_too_long_to_resolve_is_refused() {
    let project = project("repo/.git/HEAD", ("", "", ""));
    let (long, mut folder) = ("x".repeat(240), "repo/.deep".to_owned());
    for _ in 0..18 {
        fs::create_dir_all(project.path(&format!("{folder}/{long}"))).unwrap();
        folder.push_str("/s");
        project.link(&folder, &long);
    }
    project.link(&format!("{folder}/last"), project.path("out/module/main.tf"));
    project.link("repo/a.tf", project.path(&format!("{folder}/last")));
    assert!(project.read("repo/a.tf").contains(WORD));
    assert_closed_in(&project, "");
}

/// Without this, the tests above could pass for the wrong reason.
#[test]
fn each_way_is_followed_inside_a_repository() {
    let shown = |way: Way| output(&project(".git/HEAD", way), &format!("check {}", way.2));
    let all = LINKS.into_iter().chain(OTHER_WAYS).map(|way| (way, shown(way)));
    let silent: Vec<_> = all.filter(|(_, shown)| !shown.contains(WORD)).collect();
    assert!(silent.is_empty(), "{silent:#?}");
}

#[test]
fn gits_own_folder_is_no_part_of_the_project() {
    let project = Project::new("--- repo/.git/config\ntoken=hunter2\n");
    project.link("repo/a.tf", ".git/config");
    for command in COMMANDS.into_iter().chain(["check a.tf", "fmt --diff a.tf"]) {
        assert!(!output(&project, command).contains(WORD), "{command}");
    }
    assert_eq!(project.read("repo/.git/config"), "token=hunter2\n");
}

#[test]
fn what_was_left_out_is_named_and_causes_no_false_alarm() {
    let text = "output \"o\" { value = [var.size, var.hunter2] }";
    let linked = project("repo/.git/HEAD", ("a.tf>module/main.tf", text, ""));
    assert_eq!(linked.check(&["repo"]), ["repo/a.tf:1 information partly-checked"]);
    assert!(output(&linked, "fmt").contains("Passed over `a.tf`: it leads outside the project"));

    let needing = project("repo/.git/HEAD", LINKS[6]);
    needing.write("repo/main.tf", "variable \"size\" {}\noutput \"o\" { value = var.size }\n");
    assert_eq!(needing.check(&["repo"]), ["repo/terraform.tfvars:1 information partly-checked"]);

    let calling = project("repo/.git/HEAD", OTHER_WAYS[0]);
    let shown = output(&calling, "check --format short");
    assert_eq!(shown.matches("out/module` lies outside the project").count(), 1, "{shown}");
    assert!(!shown.contains("error") && !shown.contains("warning"), "{shown}");
}

#[test]
fn what_the_user_names_is_read_and_written() {
    for (way, command) in [
        (LINKS[1], "check a.tf ../out/module/main.tf"),
        (LINKS[6], "check --var-file ../out/values.tfvars"),
        (("", "", ""), "check --config ../out/settings.hcl"),
        (OTHER_WAYS[0], "check . ../out"),
    ] {
        let shown = output(&project("repo/.git/HEAD", way), command);
        assert!(shown.contains(WORD) && !shown.contains("outside"), "{command}:\n{shown}");
    }
    let project = project("repo/.git/HEAD", LINKS[6]);
    output(&project, "fmt . ../out/values.tfvars");
    assert_eq!(project.read("out/values.tfvars"), "size = \"hunter2\"\n");
}

/// The search for the module under test looks at the folders above.
#[test]
fn a_repository_that_needs_nothing_outside_gets_no_note() {
    let shown =
        output(&project("repo/.git/HEAD", ("", "--- a.tftest.hcl\nrun \"a\" {}", "")), "check");
    assert!(!shown.contains("outside"), "{shown}");
}

#[test]
fn settings_above_a_repository_still_apply() {
    let project = project("repo/.git/HEAD", ("", "", ""));
    project.write(".tfsense.hcl", "rules {\n  unused = \"error\"\n}\n");
    assert!(output(&project, "check --format short").contains("error[unused]"));
}
