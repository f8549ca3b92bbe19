#!/usr/bin/env python3
"""Installs what build.py made as users would, outside the checkout, and checks a file with each."""

import contextlib
import functools
import hashlib
import http.server
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import zipfile
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from common import (
    ARCHIVE,
    NAME,
    OTHER_LICENCES,
    OWN_LICENCES,
    PROCESSOR,
    PROGRAM,
    REPOSITORY,
    SYSTEM,
    VERSION,
    path_with,
    python_tools,
    run,
)

# Only the provider data inside the program knows that this is wrong.
FAULTY = 'resource "google_service_account" "a" {\n  account_id   = "builder"\n  display_nmae = "a"\n}\n'
RULE = "unknown-attribute"

Values = Mapping[str, str | Path]


def archive(options: Namespace, scratch: Path) -> None:
    shutil.unpack_archive(verified(options.folder / ARCHIVE), scratch)
    expect_licences((scratch / NAME).iterdir())
    expect_finding(scratch / NAME / PROGRAM)


def wheel(options: Namespace, scratch: Path) -> None:
    package, tools = the_wheel(options), python_tools()
    with zipfile.ZipFile(package) as content:
        expect_licences(content.namelist())
    env: dict[str, str | Path] = {f"PIPX_{name}": scratch / name for name in ["HOME", "BIN_DIR", "MAN_DIR"]}
    env |= {"UV_CACHE_DIR": scratch / "uv", "UV_PYTHON": sys.executable, "PATH": path_with(tools)}
    run("pipx", "install", "--quiet", package, env=env)
    expect_finding(scratch / "BIN_DIR" / PROGRAM)
    expect_finding("uvx", "--offline", "--from", package, "tfsense", env=env)


def vsix(options: Namespace, scratch: Path) -> None:
    package = verified(options.folder / f"{NAME}.vsix")
    with zipfile.ZipFile(package) as content:
        expect_licences(name for name in content.namelist() if "/licences/tfsense/" in name)
        assert f'TargetPlatform="{sys.platform}-{PROCESSOR}"' in content.read("extension.vsixmanifest").decode()
        assert json.loads(content.read("extension/package.json"))["version"] == VERSION
        entry = content.getinfo(f"extension/dist/bin/{PROGRAM}")
        program = Path(content.extract(entry, scratch))
    # VS Code gives a file the permissions that it has in the package.
    program.chmod(entry.external_attr >> 16 & 0o777)
    expect_finding(program)

    if options.editor:
        folders = ["--user-data-dir", scratch / "data", "--extensions-dir", scratch / "extensions"]
        # code-server needs the Node that lies beside it.
        env = {"PATH": path_with(options.editor.parent), "XDG_CONFIG_HOME": scratch, "EXTENSIONS_GALLERY": "{}"}
        run(options.editor, *folders, "--install-extension", package, env=env)
        [installed] = scratch.glob(f"extensions/*/dist/bin/{PROGRAM}")
        expect_finding(installed)


def pre_commit(options: Namespace, scratch: Path) -> None:
    """The hook of docs/install.md, which installs the wheel by itself."""
    manual = (REPOSITORY / "docs/install.md").read_text("utf-8")
    [config] = re.findall(r"^repos:\n[^`]+", manual, re.MULTILINE)
    config = config.replace("/full/path/to/the/wheel.whl", json.dumps(str(the_wheel(options))))
    Path(".pre-commit-config.yaml").write_text(config, "utf-8")
    run("git", "init", "--quiet")
    run("git", "add", ".")
    result = captured(python_tools() / "pre-commit", "run", env={"PRE_COMMIT_HOME": scratch / "cache"})
    assert result.returncode == 1 and RULE in result.stdout, result.stdout


def cargo(options: Namespace, scratch: Path) -> None:
    """This installs the last commit, without uncommitted changes."""
    commit = run("git", "-C", REPOSITORY, "rev-parse", "HEAD", stdout=subprocess.PIPE).stdout.strip()
    source = ["--git", REPOSITORY.as_uri(), "--rev", commit]
    # The checkout's target folder would be quicker, but Cargo would take its old crates for this commit's.
    run("cargo", "install", "--locked", "--profile", options.profile, "--root", scratch, *source, "tfsense")
    expect_finding(scratch / "bin" / PROGRAM)


def action(options: Namespace, scratch: Path) -> None:
    release = scratch / f"server/owner/name/releases/download/v{VERSION}"
    release.mkdir(parents=True)
    for name in [ARCHIVE, f"{ARCHIVE}.sha256"]:
        shutil.copy(options.folder / name, release)
    odd = "-a b;$(touch ran)`touch ran`"
    Path(odd).mkdir()
    Path(odd, "main.tf").write_text(FAULTY)
    Path("clean").mkdir()
    Path("clean/main.tf").write_text('output "a" {\n  value = 1\n}\n')

    def expect(code: int, text: str, context: Values | None = None, **inputs: str | Path) -> None:
        result = run_action(scratch, context or {}, inputs)
        assert result.returncode == code and text in result.stdout, (inputs, result)

    expect(1, "::error file=main.tf,line=3,", packages=release)
    expect_finding(Path((scratch / "path").read_text().splitlines()[-1], PROGRAM))
    expect(0, "", packages=release, paths="clean")
    expect(1, f"::error file={odd}/main.tf,", packages=release, paths=f"clean\r\n\r\n{odd}\r\n")
    expect(1, f'"rule":"{RULE}"', packages=release, format="json", options="--deny-warnings\n")
    expect(2, "", packages=release, options="$(touch ran)", format="`touch ran`")
    assert not Path("ran").exists()
    expect(2, "`packages`")
    with serving(scratch / "server") as url:
        context = {"github.server_url": url, "github.action_repository": "owner/name"}
        expect(1, "::error file=main.tf,", context)
        expect(2, "Cannot get", context | {"github.action_repository": "owner/other"})
    with open(release / ARCHIVE, "ab") as damaged:
        damaged.write(b"\0")
    expect(2, "checksum", packages=release)


def run_action(scratch: Path, context: Values, inputs: Values) -> subprocess.CompletedProcess[str]:
    """Runs the one step of action.yml as a runner would."""
    text = (REPOSITORY / "action.yml").read_text("utf-8")
    [command] = re.findall(r"^ +run: (.+)$", text, re.MULTILINE)
    assert "${{" not in command, "An input must reach the shell as a variable."
    defaults = re.findall(r'^  (\w+):\n    description: .+\n    default: "(.*)"$', text, re.MULTILINE)
    context = {**context, **{f"inputs.{name}": value for name, value in [*defaults, *inputs.items()]}}
    env = {name: context.get(key, "") for name, key in re.findall(r"(\w+): \$\{\{ (\S+) \}\}", text)}
    env |= {"GITHUB_ACTION_PATH": REPOSITORY, "GITHUB_PATH": scratch / "path", "RUNNER_TEMP": scratch}
    env |= {"RUNNER_OS": SYSTEM.title(), "RUNNER_ARCH": PROCESSOR.upper(), "no_proxy": "127.0.0.1"}
    return captured("bash", "-e", "-c", command, env=env)


def captured(program: str | Path, *arguments: str, env: Values) -> subprocess.CompletedProcess[str]:
    return run(program, *arguments, env=env, check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


@contextlib.contextmanager
def serving(folder: Path) -> Iterator[str]:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def the_wheel(options: Namespace) -> Path:
    [package] = options.folder.glob("*.whl")
    return verified(package)


def verified(package: Path) -> Path:
    line = f"{hashlib.sha256(package.read_bytes()).hexdigest()}  {package.name}\n"
    assert Path(f"{package}.sha256").read_text() == line, package
    return package


def expect_licences(files: Iterable[str | Path]) -> None:
    missing = {*OWN_LICENCES, OTHER_LICENCES} - {os.path.basename(file) for file in files}
    assert not missing, missing


def expect_finding(program: str | Path, *arguments: str | Path, env: Values | None = None) -> None:
    result = run(program, *arguments, "check", "--format=json", "main.tf", env=env, check=False, stdout=subprocess.PIPE)
    found = [(it["line"], it["rule"]) for it in json.loads(result.stdout)["diagnostics"]]
    assert (result.returncode, found) == (1, [(3, RULE)]), result


def absolute(path: str) -> Path:
    return Path(path).absolute()


def main() -> None:
    ways = {way.__name__.replace("_", "-"): way for way in [archive, wheel, vsix, pre_commit, action, cargo]}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=absolute, help="where the packages are")
    parser.add_argument("--only", nargs="+", choices=ways, default=list(ways))
    parser.add_argument("--profile", default="release", help="the profile for `cargo install`")
    parser.add_argument("--editor", type=absolute, help="a code-server to install the .vsix, besides unpacking it")
    options = parser.parse_args()
    for name in options.only:
        # Git's files are read-only, which keeps Windows from deleting them.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            project = Path(scratch, "project")
            project.mkdir()
            (project / "main.tf").write_text(FAULTY)
            with contextlib.chdir(project):
                ways[name](options, Path(scratch))
        print(f"{name}: works", flush=True)


if __name__ == "__main__":
    main()
