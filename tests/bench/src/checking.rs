//! What `tfsense check` takes, against `terraform validate`, tflint, and reading and parsing alone.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

use crate::input::{Document, Inputs, UNUSED, fault, faulty_block};
use crate::measure::{Fallible, Figure, NoFigure, Plan, percentile};
use crate::process::{Finished, Program};
use crate::repository::{COPIES, Repository};
use crate::table::{Table, Unit};

pub(crate) fn modules(
    tfsense: &Program,
    terraform: &Program,
    inputs: &Inputs,
    plan: Plan,
) -> Fallible<Table> {
    let checkers = [tfsense.with(&["check"]), terraform.with(&["validate", "-no-color"])];
    let mut table = Table::new(["`tfsense check`", "`terraform validate`"]);
    for (lines, work) in [(250, "One module, 250 lines"), (2_000, "One module, 2,000 lines")] {
        let module = inputs.module(lines)?;
        eprintln!("check: {lines} lines");
        table.add(
            work,
            Unit::Seconds,
            &checkers.each_ref().map(|it| time_module(it, &module, plan)),
        );
    }
    Ok(table)
}

/// The checker must reject the module with a fault added, and accept it without.
fn time_module(checker: &Program, module: &Document, plan: Plan) -> Figure {
    fs::write(&module.path, module.text.clone() + &faulty_block())?;
    let faulty = checker.run(&module.root, plan.limit);
    fs::write(&module.path, &module.text)?;
    if !faulty?.output.contains(&fault(0)) {
        return Err("did not report the fault".into());
    }
    plan.median(|_| {
        let run = checker.run(&module.root, plan.limit)?;
        if run.code == Some(0) { Ok(run.elapsed) } else { Err("rejected a valid module".into()) }
    })
}

pub(crate) fn repository(
    tfsense: &Program,
    tflint: Option<&Program>,
    repository: &Repository,
    plan: Plan,
) -> Fallible<Table> {
    let mut table = Table::new(["`tfsense check`"]);
    let mut rows = |name: &str, root: &Path, faults| -> Fallible<[Figure; 1]> {
        eprintln!("check: {name}");
        let (files, parsing) = time_parsing(root, plan)?;
        let cost = time_repository(tfsense, root, faults, plan);
        let time = [cost.clone().map(|(time, _)| time)];
        table.add(&format!("{name}, {files} files"), Unit::Seconds, &time);
        table.add(&format!("{name}: CPU in use"), Unit::Cores, &[cost.map(|(_, cores)| cores)]);
        table.add(&format!("{name}: reading and parsing alone"), Unit::Seconds, &[Ok(parsing)]);
        table.add_quotient(&format!("{name} ÷ reading and parsing"), &time, &[Ok(parsing)]);
        Ok(time)
    };
    let whole = rows("The repository", &repository.whole.root, 1)?;
    let copies = rows("Ten copies", &repository.copies.root, COPIES)?;
    if let Some(tflint) = tflint {
        eprintln!("tflint: the repository");
        let time = [time_tflint(tflint, &repository.whole.root, plan)];
        table.add("The repository: `tflint --recursive`", Unit::Seconds, &time);
        table.add_quotient("tflint ÷ tfsense", &time, &whole);
    }
    table.add_quotient("Ten copies ÷ the repository", &copies, &whole);
    Ok(table)
}

/// The median time, and the mean number of cores at work.
fn time_repository(
    tfsense: &Program,
    root: &Path,
    faults: usize,
    plan: Plan,
) -> Result<(f64, f64), NoFigure> {
    let runs = plan.sample(|_| {
        let run = check_repository(tfsense, root, faults, plan)?;
        Ok((run.elapsed, run.cpu))
    })?;
    let (times, cpu): (Vec<Duration>, Vec<Duration>) = runs.into_iter().unzip();
    let cores = cpu.iter().sum::<Duration>().div_duration_f64(times.iter().sum());
    Ok((percentile(times, 50), cores))
}

/// One run, which must report the fault this many times.
pub(crate) fn check_repository(
    tfsense: &Program,
    root: &Path,
    faults: usize,
    plan: Plan,
) -> Result<Finished, NoFigure> {
    let run = tfsense.with(&["check", "--format", "github"]).run(root, plan.limit)?;
    if run.code != Some(1) {
        return Err(NoFigure::Failed(format!("ended with {:?}", run.code)));
    }
    if run.output.lines().filter(|line| line.contains(&fault(0))).count() != faults {
        return Err("did not report each fault once".into());
    }
    Ok(run)
}

fn time_tflint(tflint: &Program, root: &Path, plan: Plan) -> Figure {
    let tflint = tflint.with(&["--recursive", "--format", "compact"]);
    plan.median(|_| {
        let run = tflint.run(root, plan.limit)?;
        let is_right = run.output.contains(UNUSED);
        if is_right { Ok(run.elapsed) } else { Err("did not report the unused variable".into()) }
    })
}

/// The number of files in native syntax, and the time to find, read and parse them on one thread.
fn time_parsing(root: &Path, plan: Plan) -> Fallible<(usize, f64)> {
    let mut files = 0;
    let time = plan.median(|_| {
        let began = Instant::now();
        files = 0;
        for entry in ignore::WalkBuilder::new(root).standard_filters(false).hidden(true).build() {
            let path = entry.map_err(io::Error::other)?.into_path();
            let extension = path.extension().and_then(|it| it.to_str());
            if matches!(extension, Some("tf" | "tofu" | "tfvars" | "hcl")) && path.is_file() {
                drop(black_box(tfsense_syntax::parse(&fs::read_to_string(path)?)));
                files += 1;
            }
        }
        Ok(began.elapsed())
    })?;
    Ok((files, time))
}
