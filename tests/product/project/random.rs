//! Whatever happens to a project, the editor ends up showing what a fresh `check` prints.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fastrand::Rng;
use serde_json::{Value, json};

use super::{pull, pulling_capabilities};
use crate::support::{Client, Project};

const SEEDS: u64 = 4;
const ROUNDS: usize = 25;
const REFRESH: &str = "workspace/diagnostic/refresh";

const CALL: &str = "module \"net\" {\n  source = \"../lib/net\"\n  mode = var.mode\n}\n";
const NETWORK: &str =
    "resource \"google_compute_network\" \"a\" {\n  name = \"a\"\n  routing_mode = var.mode\n}\n";
const MODE: &str = "variable \"mode\" {}\n";
const VALUES: &[&str] =
    &["mode = \"GLOBAL\"\n", "mode = \"WORLD\"\n", "\nmode = \"LOCAL\"\nsize = 1\n"];

/// Each file with the texts that it may have.
const FILES: &[(&str, &[&str])] = &[
    (".gitignore", &["", "prod.tfvars\n", "lib/\n"]),
    (
        ".tfsense.hcl",
        &[
            "",
            "exclude = [\"web/\"]\n",
            "rules {\n  unused = \"warning\"\n  unusd = \"off\"\n}\n",
            "environments = { web = { prod = [\"../app/prod.tfvars\"] } }\n",
        ],
    ),
    (
        "app/main.tf",
        &[CALL, "module \"net\" {\n  source = \"../lib/wrap\"\n  mode = var.mode\n}\n", ""],
    ),
    ("app/variables.tf", &[MODE, "variable \"mode\" { type = list(string) }\n"]),
    ("app/prod.tfvars", VALUES),
    ("app/envs/dev.tfvars", VALUES),
    (
        "web/main.tf",
        &[
            CALL,
            "module \"net\" {\n  source = \"../lib/net\"\n  mode = yamldecode(file(\"${path.module}/data/a.yaml\")).mode\n}\n",
            "module \"net\" {\n  source = \"../spare/net\"\n  mode = \"WORLD\"\n}\n",
        ],
    ),
    ("web/variables.tf", &[MODE, "variable \"mode\" { default = \"ZONAL\" }\n"]),
    ("web/data/a.yaml", &["mode: GLOBAL\n", "mode: WORLD\n"]),
    (
        "lib/net/main.tf",
        &[NETWORK, "output \"mode\" { value = var.mode }\n", "output \"mode\" {\n"],
    ),
    ("lib/net/variables.tf", &[MODE, MODE, "", "variable \"mode\" {}\nvariable \"size\" {}\n"]),
    (
        "lib/wrap/main.tf",
        &["variable \"mode\" {}\nmodule \"net\" {\n  source = \"../net\"\n  mode = var.mode\n}\n"],
    ),
];

const FOLDERS: [&str; 4] = ["app", "web", "lib", "spare"];

/// Each goes whichever way it can.
const MOVES: &[(&str, &str)] = &[
    ("lib", "spare"),
    ("lib/net", "lib/old"),
    ("app/envs", "web/envs"),
    ("app/prod.tfvars", "app/terraform.tfvars"),
    ("lib/net/variables.tf", "lib/wrap/variables.tf"),
    ("web/data", "app/data"),
];

#[test]
fn the_list_equals_a_fresh_check_after_any_edits_moves_and_checkouts() {
    let findings: usize = std::thread::scope(|scope| {
        let runs: Vec<_> = (0..SEEDS).map(|seed| scope.spawn(move || play(seed))).collect();
        runs.into_iter().map(|run| run.join().unwrap()).sum()
    });
    assert!(findings > SEEDS as usize * ROUNDS, "only {findings} findings were compared");
}

/// Gives the number of findings that were compared.
fn play(seed: u64) -> usize {
    let project = Project::new("--- .git/HEAD\n");
    let (mut random, pulls) = (Rng::with_seed(seed), seed % 2 == 1);
    check_out(&project, &mut random);
    let capabilities = if pulls { pulling_capabilities() } else { json!({}) };
    let client = Client::start_with(&project, json!({ "capabilities": capabilities }));
    let mut user = User { client, random, pulls, open: BTreeMap::new() };
    let (mut findings, mut actions) = (0, Vec::new());
    for _ in 0..ROUNDS {
        actions.push(Vec::from_iter((0..user.random.usize(1..4)).map(|_| user.act())));
        let expected = user.fresh_check();
        user.await_list(&expected, &format!("seed {seed} after {actions:?}"));
        findings += expected.len();
    }
    findings
}

/// As Git does, this removes folders and makes them again.
fn check_out(project: &Project, random: &mut Rng) {
    for folder in FOLDERS {
        if project.path(folder).exists() {
            project.remove(folder);
        }
    }
    for (name, texts) in FILES {
        if random.u8(..10) > 0 {
            project.write(name, random.choice(*texts).unwrap());
        }
    }
}

struct User<'a> {
    client: Client<'a>,
    random: Rng,
    pulls: bool,
    /// Each with what was last pulled for it.
    open: BTreeMap<&'static str, Vec<Value>>,
}

impl User<'_> {
    /// Says what it has done.
    fn act(&mut self) -> String {
        let project = self.client.project;
        let (name, texts) = *self.random.choice(FILES).unwrap();
        let text = *self.random.choice(texts).unwrap();
        let open = self.random.choice(self.open.keys().copied());
        match (self.random.u8(..12), open) {
            (0..4, _) if !name.ends_with("ignore") && !name.ends_with("yaml") => {
                if self.open.insert(name, Vec::new()).is_none() {
                    let saved = fs::read_to_string(project.path(name)).unwrap_or_default();
                    self.client.open_with(name, &saved);
                }
                self.client.change(name, json!([{ "text": text }]), text.to_owned());
                self.pull(name);
                format!("edit {name}")
            }
            (action @ 4..7, Some(open)) => {
                if action == 4 {
                    project.write(open, self.client.text(open));
                    self.report(&[open]);
                }
                self.open.remove(open);
                self.client.close(open);
                format!("close {open}")
            }
            (7..9, _) => {
                let (a, b) = *self.random.choice(MOVES).unwrap();
                let (from, to) = if project.path(a).exists() { (a, b) } else { (b, a) };
                let outcome = fs::rename(project.path(from), project.path(to));
                self.report(&[from, to]);
                format!("move {from} to {to}: {outcome:?}")
            }
            (9, _) => {
                check_out(project, &mut self.random);
                self.report(&FOLDERS);
                self.report(&Vec::from_iter(FILES.iter().map(|it| it.0)));
                "check out".to_owned()
            }
            (10, _) => {
                let outcome = fs::remove_file(project.path(name));
                self.report(&[name]);
                format!("remove {name}: {outcome:?}")
            }
            _ => {
                project.write(name, text);
                self.report(&[name]);
                format!("write {name}")
            }
        }
    }

    /// Wine loses changes in folders that were moved or made again, so there the editor reports them.
    fn report(&mut self, names: &[&str]) {
        if cfg!(windows) {
            let change = |name: &&str| json!({ "uri": self.client.project.uri(name), "type": 2 });
            let changes = Vec::from_iter(names.iter().map(change));
            self.client.notify("workspace/didChangeWatchedFiles", json!({ "changes": changes }));
        }
    }

    fn pull(&mut self, name: &'static str) {
        if self.pulls {
            self.open.insert(name, pull(&mut self.client, name));
        }
    }

    /// Of a copy in which the open files are saved, and named in case Git ignores them.
    fn fresh_check(&self) -> Vec<String> {
        let (root, copy) = (&self.client.project.root, Project::new(""));
        for entry in ignore::WalkBuilder::new(root).standard_filters(false).build() {
            let path = entry.unwrap().into_path();
            let target = copy.root.join(path.strip_prefix(root).unwrap());
            let copied = if path.is_dir() {
                fs::create_dir_all(target)
            } else {
                fs::copy(path, target).map(drop)
            };
            copied.unwrap();
        }
        self.open.keys().for_each(|name| copy.write(name, self.client.text(name)));
        let arguments =
            ["check", "--format", "json", "."].into_iter().chain(self.open.keys().copied());
        let report = copy.run(&Vec::from_iter(arguments)).json();
        let is_shown = |it: &&Value| {
            it["severity"] != "hint" || self.open.contains_key(it["file"].as_str().unwrap())
        };
        let describe = |it: &Value| {
            let (file, severity) = (it["file"].as_str().unwrap(), it["severity"].as_str().unwrap());
            format!(
                "{file}:{}:{} {severity} {} {}",
                it["line"], it["column"], it["rule"], it["message"]
            )
        };
        let all = report["diagnostics"].as_array().unwrap().iter();
        let mut list: Vec<_> = all.filter(is_shown).map(describe).collect();
        list.sort();
        list
    }

    fn await_list(&mut self, expected: &[String], what: &str) {
        loop {
            let is_equal = self.client.wait(&format!("{what}: {expected:#?}"), |client| {
                let is_equal = shown(client, &self.open) == expected;
                (is_equal || client.has_received(REFRESH)).then_some(is_equal)
            });
            if is_equal {
                return;
            }
            self.client.next(REFRESH);
            BTreeSet::from_iter(self.open.keys().copied()).into_iter().for_each(|it| self.pull(it));
        }
    }
}

/// What has been pushed and what has been pulled, side by side as editors show them.
fn shown(client: &Client, pulled: &BTreeMap<&str, Vec<Value>>) -> Vec<String> {
    let root = client.project.uri("") + "/";
    let pushed = (client.published.iter())
        .map(|(uri, it)| (uri.strip_prefix(&root).unwrap(), it["diagnostics"].as_array().unwrap()));
    let mut list = Vec::new();
    for (file, diagnostics) in pushed.chain(pulled.iter().map(|(file, it)| (*file, it))) {
        for it in diagnostics {
            let [line, column] =
                ["line", "character"].map(|key| it["range"]["start"][key].as_u64().unwrap() + 1);
            let severity = ["error", "warning", "information", "hint"]
                [it["severity"].as_u64().unwrap() as usize - 1];
            list.push(format!(
                "{file}:{line}:{column} {severity} {} {}",
                it["code"], it["message"]
            ));
        }
    }
    list.sort();
    list
}
