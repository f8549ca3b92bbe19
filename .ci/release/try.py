#!/usr/bin/env python3
"""Installs what build.py made as users would, outside the checkout, and checks a file with each."""

import argparse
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
CAPTURE = {"check": False, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


def archive(options, scratch):
    shutil.unpack_archive(verified(options.folder / ARCHIVE), scratch)
    expect_licences((scratch / NAME).iterdir())
    expect_finding(scratch / NAME / PROGRAM)


def wheel(options, scratch):
    package, tools = the_wheel(options), python_tools()
    with zipfile.ZipFile(package) as content:
        expect_licences(content.namelist())
    env = {f"PIPX_{name}": scratch / name for name in ["HOME", "BIN_DIR", "MAN_DIR"]}
    env |= {"UV_CACHE_DIR": scratch / "uv", "UV_PYTHON": sys.executable, "PATH": path_with(tools)}
    run("pipx", "install", "--quiet", package, env=env)
    expect_finding(scratch / "BIN_DIR" / PROGRAM)
    expect_finding("uvx", "--offline", "--from", package, "tfsense", env=env)


def vsix(options, scratch):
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


def pre_commit(options, scratch):
    """The hook of docs/install.md, which installs the wheel by itself."""
    hook = {"id": "tfsense-check", "name": "tfsense check", "entry": "tfsense check", "language": "python"}
    hook |= {"additional_dependencies": [str(the_wheel(options))], "pass_filenames": False, "always_run": True}
    Path(".pre-commit-config.yaml").write_text(json.dumps({"repos": [{"repo": "local", "hooks": [hook]}]}))
    run("git", "init", "--quiet")
    run("git", "add", ".")
    result = run(python_tools() / "pre-commit", "run", env={"PRE_COMMIT_HOME": scratch / "cache"}, **CAPTURE)
    assert result.returncode == 1 and RULE in result.stdout, result.stdout


def cargo(options, scratch):
    """This installs the last commit, without uncommitted changes."""
    commit = run("git", "-C", REPOSITORY, "rev-parse", "HEAD", stdout=subprocess.PIPE).stdout.strip()
    source = ["--git", REPOSITORY.as_uri(), "--rev", commit]
    # The checkout's folder has the dependencies compiled already.
    env = {"CARGO_TARGET_DIR": REPOSITORY / os.environ.get("CARGO_TARGET_DIR", "target")}
    run("cargo", "install", "--locked", "--profile", options.profile, "--root", scratch, *source, "tfsense", env=env)
    expect_finding(scratch / "bin" / PROGRAM)


def action(options, scratch):
    release = scratch / f"server/owner/name/releases/download/v{VERSION}"
    release.mkdir(parents=True)
    for name in [ARCHIVE, f"{ARCHIVE}.sha256"]:
        shutil.copy(options.folder / name, release)
    odd = "-a b;$(touch ran)`touch ran`"
    Path(odd).mkdir()
    Path(odd, "main.tf").write_text(FAULTY)
    Path("clean").mkdir()
    Path("clean/main.tf").write_text('output "a" {\n  value = 1\n}\n')

    def expect(code, text, context=None, **inputs):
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


def run_action(scratch, context, inputs):
    """Runs the one step of action.yml as a runner would."""
    text = (REPOSITORY / "action.yml").read_text("utf-8")
    [command] = re.findall(r"^ +run: (.+)$", text, re.MULTILINE)
    assert "${{" not in command, "An input must reach the shell as a variable."
    defaults = re.findall(r'^  (\w+):\n    description: .+\n    default: "(.*)"$', text, re.MULTILINE)
    context = context | {f"inputs.{name}": value for name, value in (dict(defaults) | inputs).items()}
    env = {name: context.get(key, "") for name, key in re.findall(r"(\w+): \$\{\{ (\S+) \}\}", text)}
    env |= {"GITHUB_ACTION_PATH": REPOSITORY, "GITHUB_PATH": scratch / "path", "RUNNER_TEMP": scratch}
    env |= {"RUNNER_OS": SYSTEM.title(), "RUNNER_ARCH": PROCESSOR.upper(), "no_proxy": "127.0.0.1"}
    return run("bash", "-e", "-c", command, env=env, **CAPTURE)


@contextlib.contextmanager
def serving(folder):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def the_wheel(options):
    [package] = options.folder.glob("*.whl")
    return verified(package)


def verified(package):
    line = f"{hashlib.sha256(package.read_bytes()).hexdigest()}  {package.name}\n"
    assert Path(f"{package}.sha256").read_text() == line, package
    return package


def expect_licences(files):
    missing = {*OWN_LICENCES, OTHER_LICENCES} - {os.path.basename(file) for file in files}
    assert not missing, missing


def expect_finding(*command, env=None):
    result = run(*command, "check", "--format", "json", "main.tf", env=env, check=False, stdout=subprocess.PIPE)
    found = [(it["line"], it["rule"]) for it in json.loads(result.stdout)["diagnostics"]]
    assert (result.returncode, found) == (1, [(3, RULE)]), result


def absolute(path):
    return Path(path).absolute()


def main():
    ways = {way.__name__.replace("_", "-"): way for way in [archive, wheel, vsix, pre_commit, action, cargo]}
    parser = argparse.ArgumentParser(description=__doc__)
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
