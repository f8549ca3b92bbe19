//! A project that is a Git repository.

use std::ffi::OsStr;
use std::process::Command;

use crate::support::{Project, Run};

/// With all of its files committed on `main`.
pub fn repository(fixture: &str) -> Project {
    let project = Project::new(fixture);
    git(&project, "init --quiet --initial-branch main");
    commit(&project);
    project
}

pub fn commit(project: &Project) {
    git(project, "add --all");
    git(project, "commit --quiet --allow-empty --message change");
}

#[track_caller]
pub fn git(project: &Project, line: &str) -> String {
    let run = Run::of(tool(project, "git").args(line.split(' ')));
    assert_eq!(run.code, 0, "git {line}: {}", run.stderr);
    run.stdout
}

/// A program that sees nothing of the user's own settings.
pub fn tool(project: &Project, program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(&project.root).env_clear().env("HOME", &project.home);
    command.env("PATH", std::env::var_os("PATH").unwrap()).env("GIT_CONFIG_NOSYSTEM", "1");
    command.envs(["GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME", "EMAIL"].map(|it| (it, "test")));
    command
}
