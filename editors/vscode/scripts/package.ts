// Builds this platform's .vsix with the server inside: `npm run package [-- OUTPUT.vsix]`.
// The server is compiled from this checkout, unless TFSENSE_BIN names a finished one.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { buildSync } from "esbuild";

const extension = resolve(__dirname, "..");
const repository = resolve(extension, "../..");
const dist = join(extension, "dist");

/** Returns the folders of the npm packages that went into the bundle. */
function bundleClient(): Set<string> {
  const { metafile } = buildSync({
    absWorkingDir: extension,
    entryPoints: ["src/extension.ts"],
    outdir: dist,
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  return new Set(
    Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
}

function addServer(): void {
  const finished = process.env.TFSENSE_BIN;
  if (finished) {
    cpSync(finished, join(dist, "bin", process.platform === "win32" ? "tfsense.exe" : "tfsense"), {
      dereference: true,
    });
  } else {
    const install = ["install", "--locked", "--no-track", "--path", join(repository, "server"), "--root", dist];
    execFileSync("cargo", install, { stdio: "inherit" });
  }
}

function addLicences(folder: string, name: string): void {
  for (const file of readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file))) {
    cpSync(join(folder, file), join(dist, "licences", name, file), { recursive: true });
  }
}

async function main(): Promise<void> {
  rmSync(dist, { recursive: true, force: true });
  for (const folder of bundleClient()) addLicences(join(extension, folder), basename(folder));
  addServer();
  addLicences(repository, "tfsense");

  const target = `${process.platform}-${process.arch}`;
  await createVSIX({
    cwd: extension,
    packagePath: process.argv[2] ?? join(extension, `tfsense-${target}.vsix`),
    target,
    dependencies: false,
    allowMissingRepository: true,
    // vsce looks for a single file, and ours are in dist/licences.
    skipLicense: true,
  });
}

void main();
