//! Which files a walk leaves out.

use crate::support::Project;

/// The files that `fmt` finds from `folder`, of those that are named.
fn found(fixture: &str, names: &str, folder: &str) -> String {
    let project = Project::new(fixture);
    names.split(' ').for_each(|name| project.write(name, "a=1\n"));
    let listed = project.run(&["fmt", "--check", folder]).stdout;
    listed.lines().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_nearest_pattern_decides_and_dot_ignore_wins() {
    let fixture = "--- .git/info/exclude\na.tf\nb.tf\n--- .gitignore\n\u{feff}!b.tf\r\n[\r\nc.tf\r\nd.tf\r\n/e.tf\r\ngen/\r\n--- .ignore\nf.tf\n--- m/.gitignore\n!d.tf\n!f.tf\n";
    let names = "m/a.tf m/b.tf m/c.tf m/d.tf m/e.tf m/f.tf m/gen/g.tf m/.hidden/h.tf e.tf";
    for folder in [".", "m"] {
        assert_eq!(found(fixture, names, folder), "m/b.tf m/d.tf m/e.tf");
    }
    assert_eq!(found(fixture, names, "m/gen"), "m/gen/g.tf");
}

#[test]
fn a_gitignore_does_not_reach_into_another_repository() {
    let fixture = "--- .git/HEAD\n--- .gitignore\na.tf\n--- inner/.git/HEAD\n";
    for folder in [".", "inner"] {
        assert_eq!(found(fixture, "a.tf inner/a.tf", folder), "inner/a.tf");
    }
}

#[test]
fn a_worktree_has_the_exclusions_of_its_repository() {
    let fixture = "--- one/.git/info/exclude\na.tf\n--- one/.git/worktrees/two/commondir\n../..\n--- two/.git\ngitdir: ../one/.git/worktrees/two\n";
    assert_eq!(found(fixture, "two/a.tf two/b.tf", "two"), "two/b.tf");
}
