"""What building the packages and trying them share."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
import venv
import zlib
from collections.abc import Mapping
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
MANIFEST = tomllib.loads((REPOSITORY / "Cargo.toml").read_text("utf-8"))
VERSION = MANIFEST["workspace"]["package"]["version"]

# As GitHub's runners call themselves, so that the action can name its archive.
SYSTEM = {"linux": "linux", "darwin": "macos", "win32": "windows"}[sys.platform]
PROCESSOR = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}[platform.machine().lower()]

NAME = f"tfsense-{VERSION}-{SYSTEM}-{PROCESSOR}"
ARCHIVE = NAME + (".zip" if SYSTEM == "windows" else ".tar.gz")
PROGRAM = "tfsense.exe" if SYSTEM == "windows" else "tfsense"
OWN_LICENCES = ["LICENSE-APACHE", "LICENSE-MIT", "NOTICE"]
OTHER_LICENCES = "LICENSE-THIRD-PARTY"


def run(
    program: str | Path,
    *arguments: str | Path,
    env: Mapping[str, str | Path] | None = None,
    cwd: Path | None = None,
    check: bool = True,
    stdout: int | None = None,
    stderr: int | None = None,
) -> subprocess.CompletedProcess[str]:
    """`env` adds to the environment. The program is sought on its PATH, also if it is a batch file."""
    whole = {**os.environ, **{name: str(value) for name, value in (env or {}).items()}}
    command = [shutil.which(str(program), path=whole["PATH"]) or program, *arguments]
    # Tools on Windows may write in its own code page.
    return subprocess.run(
        command, env=whole, cwd=cwd, check=check, stdout=stdout, stderr=stderr, encoding="utf-8", errors="replace"
    )


def path_with(folder: Path) -> str:
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def python_tools() -> Path:
    """Installs requirements.txt on first use, and returns the folder of its programs."""
    requirements = Path(__file__).with_name("requirements.txt")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    prefix = cache / "tfsense-ci" / f"python-{zlib.crc32(requirements.read_bytes())}"
    programs = prefix / ("Scripts" if SYSTEM == "windows" else "bin")
    if not (prefix / ".complete").exists():
        venv.create(prefix, clear=True, with_pip=True, symlinks=SYSTEM != "windows")
        run(programs / "python", "-m", "pip", "install", "--quiet", "--requirement", requirements)
        (prefix / ".complete").touch()
    return programs
