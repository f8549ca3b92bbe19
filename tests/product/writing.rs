//! What `fmt` and `check --fix` keep of a file, and what they leave when they fail.

use std::fs;

use crate::support::Project;

const COMMANDS: [&[&str]; 2] = [&["fmt"], &["check", "--fix"]];
/// Both commands make the first shorter and the second longer.
const TEXTS: [(&str, &str); 2] = [
    ("variable \"a\" {\n  type = \"string\"\n}\n", "variable \"a\" {\n  type = string\n}\n"),
    ("variable \"a\" {\n  type = \"list\"\n}\n", "variable \"a\" {\n  type = list(string)\n}\n"),
];

fn each_way(test: impl Fn(&Project, &[&str], &str, &str)) {
    for command in COMMANDS {
        TEXTS.iter().for_each(|(old, new)| test(&Project::new(old), command, old, new));
    }
}

#[test]
fn every_name_of_a_file_gets_the_new_text() {
    each_way(|project, command, _, new| {
        fs::create_dir(project.path("twin")).unwrap();
        fs::hard_link(project.path("main.tf"), project.path("twin/main.tf")).unwrap();
        fs::hard_link(project.path("main.tf"), project.path("notes.txt")).unwrap();
        let run = project.run(command);
        assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
        assert_eq!(["main.tf", "twin/main.tf", "notes.txt"].map(|it| project.read(it)), [new; 3]);
    });
}

#[cfg(target_os = "linux")] // These need owners, modes, signals and `ulimit`.
mod linux {
    use std::fs::Permissions;
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, geteuid, kill_process};

    use super::*;
    use crate::support::Run;

    const NOBODY: u32 = 65534;

    fn entries(project: &Project) -> usize {
        project.root.read_dir().unwrap().count()
    }

    /// ACLs and extended attributes belong to the inode, as the rest does.
    #[test]
    fn it_stays_the_same_file() {
        each_way(|project, command, _, new| {
            let path = project.path("main.tf");
            if geteuid().is_root() {
                chown(&path, Some(NOBODY), Some(NOBODY)).unwrap();
            }
            fs::set_permissions(&path, Permissions::from_mode(0o6750)).unwrap();
            let identity =
                || fs::metadata(&path).map(|it| (it.ino(), it.mode(), it.uid(), it.gid()));
            let before = identity().unwrap();
            project.run(command);
            assert_eq!((&*project.read("main.tf"), identity().unwrap()), (new, before));
        });
    }

    #[test]
    fn the_files_own_permissions_decide_and_not_its_folders() {
        each_way(|project, arguments, old, new| {
            let set_mode = |path: &std::path::Path, mode| {
                fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
            };
            // Root may write anything, so another user runs a copy that it can reach.
            let copy = project.home.join("tfsense");
            let copied = Command::new("cp").arg(env!("CARGO_BIN_EXE_tfsense")).arg(&copy).status();
            assert!(copied.unwrap().success());
            set_mode(project.root.parent().unwrap(), 0o755);
            let mut command = Command::new(copy);
            command.args(arguments).current_dir(&project.root).env("HOME", &project.home);
            if geteuid().is_root() {
                command.uid(NOBODY).gid(NOBODY);
            }

            // Only the group may write, which counts neither for the owner nor for a stranger.
            set_mode(&project.root, 0o777);
            set_mode(&project.path("main.tf"), 0o464);
            let run = Run::of(&mut command);
            assert_eq!((run.code, &*project.read("main.tf"), entries(project)), (2, old, 1));
            assert!(run.stderr.contains("`main.tf`: permission denied."), "{}", run.stderr);

            set_mode(&project.root, 0o555);
            set_mode(&project.path("main.tf"), 0o666);
            let run = Run::of(&mut command);
            set_mode(&project.root, 0o755);
            assert_eq!((run.code, &*project.read("main.tf")), (0, new));
        });
    }

    /// The limit of 512 bytes stops the write as a full disk does: in the new part, or in the old.
    #[test]
    fn a_write_that_fails_halfway_is_undone() {
        each_way(|project, arguments, old, new| {
            let size = if new.len() > old.len() { 510 } else { 2000 };
            let old = format!("{old}#{}\n", "x".repeat(size - old.len() - 2));
            project.write("main.tf", &old);
            let mut capped = Command::new("sh");
            capped.args(["-c", "ulimit -f 1; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_tfsense")]);
            capped.env("POSIXLY_CORRECT", "1");
            let run = Run::of(capped.args(arguments).current_dir(&project.root));
            assert_eq!((run.code, project.read("main.tf"), entries(project)), (2, old, 1));
            assert!(run.stderr.contains("`main.tf`: file too large.\n"), "{}", run.stderr);
        });
    }

    #[test]
    fn a_new_baseline_that_does_not_fit_is_not_left_half_written() {
        let fault = |at| format!("output \"a{at}\" {{ value = lowr(1) }}\n");
        let project = Project::new(&String::from_iter((0..40).map(fault)));
        let mut capped = Command::new("sh");
        let script = "ulimit -f 1; exec \"$0\" check --write-baseline";
        capped.args(["-c", script, env!("CARGO_BIN_EXE_tfsense")]).current_dir(&project.root);
        let run = Run::of(&mut capped);
        assert_eq!((run.code, entries(&project)), (2, 1), "{}", run.stderr);
    }

    #[test]
    fn a_signal_ends_the_run_with_each_file_old_or_new() {
        let (old, new) = TEXTS[1];
        // Their names overfill a pipe, so the run cannot end before the signal.
        let names: Vec<_> = (0..400).map(|at| format!("{at:0240}.tf")).collect();
        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            let project = Project::new("");
            names.iter().for_each(|name| project.write(name, old));
            let mut child = project.command(&["fmt"]).stdout(Stdio::piped()).spawn().unwrap();
            let mut output = BufReader::new(child.stdout.take().unwrap());
            output.read_line(&mut String::new()).unwrap();
            kill_process(Pid::from_child(&child), signal).unwrap();
            assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
            assert!(names.iter().all(|name| [old, new].contains(&&*project.read(name))));
            assert_eq!(entries(&project), names.len());
        }
    }
}
