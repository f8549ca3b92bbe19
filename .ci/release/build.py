#!/usr/bin/env python3
"""Builds the wheel, the archive and the .vsix for this machine, each with a checksum.

The program is compiled once, for the wheel, and the other packages hold that same file.
Without --portable, it is what `cargo build --release` makes. Needs Rust, Python 3.11 and Node.js.
"""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from common import (
    ARCHIVE,
    NAME,
    OTHER_LICENCES,
    OWN_LICENCES,
    PROGRAM,
    REPOSITORY,
    SYSTEM,
    path_with,
    python_tools,
    run,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the packages go")
    parser.add_argument("--profile", default="release", help="Cargo's profile")
    parser.add_argument("--portable", action="store_true", help="run on other machines too, as a release must")
    options = parser.parse_args()
    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch, NAME)
        stage.mkdir()
        for name in OWN_LICENCES:
            shutil.copyfile(REPOSITORY / name, stage / name)
        (stage / OTHER_LICENCES).write_text(third_party_licences(), "utf-8", newline="\n")
        packages = [wheel(stage, folder, options), archive(stage, folder), vsix(stage, folder)]

    for package in packages:
        digest = hashlib.sha256(package.read_bytes()).hexdigest()
        Path(f"{package}.sha256").write_text(f"{digest}  {package.name}\n", newline="\n")
        print(f"{package} ({package.stat().st_size / 1e6:.1f} MB)")


def wheel(stage: Path, folder: Path, options: argparse.Namespace) -> Path:
    """Also puts the wheel's program into `stage`."""
    env = {"PATH": path_with(python_tools())}
    flags = ["--locked", "--profile", options.profile, "--out", stage.parent]
    if options.portable and SYSTEM == "linux":
        # Zig links against glibc 2.17, whichever this machine has, and maturin checks the result.
        flags += ["--zig", "--compatibility", "manylinux2014"]
    if options.portable and SYSTEM == "windows":
        # Or the program would need the Visual C++ runtime to be installed.
        env["RUSTFLAGS"] = "-C target-feature=+crt-static"

    # A wheel can take licence files only from beside its pyproject.toml.
    licences = shutil.copytree(stage, REPOSITORY / "server/licences", dirs_exist_ok=True)
    try:
        run("maturin", "build", *flags, cwd=REPOSITORY / "server", env=env)
    finally:
        shutil.rmtree(licences)

    [built] = stage.parent.glob("*.whl")
    with zipfile.ZipFile(built) as content:
        [program] = [name for name in content.namelist() if name.endswith(f"/scripts/{PROGRAM}")]
        (stage / PROGRAM).write_bytes(content.read(program))
    (stage / PROGRAM).chmod(0o755)
    # An earlier one may have another platform in its name.
    for earlier in folder.glob("tfsense-*.whl*"):
        earlier.unlink()
    return Path(shutil.move(built, folder / built.name))


def archive(stage: Path, folder: Path) -> Path:
    def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        return entry

    if SYSTEM == "windows":
        shutil.make_archive(str(folder / NAME), "zip", stage.parent, NAME)
    else:
        with tarfile.open(folder / ARCHIVE, "w:gz", compresslevel=6) as content:
            content.add(stage, NAME, filter=anonymous)
    return folder / ARCHIVE


def vsix(stage: Path, folder: Path) -> Path:
    package = folder / f"{NAME}.vsix"
    env = {"TFSENSE_BIN": stage / PROGRAM}
    run("npm", "run", "package", "--", package, cwd=REPOSITORY / "editors/vscode", env=env)
    return package


def third_party_licences() -> str:
    """Each distinct licence text of the crates in the program, after the crates that have it."""
    texts: dict[str, set[str]] = {}
    for crate in linked_crates():
        folder = Path(crate["manifest_path"]).parent
        # A crate that wraps a C library has that library's licence further down.
        files = sorted(folder.rglob("*") if crate["links"] else folder.iterdir())
        files = [it for it in files if it.is_file() and re.match("(?i)licen[cs]e|copying|copyright|notice", it.name)]
        fallback = f"Under {crate['license']}. See {crate['repository']}."
        for text in [it.read_text("utf-8", "replace").strip() for it in files] or [fallback]:
            texts.setdefault(text, set()).add(f"{crate['name']} {crate['version']} ({crate['license']})")
    sections = ["tfsense holds Rust's standard library (MIT OR Apache-2.0) and the crates below."]
    sections += ["\n".join([*sorted(crates), "", text]) for text, crates in texts.items()]
    return f"\n\n{'=' * 80}\n".join(sections) + "\n"


def linked_crates() -> list[dict[str, Any]]:
    def cargo(*arguments: str) -> str:
        return run("cargo", *arguments, "--locked", cwd=REPOSITORY, stdout=subprocess.PIPE).stdout

    tree = cargo("tree", "-p", "tfsense", "-e", "normal,no-proc-macro", "--prefix", "none")
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", "host-tuple"))
    return [it for it in metadata["packages"] if it["source"] and (it["name"], it["version"]) in linked]


if __name__ == "__main__":
    main()
