// A new user's machine in a temporary folder: an empty home, the example module, and the programs under test.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { eventually } from "./poll";

export const repository = resolve(import.meta.dirname, "../../..");

/** The path that a variable names, with `inside` appended. */
export function required(variable: string, meaning: string, inside = ""): string {
  const value = process.env[variable];
  assert.ok(value, `Set ${variable} to ${meaning}, or run .ci/editors.`);
  const path = resolve(value, inside);
  assert.ok(existsSync(path), `${path} does not exist. ${variable} must name ${meaning}.`);
  return path;
}

export const serverBinary = (): string => required("TFSENSE_BIN", "the tfsense binary");

export const tool = (name: string): string =>
  required("TFSENSE_TOOLS", "a conda prefix with nvim and helix", `bin/${name}`);

export class Sandbox {
  readonly home = mkdtempSync(join(tmpdir(), "tfsense-"));
  /** The name has to be percent-encoded in a URI, which each editor does in its own way. */
  readonly project = join(this.home, "my módule");
  readonly cache = join(this.home, ".cache");
  readonly env = {
    HOME: this.home,
    XDG_CACHE_HOME: this.cache,
    LANG: "C.UTF-8",
    PATH: [join(this.home, "bin"), process.env.PATH].join(delimiter),
  };

  constructor() {
    cpSync(join(repository, "tests/example"), this.project, { recursive: true });
    mkdirSync(join(this.project, ".git"));
    mkdirSync(join(this.home, "bin"));
  }

  putServerOnPath(): void {
    symlinkSync(serverBinary(), join(this.home, "bin/tfsense"));
  }

  /** `path` is absolute, or relative to the home folder. */
  write(path: string, text: string, mode = 0o644): string {
    const file = resolve(this.home, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode });
    return file;
  }

  /** `path` is absolute, or relative to the project. */
  read(path: string): string {
    return readFileSync(resolve(this.project, path), "utf8");
  }

  /** An editor may still write a log on its way out. */
  remove(): Promise<void> {
    return eventually(() => {
      rmSync(this.home, { recursive: true, force: true });
    });
  }
}
