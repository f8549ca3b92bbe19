//! Whatever changes, `--changed-since` reports each finding that a full check has and the base had
//! not, and none that a full check lacks.

use std::collections::BTreeSet;
use std::fs;

use fastrand::Rng;

use crate::repository::{commit, git, repository};
use crate::support::Project;

const SEEDS: u64 = 3;
const ROUNDS: usize = 30;

const CALL: &str = "module \"net\" {\n  source = \"../lib/net\"\n  mode = var.mode\n}\n";
const NETWORK: &str =
    "resource \"google_compute_network\" \"a\" {\n  name = \"a\"\n  routing_mode = var.mode\n}\n";
const MODES: &[&str] = &[
    "variable \"mode\" {}\n",
    "variable \"mode\" { default = \"ZONAL\" }\n",
    "variable \"mode\" { type = list(string) }\n",
    "variable \"mode\" { default = \"NEAR\" }\nvariable \"size\" {}\n",
];
const VALUES: &[&str] =
    &["mode = \"GLOBAL\"\n", "mode = \"WORLD\"\n", "\nmode = \"LOCAL\"\nsize = 1\n"];
const LOCKS: &[&str] = &[
    "provider \"registry.terraform.io/hashicorp/google\" { version = \"4.47.0\" }\n",
    "provider \"registry.terraform.io/hashicorp/google\" { version = \"7.33.0\" }\n",
];

/// Each file with the texts that it may have. `-> path` makes it a link.
const FILES: &[(&str, &[&str])] = &[
    (".gitignore", &["", "*.log\n"]),
    ("lib/.ignore", &["", "wrap/\n"]),
    (
        "web/.tfsense.hcl",
        &[
            "exclude = [\"main.tf\"]\n",
            "rules {\n  unused = \"warning\"\n  unusd = \"off\"\n}\n",
            "environments = { \".\" = { prod = [\"../app/prod.tfvars\"] } }\n",
        ],
    ),
    (
        "app/main.tf",
        &[CALL, "module \"net\" {\n  source = \"../lib/wrap\"\n  mode = var.mode\n}\n", ""],
    ),
    ("app/variables.tf", MODES),
    ("app/prod.tfvars", VALUES),
    ("app/envs/eu/dev.tfvars", VALUES),
    ("app/envs/main.tf", MODES),
    ("app/.terraform.lock.hcl", LOCKS),
    (
        "app/versions.tf",
        &["terraform {\n  required_providers {\n    google = { version = \"~> 4.0\" }\n  }\n}\n"],
    ),
    ("app/tests/a.tftest.hcl", &["run \"a\" {\n  variables { mode = \"GLOBAL\" }\n}\n", "run {"]),
    (
        "web/main.tf",
        &[
            CALL,
            "module \"net\" {\n  source = \"../lib/net\"\n  mode = yamldecode(file(\"${path.module}/../data/a.yaml\")).mode\n}\n",
            "module \"net\" {\n  source = \"../current\"\n  mode = \"WORLD\"\n}\n",
        ],
    ),
    ("web/variables.tf", &["-> ../lib/net/variables.tf", "-> ../app/variables.tf", MODES[0]]),
    ("web/terraform.tfvars", VALUES),
    ("current", &["-> lib/net", "-> lib/wrap"]),
    ("data/a.yaml", &["mode: GLOBAL\n", "mode: WORLD\n"]),
    ("data/start.hcl", &["a = \"${name}\"\n", "a = \"${typo}\"\n", "${name} {\n"]),
    (
        "jobs/main.tf",
        &[
            "output \"a\" { value = templatefile(\"${path.module}/../data/start.hcl\", { name = 1 }) }\n",
        ],
    ),
    ("jobs/old.tf", &["output \"old\" { value = var.nope }\n"]),
    (
        "unit/terragrunt.hcl",
        &[
            "terraform { source = \"../lib/net\" }\ninputs = { mode = \"WORLD\" }\n",
            "terraform { source = \"../lib/wrap\" }\ninputs = { mode = \"GLOBAL\" }\n",
            "include { path = \"../live/root.hcl\" }\nterraform { source = \"../lib/net\" }\n",
        ],
    ),
    ("unit/.terraform.lock.hcl", LOCKS),
    (
        "live/root.hcl",
        &[
            "inputs = { mode = \"NEAR\" }\n",
            "inputs = read_terragrunt_config(\"../data/env.hcl\").locals\n",
            "generate \"a\" {\n  path = \"a.tf\"\n  if_exists = \"skip\"\n  contents = \"variable \\\"mode\\\" {}\"\n}\n",
        ],
    ),
    ("data/env.hcl", &["locals { mode = \"GLOBAL\" }\n", "locals { mode = \"FAR\" }\n"]),
    (
        "live/reader/terragrunt.hcl",
        &[
            "terraform { source = \"../../jobs\" }\ndependency \"a\" { config_path = \"../../unit\" }\ninputs = dependency.a.outputs.mod\n",
        ],
    ),
    (
        "lib/net/main.tf",
        &[
            NETWORK,
            NETWORK,
            "resource \"google_compute_network\" \"a\" {\n  name = \"a\"\n  bgp_best_path_selection_mode = var.mode\n}\n",
            "output \"mode\" {\n",
        ],
    ),
    ("lib/net/variables.tf", MODES),
    (
        "lib/wrap/main.tf",
        &[
            "variable \"mode\" { default = \"FAR\" }\nmodule \"net\" {\n  source = \"../net\"\n  mode = var.mode\n}\n",
        ],
    ),
];

/// Each goes whichever way it can.
const MOVES: &[(&str, &str)] = &[
    ("lib/net", "lib/old"),
    ("app/envs", "web/envs"),
    ("app/prod.tfvars", "app/terraform.tfvars"),
    ("lib/net/variables.tf", "lib/wrap/variables.tf"),
    ("data", "spare"),
];

#[test]
fn every_new_finding_is_reported() {
    let counts: Vec<_> = std::thread::scope(|scope| {
        let runs: Vec<_> = (0..SEEDS).map(|seed| scope.spawn(move || play(seed))).collect();
        runs.into_iter().map(|run| run.join().unwrap()).collect()
    });
    let (new, left_out): (Vec<_>, Vec<_>) = counts.into_iter().unzip();
    let (new, left_out): (usize, usize) = (new.iter().sum(), left_out.iter().sum());
    println!("{new} new findings were reported, and {left_out} old ones left out");
    assert!(new.min(left_out) > SEEDS as usize * ROUNDS / 2, "{new} new, {left_out} left out");
}

/// Gives the number of new findings, and of the old ones that were left out.
fn play(seed: u64) -> (usize, usize) {
    let (project, mut random) = (repository(""), Rng::with_seed(seed));
    let (mut new, mut left_out, mut before) = (0, 0, BTreeSet::new());
    for round in 0..ROUNDS {
        let actions: Vec<_> = match round % 15 {
            0 => FILES.iter().map(|file| write(&project, &mut random, file)).collect(),
            _ => (0..random.usize(1..3)).map(|_| act(&project, &mut random)).collect(),
        };
        if random.bool() {
            git(&project, "add --all");
        }
        let [all, reported] =
            [&[][..], &["--changed-since", "HEAD"]].map(|it| findings(&project, it));
        let missed: Vec<_> = all.difference(&before).filter(|it| !reported.contains(*it)).collect();
        let invented: Vec<_> = reported.difference(&all).collect();
        assert!(
            missed.is_empty() && invented.is_empty(),
            "seed {seed}, round {round}, after {actions:?}: missed {missed:#?}, invented {invented:#?}"
        );
        new += all.difference(&before).count();
        left_out += all.len() - reported.len();
        before = all;
        commit(&project);
    }
    (new, left_out)
}

fn findings(project: &Project, arguments: &[&str]) -> BTreeSet<String> {
    let report = project.run(&[&["check", "--format", "json"], arguments].concat()).json();
    report["diagnostics"].as_array().unwrap().iter().map(ToString::to_string).collect()
}

/// Says what it has done.
fn act(project: &Project, random: &mut Rng) -> String {
    let file = random.choice(FILES).unwrap();
    match random.u8(..10) {
        0 => {
            let (a, b) = *random.choice(MOVES).unwrap();
            let (from, to) = if project.path(a).exists() { (a, b) } else { (b, a) };
            format!("move {from} to {to}: {:?}", fs::rename(project.path(from), project.path(to)))
        }
        1..4 => format!("remove {}: {:?}", file.0, fs::remove_file(project.path(file.0))),
        _ => write(project, random, file),
    }
}

fn write(project: &Project, random: &mut Rng, (name, texts): &(&str, &[&str])) -> String {
    let text = random.choice(*texts).unwrap();
    let _ = fs::remove_file(project.path(name));
    match text.strip_prefix("-> ") {
        Some(target) => project.link(name, target),
        None => project.write(name, text),
    }
    format!("write {name}")
}
