// Packages extensions with the tools of ours.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { repository, type Sandbox, serverBinary } from "./sandbox";

const EXTENSION = join(repository, "editors/vscode");

export function runExtensionTool(name: string, args: string[], cwd: string): void {
  execFileSync(join(EXTENSION, "node_modules/.bin", name), args, {
    cwd,
    env: { ...process.env, TFSENSE_BIN: serverBinary() },
  });
}

export function packageExtension(sandbox: Sandbox): string {
  const vsix = join(sandbox.home, "tfsense.vsix");
  runExtensionTool("tsx", ["scripts/package.ts", vsix], EXTENSION);
  return vsix;
}
