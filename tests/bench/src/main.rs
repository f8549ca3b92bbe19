//! Measures tfsense beside other language servers and `terraform validate`, on Linux.
//! `docs/performance.md` describes the method.

mod background;
mod baseline;
mod checking;
mod client;
mod editing;
mod growth;
mod input;
mod measure;
mod process;
mod race;
mod repository;
mod request_growth;
mod table;
mod wire;

use std::io::{self, Write};
use std::path::{self, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use clap::{Parser, ValueEnum};

use crate::input::Inputs;
use crate::measure::{Fallible, Plan};
use crate::process::Program;
use crate::race::Race;
use crate::repository::Repository;
use crate::table::Table;

/// Measures tfsense beside other language servers, and prints Markdown tables
#[derive(Parser)]
struct Arguments {
    /// Another server, which speaks on standard input and output. May be repeated
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<String>,

    /// The program to measure [default: the one beside this program]
    #[arg(long, value_name = "FILE")]
    tfsense: Option<PathBuf>,

    /// Another build of tfsense, such as the last release, for `baseline`, `growth` and `request-growth`
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// tflint, to run beside `check` in `check-repository`
    #[arg(long, value_name = "FILE")]
    tflint: Option<String>,

    /// A conda prefix with `bin/terraform` and the Google provider in `plugins/`
    #[arg(long, env = "TFSENSE_TOOLS", value_name = "FOLDER")]
    tools: PathBuf,

    /// A large repository, for `open`, `background`, `check-repository` and `baseline`. It is copied, and never changed
    #[arg(long, value_name = "FOLDER")]
    repository: Option<PathBuf>,

    /// The file of that repository to open
    #[arg(long, default_value = "modules/net-vpc/main.tf")]
    file: PathBuf,

    /// Measure only these
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<Work>,

    /// How many samples make a median
    #[arg(long, default_value_t = 21, value_parser = clap::value_parser!(u16).range(1..))]
    samples: u16,

    /// The smaller of the two sizes of `request-growth`
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..))]
    size: u16,

    /// How long to wait for one answer. Sampling also ends after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    limit: u16,

    /// Keep the generated modules here, for profiling and so that later runs start at once
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Work {
    Launch,
    Edit,
    Requests,
    Memory,
    Open,
    Background,
    Check,
    CheckRepository,
    Baseline,
    Growth,
    RequestGrowth,
}

fn main() -> ExitCode {
    run(&Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(arguments: &Arguments) -> Fallible<ExitCode> {
    if !arguments.peers.is_empty() && process::has_network()? {
        return Err(
            "Peers call registries, which would be timed too. Run under `unshare -rn`.".into()
        );
    }
    let wants = |work| arguments.only.is_empty() || arguments.only.contains(&work);
    let needs_repository =
        |work: &Work| matches!(work, Work::Open | Work::Background | Work::CheckRepository);
    if arguments.repository.is_none() && arguments.only.iter().any(needs_repository) {
        return Err("`open`, `background` and `check-repository` need `--repository`.".into());
    }
    if arguments.baseline.is_none() && arguments.only.contains(&Work::Baseline) {
        return Err("`baseline` needs `--baseline`.".into());
    }
    let plan = Plan {
        samples: arguments.samples.into(),
        limit: Duration::from_secs(arguments.limit.into()),
    };
    let scratch = tempfile::Builder::new().prefix("tfsense-bench").tempdir()?;
    let tools = path::absolute(&arguments.tools)?;
    let program = |name: &str, words| Program::new(name, words, &tools, scratch.path());
    let tfsense = match &arguments.tfsense {
        Some(path) => path::absolute(path)?,
        None => env::current_exe()?.with_file_name("tfsense"),
    };
    let tfsense = program("tfsense", vec![tfsense.display().to_string()])?;
    let mut builds = vec![tfsense.clone()];
    if let Some(path) = &arguments.baseline {
        builds.push(program("baseline", vec![path::absolute(path)?.display().to_string()])?);
    }
    let terraform = program("terraform", vec![tools.join("bin/terraform").display().to_string()])?;
    let mut servers = vec![tfsense.with(&["serve"])];
    for peer in &arguments.peers {
        let (name, words) = peer
            .split_once('=')
            .and_then(|(name, command)| Some((name, shlex::split(command)?)))
            .ok_or_else(|| format!("`{peer}` must have the form `NAME=COMMAND`."))?;
        servers.push(program(name, words)?);
    }
    let inputs = Inputs {
        folder: path::absolute(arguments.keep.as_deref().unwrap_or(scratch.path()))?,
        plugins: tools.join("plugins"),
        terraform: terraform.clone(),
    };
    let repository = match &arguments.repository {
        Some(folder)
            if [Work::Open, Work::Background, Work::CheckRepository, Work::Baseline]
                .into_iter()
                .any(wants) =>
        {
            Some(Repository::copy(folder, &arguments.file, scratch.path())?)
        }
        _ => None,
    };

    // First, while this process is too small to count towards the peak memory of its children.
    let growth = wants(Work::Growth).then(|| growth::measure(&builds, &inputs.folder, plan));
    let growth = growth.transpose()?;

    let mut race = Race { table: Table::new(servers.iter().map(|it| &*it.name)), servers, plan };
    if wants(Work::Launch) {
        race.launch(&inputs.module(2_000)?);
    }
    if wants(Work::Edit) {
        race.edit(&inputs.module(2_000)?, &inputs.module(20_000)?);
    }
    if wants(Work::Requests) {
        race.requests(&inputs.module(2_000)?);
    }
    if wants(Work::Memory) {
        race.memory(&inputs.module(2_000)?);
    }
    if let Some(repository) = repository.as_ref().filter(|_| wants(Work::Open)) {
        race.open(repository);
    }
    let mut tables = vec![race.table];
    if let Some(repository) = repository.as_ref().filter(|_| wants(Work::Background)) {
        let server = tfsense.with(&["serve"]);
        tables.push(background::measure(&server, &inputs.module(2_000)?, repository, plan)?);
    }
    if wants(Work::Check) {
        tables.push(checking::modules(&tfsense, &terraform, &inputs, plan)?);
    }
    if let Some(repository) = repository.as_ref().filter(|_| wants(Work::CheckRepository)) {
        let tflint = arguments.tflint.clone().map(|it| program("tflint", vec![it])).transpose()?;
        tables.push(checking::repository(&tfsense, tflint.as_ref(), repository, plan)?);
    }
    if let (Some(builds), true) = (builds.first_chunk(), wants(Work::Baseline)) {
        tables.push(baseline::compare(builds, &inputs.module(2_000)?, repository.as_ref(), plan));
    }
    tables.extend(growth);
    if wants(Work::RequestGrowth) {
        tables.push(request_growth::measure(&builds, &inputs.folder, arguments.size.into(), plan)?);
    }

    let mut output = io::stdout().lock();
    for table in tables.iter().filter(|table| !table.is_empty()) {
        writeln!(output, "{table}")?;
    }
    writeln!(output, "{}", machine()?)?;
    Ok(ExitCode::from(u8::from(tables.iter().any(Table::lacks_own_figure))))
}

fn machine() -> Fallible<String> {
    let processors = fs::read_to_string("/proc/cpuinfo")?;
    let model = processors.lines().find_map(|line| line.strip_prefix("model name\t: "));
    let cores = std::thread::available_parallelism()?;
    let load = fs::read_to_string("/proc/loadavg")?;
    let load = load.split(' ').next().unwrap_or_default();
    Ok(format!("{cores} cores, {}; load average {load}.", model.unwrap_or(env::consts::ARCH)))
}
