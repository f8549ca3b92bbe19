// Real Emacs in batch mode, set up as docs/editors.md says and with nothing else.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { basename, join } from "node:path";
import { test, type TestContext } from "node:test";
import { PATIENCE_MS } from "./support/poll";
import { provider } from "./support/provider";
import { repository, required, Sandbox } from "./support/sandbox";
import { completion, definition, diagnostic, FILE, hint, hover, JSON_FILES, type Position, removal, rename, tidying } from "./support/scenario";

const CONFIGURATION = `(load "${join(repository, "editors/emacs/tfsense.el")}")`;

function machine(context: TestContext): Sandbox {
  const sandbox = new Sandbox();
  context.after(() => sandbox.remove());
  sandbox.putServerOnPath();
  // Emacs asks Git about a repository, and takes an empty `.git` for none.
  execFileSync("git", ["init", "--quiet"], { cwd: sandbox.project, env: sandbox.env });
  return sandbox;
}

/** Gives what the steps `say`. */
function inEmacs(sandbox: Sandbox, steps: string): string {
  const emacs = required("TFSENSE_EMACS", "a conda prefix with emacs", "bin/emacs");
  const script = sandbox.write("steps.el", `;; -*- lexical-binding: t; coding: utf-8 -*-\n${steps}`);
  const flags = ["--batch", "--eval", CONFIGURATION, "-l", join(import.meta.dirname, "support/emacs.el"), "-l", script];
  const { project: cwd, env } = sandbox;
  return execFileSync(emacs, flags, { cwd, env, encoding: "utf8", stdio: "pipe", timeout: PATIENCE_MS });
}

const visit = (file: string, { line, column }: Position) => `(visit "${file}" ${line} ${column})`;

test("Emacs shows a diagnostic", (context) => {
  const steps = `${visit(FILE, diagnostic.at)} (say (await (diagnostics (point))))`;
  assert.match(inEmacs(machine(context), steps), diagnostic.message);
});

test("Emacs takes settings, from another path for the server", (context) => {
  const sandbox = machine(context);
  renameSync(join(sandbox.home, "bin/tfsense"), join(sandbox.home, "elsewhere"));
  const steps = `
    (setq tfsense-program "${join(sandbox.home, "elsewhere")}")
    (setq-default eglot-workspace-configuration '(:tfsense (:rules (:${diagnostic.rule} "error"))))
    ${visit(FILE, diagnostic.at)}
    (await (diagnostics (point)))
    (say (flymake-diagnostic-type (car (flymake-diagnostics (point)))))`;
  assert.equal(inEmacs(sandbox, steps), "eglot-error\n");
});

test("Emacs lists the closed files that an edit breaks", (context) => {
  const sandbox = machine(context);
  removal.prepare(sandbox, sandbox.project);
  const steps = `
    (visit "${removal.folder}/${removal.file}")
    (press "C-k")
    (defun broken ()
      (seq-filter (lambda (it) (string-search "shared_vpc_host" (flymake-diagnostic-text it))) (flymake--project-diagnostics)))
    (await (length= (broken) 3))
    (say (mapcar (lambda (it) (file-name-nondirectory (flymake-diagnostic-buffer it))) (broken)))`;
  const listed = inEmacs(sandbox, steps).trim().split("\n");
  assert.deepEqual(listed.sort(), Object.keys(removal.broken).map((it) => basename(it)).sort());
});

test("Emacs shows a hover", (context) => {
  const steps = `
    ${visit(FILE, hover.at)}
    (eldoc-print-current-symbol-info t)
    (say (await (and eldoc--doc-buffer (with-current-buffer eldoc--doc-buffer (buffer-string)))))`;
  assert.match(inEmacs(machine(context), steps), hover.text);
});

test("Emacs shows an inlay hint", (context) => {
  const sandbox = machine(context);
  hint.prepare(sandbox);
  const steps = `
    (visit "${hint.file}")
    (defun label (overlay) (or (overlay-get overlay 'after-string) (overlay-get overlay 'before-string)))
    ;; Only a window that is drawn would ask.
    (when eglot-inlay-hints-mode (eglot--update-hints-1 (point-min) (point-max)))
    (say (await (seq-keep #'label (overlays-in (point-min) (point-max)))))`;
  assert.match(inEmacs(sandbox, steps), hint.text);
});

test("Emacs goes to the very field in the reference page", (context) => {
  const sandbox = machine(context);
  const steps = `${visit(FILE, definition.at)} (press "M-.") (say buffer-file-name (line-number-at-pos))`;
  const [file = "", line] = inEmacs(sandbox, steps).split("\n");
  assert.match(file, definition.page);
  definition.assertReached(sandbox, Number(line));
});

test("Emacs accepts a completion as plain text, in a new file", (context) => {
  const sandbox = machine(context);
  const steps = `
    (visit "${completion.file}")
    (insert "resource \\"${completion.typed}")
    (press "C-M-i C-x C-s")`;
  inEmacs(sandbox, steps);
  const text = sandbox.read(completion.file);
  assert.match(text, /^resource "google_os_config_os_policy_assignment" "name" \{\n[^]*\n\}\n$/);
  assert.match(text, completion.inserted);
  assert.doesNotMatch(text, /[$\t]/);
});

test("Emacs uses one server for every kind of file, and for no other JSON file", (context) => {
  const ours = [FILE, "a.tofu", "b.tfvars", "c.tftest.hcl", "terragrunt.hcl", "config.tf", "app.conf.tftpl", ...JSON_FILES.ours];
  const steps = [...ours, ...JSON_FILES.others].map(
    (file) => `
      (visit "${file}")
      (when (eglot-managed-p) (say (format "${file} %s" (process-id (jsonrpc--process (eglot-current-server))))))`,
  );
  const attached = inEmacs(machine(context), steps.join(""));
  const server = /\d+/.exec(attached)?.[0] ?? "";
  assert.equal(attached, ours.map((file) => `${file} ${server}\n`).join(""));
});

test("Emacs completes in a template that starts like a script", (context) => {
  const sandbox = machine(context);
  sandbox.write(join(sandbox.project, "start.tf"), 'output "start" {\n  value = templatefile("start.sh.tftpl", { greeting = "a" })\n}\n');
  sandbox.write(join(sandbox.project, "start.sh.tftpl"), "#!/bin/sh\necho ${greet}\n");
  const steps = `
    ${visit("start.sh.tftpl", { line: 2, column: "echo ${greet}".length })}
    ;; It shows that the server has found the call.
    (await (diagnostics))
    (press "C-M-i C-x C-s")`;
  inEmacs(sandbox, steps);
  assert.equal(sandbox.read("start.sh.tftpl"), "#!/bin/sh\necho ${greeting}\n");
});

test("Emacs applies a fix, and formats", async (context) => {
  const sandbox = machine(context);
  tidying.prepare(sandbox);
  const steps = `
    ${visit(tidying.file, tidying.at)}
    (await (diagnostics (point)))
    (press "M-x eglot-code-actions RET RET M-x eglot-format RET C-x C-s")`;
  inEmacs(sandbox, steps);
  await tidying.assertSaved(sandbox);
});

test("Emacs renames a variable in a JSON file that has unsaved changes", async (context) => {
  const sandbox = machine(context);
  rename.prepare(sandbox);
  const steps = `
    (visit "${rename.values}" 2 1)
    (insert ${JSON.stringify(rename.unsaved)} "\n")
    (pause)
    ${visit(rename.file, rename.at)}
    (press "M-x eglot-rename RET ${rename.newName} RET")
    (save-some-buffers t)`;
  inEmacs(sandbox, steps);
  await rename.assertSaved(sandbox);
});

test("Emacs asks before a provider runs", (context) => {
  const sandbox = machine(context);
  provider.prepare(sandbox, join(sandbox.project, "widgets"));
  const steps = `
    (setq completing-read-function
      (lambda (prompt &rest _) (say (file-exists-p "~/provider-ran") prompt) "${provider.accept}"))
    (visit "widgets/${provider.file}")
    (say (await (seq-find (lambda (it) (string-search "${provider.fault.source}" it)) (diagnostics))))`;
  const [first = ""] = inEmacs(sandbox, steps).split("\n");
  assert.match(first, provider.question);
  assert.equal(provider.trust(sandbox, "--list"), `${sandbox.project}\n`);
});
