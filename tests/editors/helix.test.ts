// Real Helix, with editors/helix/languages.toml as its only configuration.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { repository, tool } from "./support/sandbox";
import { completion, definition, diagnostic, FILE, hover, type Position } from "./support/scenario";
import { Terminal } from "./support/terminal";

function install(context: TestContext): Terminal {
  const helix = new Terminal(context);
  const { sandbox } = helix;
  sandbox.putServerOnPath();
  sandbox.write(".config/helix/languages.toml", sandbox.read(join(repository, "editors/helix/languages.toml")));
  return helix;
}

/** Helix drops requests until the server is up, and the only sign of that is the first diagnostic in the gutter. */
async function openAt(context: TestContext, { line, column }: Position): Promise<Terminal> {
  const helix = install(context);
  helix.run(tool("hx"), `${FILE}:${line}:${column}`);
  await helix.shows(/●/);
  return helix;
}

test("Helix's health check finds the server for both languages", (context) => {
  const { env } = install(context).sandbox;
  for (const language of ["hcl", "tfvars"]) {
    const report = stripVTControlCharacters(
      execFileSync(tool("hx"), ["--health", language], { env, encoding: "utf8" }),
    );
    assert.match(report, /✓ tfsense/);
    assert.doesNotMatch(report, /terraform-ls/);
  }
});

test("Helix shows a diagnostic", async (context) => {
  const helix = await openAt(context, diagnostic.at);
  await helix.shows(diagnostic.message);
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

test("Helix accepts a completion as a snippet, in a new file", async (context) => {
  const helix = await openAt(context, diagnostic.at);
  helix.command(`open ${completion.file}`);
  await helix.shows(new RegExp(`NOR +${completion.file}`));
  helix.type(`i${completion.keyword.typed}`);
  await helix.shows(/resource +struct/);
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
