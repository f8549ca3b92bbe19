// Real Helix, with the files of editors/helix as its only configuration.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { test, type TestContext } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { eventually } from "./support/poll";
import { extraction } from "./support/refactoring";
import { repository, tool } from "./support/sandbox";
import { completion, definition, diagnostic, FILE, hover, JSON_FILES, type Position, removal, rename } from "./support/scenario";
import { Terminal } from "./support/terminal";

function install(context: TestContext): Terminal {
  const helix = new Terminal(context);
  const { sandbox } = helix;
  sandbox.putServerOnPath();
  cpSync(join(repository, "editors/helix"), join(sandbox.home, ".config/helix"), { recursive: true });
  return helix;
}

/** Helix drops requests until the server is up, and the only sign of that is the first diagnostic in the gutter. */
async function openAt(context: TestContext, { line, column }: Position): Promise<Terminal> {
  const helix = install(context);
  helix.run(tool("hx"), `${FILE}:${line}:${column}`);
  await helix.shows(/●/);
  return helix;
}

test("Helix's health check finds the server for each language", (context) => {
  const { env } = install(context).sandbox;
  for (const language of ["hcl", "tfvars", "terraform-json"]) {
    const report = stripVTControlCharacters(
      execFileSync(tool("hx"), ["--health", language], { env, encoding: "utf8" }),
    );
    assert.match(report, /✓ tfsense/);
    assert.doesNotMatch(report, /terraform-ls/);
    assert.match(report, /Highlight queries: ✓/);
  }
});

test("Helix shows a diagnostic", async (context) => {
  const helix = await openAt(context, diagnostic.at);
  await helix.shows(diagnostic.message);
});

test("Helix lists the closed files that an edit breaks", async (context) => {
  const helix = install(context);
  const statusLine = 'right = ["workspace-diagnostics", "position"]\nworkspace-diagnostics = ["error"]';
  helix.sandbox.write(".config/helix/config.toml", `[editor.statusline]\n${statusLine}\n`);
  removal.prepare(helix.sandbox, helix.sandbox.project);
  helix.run(tool("hx"), `${removal.folder}/${removal.file}`);
  await helix.shows(/●/);
  helix.type("xd");
  await helix.shows(/W +● 3/);
  helix.press("Space", "D");
  helix.type("shared_vpc_host");
  for (const file of Object.keys(removal.broken)) await helix.shows(new RegExp(`ERROR.*${basename(file)}`));
  helix.press("Escape");
  await helix.hides(/ERROR/);
  helix.type("u");
  await helix.hides(/W +● \d/);
});

test("Helix shows a hover", async (context) => {
  const helix = await openAt(context, hover.at);
  helix.press("Space", "k");
  await helix.shows(hover.text);
});

test("Helix goes to the very field in the reference page", async (context) => {
  const helix = await openAt(context, definition.at);
  helix.type("gd");
  const [, line] = await helix.shows(new RegExp(`${definition.page.source}.* (\\d+):\\d+`));
  definition.assertReached(helix.sandbox, Number(line));
});

test("Helix extracts a module", async (context) => {
  const helix = install(context);
  extraction.prepare(helix.sandbox);
  helix.run(tool("hx"), extraction.file);
  await helix.shows(/●/);
  helix.press("Space", "a");
  await helix.shows(new RegExp(extraction.title));
  helix.press("Enter");
  await helix.shows(extraction.result);
  helix.command("write-all");
  await extraction.assertSaved(helix.sandbox);
});

test("Helix accepts a completion as a snippet, in a new file", async (context) => {
  const helix = await openAt(context, diagnostic.at);
  helix.command(`open ${completion.file}`);
  await helix.shows(new RegExp(`NOR +${completion.file}`));
  helix.type(`i${completion.keyword.typed}`);
  // Helix lists no kinds, so it gets those of the protocol's first version.
  await helix.shows(/resource +class/);
  helix.press("Tab", "Enter");
  await helix.shows(completion.keyword.inserted);
  helix.type(completion.typed);
  await helix.shows(completion.label);
  helix.press("Tab");
  await helix.shows(completion.inserted);
  helix.press("Enter");
  helix.type(completion.name);
  await helix.shows(new RegExp(`"${completion.name}"`));
  for (const line of completion.laterStops) {
    helix.press("Tab");
    await helix.shows(new RegExp(`sel +${line}:`));
  }
  helix.type(completion.budget);
  await helix.shows(new RegExp(`fixed = ${completion.budget}`));
  helix.press("Escape");
  await helix.shows(/NOR /);
  helix.command("write");
  await completion.assertSaved(helix.sandbox);
});

test("Helix fills an empty body, with tab stops", async (context) => {
  const helix = install(context);
  helix.sandbox.write("other/main.tf", 'resource "google_compute_resource_po" "a" {\n\n}\n');
  helix.run(tool("hx"), "../other/main.tf:1:37");
  await helix.shows(/●/);
  helix.type("il");
  await helix.shows(/google_compute_resource_policy +class/);
  helix.press("Tab", "Enter");
  await helix.shows(/name = "my-policy"/);
  helix.type("nightly");
  await helix.shows(/_policy" "a" \{.*\n.* name = "nightly"/);
});

test("Helix checks a .tofu file", async (context) => {
  const helix = install(context);
  helix.sandbox.write("other/main.tofu", helix.sandbox.read(FILE));
  helix.run(tool("hx"), `../other/main.tofu:${diagnostic.at.line}:${diagnostic.at.column}`);
  await helix.shows(diagnostic.message);
});

test("Helix gives Terraform's JSON files to tfsense and to the JSON server, and no others", async (context) => {
  const helix = install(context);
  const health = (language: string) =>
    execFileSync(tool("hx"), ["--health", language], { env: helix.sandbox.env, encoding: "utf8" });
  assert.match(health("terraform-json"), /vscode-json-language-server/);
  assert.doesNotMatch(health("json"), /tfsense/);
  helix.run(tool("hx"));
  await helix.shows(/NOR /);
  for (const file of [...JSON_FILES.ours, ...JSON_FILES.others]) {
    helix.command(`open ${file}`);
    await helix.shows(new RegExp(`NOR +${file}`));
    helix.command("set-language");
    await helix.shows(JSON_FILES.ours.includes(file) ? /^terraform-json$/m : /^json$/m);
  }
});

/** Ends with the cursor on the variable. */
async function changeValuesWithoutSaving(helix: Terminal): Promise<void> {
  rename.prepare(helix.sandbox);
  helix.run(tool("hx"), FILE);
  await helix.shows(/●/);
  helix.command(`open ${rename.values}`);
  await helix.shows(/europe-west1"\n.*\}/);
  helix.type("o");
  await helix.shows(/INS /);
  // As a paste, which closes no quotes.
  helix.type(`\x1b[200~${rename.unsaved}\x1b[201~`);
  await helix.shows(/"shop",/);
  helix.press("Escape");
  await helix.shows(/NOR /);
  helix.command(`open ${rename.file}:${rename.at.line}:${rename.at.column}`);
  await helix.shows(/var\.area/);
}

async function startRename(helix: Terminal): Promise<void> {
  helix.press("Space", "r");
  await helix.shows(/rename-to:/);
  helix.press("C-u");
  helix.type(rename.newName);
  helix.press("Enter");
}

async function finishRename(helix: Terminal): Promise<void> {
  await startRename(helix);
  await helix.shows(/var\.location/);
  helix.command("write-all");
  await rename.assertSaved(helix.sandbox);
}

test("Helix renames a variable in a JSON file that has unsaved changes", async (context) => {
  const helix = install(context);
  await changeValuesWithoutSaving(helix);
  await finishRename(helix);
});

test("Helix with a set-up that lacks JSON is told to save before a rename", async (context) => {
  const helix = install(context);
  helix.sandbox.write(
    ".config/helix/languages.toml",
    '[language-server.tfsense]\ncommand = "tfsense"\n[[language]]\nname = "hcl"\nlanguage-servers = ["tfsense"]\n',
  );
  await changeValuesWithoutSaving(helix);
  await startRename(helix);
  await helix.shows(/Save any changes to `terraform.tfvars.json`/);
  helix.command("write-all");
  await eventually(() => {
    assert.match(helix.sandbox.read(rename.values), /shop/);
  });
  await finishRename(helix);
});
