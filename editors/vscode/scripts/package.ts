// Builds this platform's .vsix with the server inside: `npm run package [-- OUTPUT.vsix]`.
// The server is compiled from this checkout, unless TFSENSE_BIN names a finished one.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { buildSync } from "esbuild";
import manifest from "../package.json";

const extension = resolve(__dirname, "..");
const repository = resolve(extension, "../..");
/** The package is put together here, as its manifest is not quite the one in the checkout. */
const stage = mkdtempSync(join(tmpdir(), "tfsense-vsix-"));
const dist = join(stage, "dist");
const server = join(dist, "bin", process.platform === "win32" ? "tfsense.exe" : "tfsense");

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
    cpSync(finished, server, { dereference: true });
    // In a release, those of its crates lie beside it.
    addLicences(dirname(finished), "tfsense");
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

/** Adds the server's rules, which the Settings editor and settings.json then offer. */
function addManifest(): void {
  const setting = manifest.contributes.configuration.properties["tfsense.rules"];
  const listing = execFileSync(server, ["explain"], { encoding: "utf8" });
  const rules = [...listing.matchAll(/^(\S+) +(.+)$/gm)].map(
    ([, name = "", summary]) => [name, { ...setting.additionalProperties, markdownDescription: summary }] as const,
  );
  Object.assign(setting, { properties: Object.fromEntries(rules) });
  writeFileSync(join(stage, "package.json"), JSON.stringify(manifest, null, 2));
}

async function main(): Promise<void> {
  for (const file of manifest.files.filter((it) => it !== "dist")) {
    cpSync(join(extension, file), join(stage, file), { recursive: true });
  }
  for (const folder of bundleClient()) addLicences(join(extension, folder), basename(folder));
  addServer();
  addManifest();
  addLicences(repository, "tfsense");

  const target = `${process.platform}-${process.arch}`;
  await createVSIX({
    cwd: stage,
    packagePath: resolve(process.argv[2] ?? join(extension, `tfsense-${target}.vsix`)),
    target,
    dependencies: false,
    allowMissingRepository: true,
    // vsce looks for a single file, and ours are in dist/licences.
    skipLicense: true,
  });
}

void main().finally(() => {
  rmSync(stage, { recursive: true, force: true });
});
