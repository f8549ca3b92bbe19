// What the user does in every editor, and what must come of it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./poll";
import { repository, type Sandbox } from "./sandbox";

export const FILE = "web_servers.tf";

export interface Position {
  line: number;
  column: number;
}

/** Where `$0` stands in `marked`, an excerpt of the example, counted from 1. */
function locate(marked: string): Position {
  const text = readFileSync(join(repository, "tests/example", FILE), "utf8");
  const start = text.indexOf(marked.replace("$0", ""));
  assert.notEqual(start, -1, `${FILE} no longer holds ${marked}`);
  const before = text.slice(0, start + marked.indexOf("$0"));
  return { line: before.split("\n").length, column: before.length - before.lastIndexOf("\n") };
}

export const diagnostic = { at: locate('min_wait_duration = "$05m"'), message: /300s/, rule: "invalid-value" };

export const hover = { at: locate("$0percent = 10"), text: /percentage/ };

export const hint = {
  file: "hinted.tf",
  text: /= "EUROPE"/,

  prepare(sandbox: Sandbox): void {
    const text = 'locals {\n  continent = upper("europe")\n}\noutput "continent" {\n  value = local.continent\n}\n';
    sandbox.write(join(sandbox.project, this.file), text);
  },
};

export const definition = {
  /** `validate` has an `interpreter` too, earlier on the page. */
  at: locate("enforce {\n            $0interpreter"),
  page: /google_os_config_os_policy_assignment\.md/,

  assertReached(sandbox: Sandbox, line: number): void {
    const cache = join(sandbox.cache, "tfsense");
    const page = readdirSync(cache, { recursive: true, encoding: "utf8" }).find((file) => this.page.test(file));
    assert.ok(page, `no reference page in ${cache}`);
    assert.match(sandbox.read(join(cache, page)).split("\n")[line - 1] ?? "", /enforce\.interpreter/);
  },
};

export const completion = {
  file: "new.tf",
  /** The keyword is accepted first, and then the type. */
  keyword: { typed: "resou", inserted: /resource\s"/ },
  typed: "google_os_config_os_policy_as",
  label: /google_os_config_os_policy_assignment/,
  inserted: /min_wait_duration/,
  /** Typed straight after accepting, so it lands in the first tab stop. */
  name: "fleet",
  /** The lines that Tab leads to from there, and what is typed on the last. */
  laterStops: [2, 3, 7, 7, 12, 13, 17, 20, 23, 31, 34],
  budget: "7",

  assertSaved(sandbox: Sandbox): Promise<void> {
    return eventually(() => {
      const text = sandbox.read(this.file);
      assert.match(text, /^resource "google_os_config_os_policy_assignment" "fleet" \{\n/);
      assert.match(text, /^ {2}rollout \{\n(?: {4}.*\n|\n)* {4}disruption_budget \{\n {6}fixed = 7\n/m);
      assert.match(text, /labels = \{ "env" = "test" \}\n[^]*mode = "VALIDATION"\n/);
      assert.match(text, /\n\}\n*$/);
      assert.doesNotMatch(text, /[$\t]/, "snippet syntax or a tab reached the file");
    });
  },
};

/** A variable is renamed while the JSON file that sets it has an unsaved line above it. */
export const rename = {
  file: "inputs.tf",
  at: { line: 4, column: 15 },
  newName: "location",
  values: "terraform.tfvars.json",
  /** Typed as the second line. */
  unsaved: '"project_name": "shop",',

  prepare(sandbox: Sandbox): void {
    const declarations = 'variable "area" {}\nvariable "project_name" {}\noutput "area" {\n  value = var.area\n}\n';
    sandbox.write(join(sandbox.project, this.file), declarations);
    sandbox.write(join(sandbox.project, this.values), '{\n  "area": "europe-west1"\n}\n');
  },

  assertSaved(sandbox: Sandbox): Promise<void> {
    return eventually(() => {
      assert.deepEqual(JSON.parse(sandbox.read(this.values)), { project_name: "shop", location: "europe-west1" });
      assert.match(sandbox.read(this.file), /^variable "location" [^]*value = var\.location\n/);
    });
  },
};

/** A misspelt name is fixed, and then the file is formatted. */
export const tidying = {
  file: "untidy.tf",
  at: { line: 3, column: 14 },
  /** Part of the fix's title. */
  fix: "Change to",

  prepare(sandbox: Sandbox): void {
    sandbox.write(join(sandbox.project, this.file), 'variable "tier" {}\noutput "tier" {\nvalue = var.teir\n}\n');
  },

  assertSaved(sandbox: Sandbox): Promise<void> {
    return eventually(() => {
      assert.equal(sandbox.read(this.file), 'variable "tier" {}\noutput "tier" {\n  value = var.tier\n}\n');
    });
  },
};

/** A file of each kind of Terraform's JSON, and two that only look like one. */
export const JSON_FILES = { ours: ["a.tf.json", "b.tofu.json", "c.tfvars.json"], others: ["package.json", "tf.json"] };

const callOfVpc = (source: string) => `module "vpc" {\n  source          = "${source}"\n  shared_vpc_host = true\n}\n`;

/** A module's variable is deleted and not saved, which breaks three files that are closed. */
export const removal = {
  folder: "network",
  /** The variable is its first line. */
  file: "modules/vpc/inputs.tf",
  broken: {
    "modules/vpc/host.tf": 'output "is_host" {\n  value = var.shared_vpc_host\n}\n',
    "network.tf": callOfVpc("./modules/vpc"),
    "examples/shared/example.tf": callOfVpc("../../modules/vpc"),
  },

  /** Gives the folder that it has made in `parent`. */
  prepare(sandbox: Sandbox, parent: string): string {
    const files = { ...this.broken, [this.file]: 'variable "shared_vpc_host" {}\n\nvariable "spare" { default = 1 }\n' };
    for (const [name, text] of Object.entries(files)) sandbox.write(join(parent, this.folder, name), text);
    return join(parent, this.folder);
  },
};
