// The packaged .vsix in real VS Code. One window serves all tests, in order, as opening one takes most of the time.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { CodeServer } from "./support/codeServer";
import { packageExtension, runExtensionTool } from "./support/extension";
import { eventually } from "./support/poll";
import { extraction } from "./support/refactoring";
import { Sandbox, serverBinary } from "./support/sandbox";
import { completion, definition, diagnostic, FILE, hover, type Position, removal, rename } from "./support/scenario";
import { Workbench } from "./support/workbench";

/** An empty extension with the id of HashiCorp's. */
function packageStandIn(sandbox: Sandbox): string {
  const manifest = {
    publisher: "hashicorp",
    name: "terraform",
    version: "1.0.0",
    engines: { vscode: "*" },
    files: ["package.json"],
  };
  const folder = dirname(sandbox.write("stand-in/package.json", JSON.stringify(manifest)));
  const vsix = join(folder, "stand-in.vsix");
  runExtensionTool(
    "vsce",
    ["package", "--no-dependencies", "--allow-missing-repository", "--skip-license", "-o", vsix],
    folder,
  );
  return vsix;
}

/** Runs in the page. */
function isInViewport(element: { getBoundingClientRect(): { top: number } }): boolean {
  const { top } = element.getBoundingClientRect();
  return top >= 0 && top < 500;
}

describe("VS Code", () => {
  const sandbox = new Sandbox();
  const intruder = join(sandbox.project, "tools/tfsense");
  /** Each start of the recording server adds its process id to one file, and what it is sent to the other. */
  const starts = sandbox.write("starts", "");
  const received = sandbox.write("received", "");
  let server: CodeServer | undefined;
  let code: Workbench;

  const configure = (settings: Record<string, unknown>) => server?.configure(settings);
  const startedServers = () => sandbox.read(starts).split("\n").filter(Boolean).map(Number);
  const isReceived = (pattern: RegExp) =>
    eventually(() => {
      assert.match(sandbox.read(received), pattern);
    });

  before(async () => {
    sandbox.write(intruder, `#!/bin/sh\ntouch '${intruder}.ran'\n`, 0o755);
    sandbox.write(
      join(sandbox.project, ".vscode/settings.json"),
      JSON.stringify({ "tfsense.serverPath": intruder, "tfsense.terraformPath": intruder }),
    );
    sandbox.write(join(sandbox.project, completion.file), "");
    extraction.prepare(sandbox);
    sandbox.write(join(sandbox.project, "typed.tf"), 'variable "typed" {\n  type = \n}\n');
    rename.prepare(sandbox);
    sandbox.write(join(sandbox.project, "compact.tf.json"), '{"locals":{"a":"${var.absent}"}}');
    sandbox.write(join(sandbox.project, "unrelated.json"), '{"unrelated": true}');
    const recorder = [
      "#!/bin/sh",
      `[ "$1" = serve ] || exec '${serverBinary()}' "$@"`,
      `echo $$ >> '${starts}'`,
      `tee -a '${received}' | '${serverBinary()}' serve`,
    ];
    sandbox.write("recording-server", recorder.join("\n"), 0o755);
    server = new CodeServer(sandbox);
    server.configure({});
    server.install(packageExtension(sandbox), packageStandIn(sandbox));
    code = new Workbench(await server.open());
    await code.open(FILE);
  });

  after(async () => {
    await server?.close();
    await sandbox.remove();
  });

  it("says how to avoid doubled results", async () => {
    await code.find(".notification-toast", /results twice.*terraform\.languageServer\.enable/).waitFor();
    await code.run("Notifications: Clear All Notifications");
  });

  it("runs the bundled server in an untrusted workspace whose settings name another", async () => {
    await code.find(".statusbar-item", "Restricted Mode").waitFor();
    await code.find(".squiggly-warning").waitFor();
    await code.languageStatusShows(/tfsense.*\d+\.\d+\.\d+/);
    assert.ok(!existsSync(`${intruder}.ran`));
  });

  it("shows a diagnostic", async () => {
    await code.hoverAt(diagnostic.at);
    await code.find(".monaco-hover", diagnostic.message).waitFor();
  });

  it("shows a hover", async () => {
    await code.hoverAt(hover.at);
    await code.find(".monaco-hover", hover.text).waitFor();
  });

  it("says which provider release and environment apply", async () => {
    await code.languageStatusShows(/google \d+\.\d+\.\d+.*\(bundled/);
    await code.languageStatusShows(/default values.*Environments/);
  });

  it("goes to the very field in the rendered reference page", async () => {
    const target = code.page.frameLocator("iframe.webview").frameLocator("#active-frame").locator(".target");
    const reaches = async (at: Position, heading: RegExp) => {
      await code.open(FILE);
      await code.moveTo(at);
      await code.page.keyboard.press("F12");
      await code.find(".tab.active", definition.page).waitFor();
      await eventually(async () => {
        assert.match(await target.innerText(), heading);
        assert.ok(await target.evaluate(isInViewport));
      });
    };
    await reaches(definition.at, /^[\w.]*enforce\.interpreter$/);
    await reaches(hover.at, /^[\w.]*percent$/);
  });

  it("starts a new line on Enter after a word that is typed in full", async () => {
    await code.open("typed.tf");
    await code.moveTo({ line: 2, column: 10 });
    await code.page.keyboard.type("string");
    await code.find(".suggest-widget .monaco-list-row.focused", /^string/).waitFor();
    await code.page.keyboard.press("Enter");
    await code.page.keyboard.insertText("default = null");
    await code.page.keyboard.press("Control+s");
    await eventually(() => {
      assert.match(sandbox.read("typed.tf"), /type = string\n +default = null/);
    });
  });

  it("accepts a completion as a snippet, in an empty file", async () => {
    await code.open(completion.file);
    await code.page.keyboard.type(completion.keyword.typed);
    await code.find(".suggest-widget .monaco-list-row.focused", /^resource/).waitFor();
    await code.page.keyboard.press("Enter");
    await code.find(".suggest-widget .monaco-list-row", completion.label).waitFor();
    await code.page.keyboard.type(completion.typed);
    await code.find(".suggest-widget .monaco-list-row.focused", completion.label).waitFor();
    await code.page.keyboard.press("Enter");
    await code.find(".view-line", completion.inserted).waitFor();
    await code.page.keyboard.type(completion.name);
    for (const line of completion.laterStops) {
      await code.page.keyboard.press("Tab");
      await code.find(".statusbar-item", `Ln ${line},`).waitFor();
    }
    await code.page.keyboard.type(completion.budget);
    await code.page.keyboard.press("Control+s");
    await completion.assertSaved(sandbox);
  });

  it("renames a variable in a JSON file that has unsaved changes", async () => {
    await code.open(rename.values);
    await code.moveTo({ line: 1, column: 2 });
    await code.page.keyboard.press("Enter");
    await code.page.keyboard.insertText(rename.unsaved);
    await code.find(".tab.active.dirty", rename.values).waitFor();
    await code.open(rename.file);
    await code.moveTo(rename.at);
    await code.page.keyboard.press("F2");
    await code.find(".rename-box input").fill(rename.newName);
    await code.page.keyboard.press("Enter");
    await rename.assertSaved(sandbox);
  });

  it("extracts a module", async () => {
    await code.open(extraction.file);
    await code.find(".squiggly-warning").waitFor();
    await code.moveTo(extraction.at);
    await code.page.keyboard.press("Control+Shift+r");
    await code.find(".action-widget .monaco-list-row.focused", extraction.title).waitFor();
    await code.page.keyboard.press("Enter");
    await extraction.assertSaved(sandbox);
  });

  it("checks a .tf.json file, which stays JSON and keeps its formatter", async () => {
    await code.open("compact.tf.json");
    await code.find(".squiggly-error").waitFor();
    await code.find("[id='status.editor.mode']", /^\s*JSON\s*$/).waitFor();
    // JSON's formatter may still be starting. With two formatters, a dialog would ask for a choice.
    await eventually(async () => {
      await code.page.keyboard.press("Control+Shift+i");
      await code.find(".view-line", /^\s+"locals":\s\{$/).waitFor({ timeout: 2_000 });
    });
    await code.page.keyboard.press("Control+s");
  });

  it("applies a setting at once", async () => {
    await code.open(FILE);
    await code.moveTo(diagnostic.at);
    await code.find(".squiggly-warning").waitFor();
    configure({ "tfsense.rules": { [diagnostic.rule]: "information" } });
    await code.find(".squiggly-info").waitFor();
  });

  it("explains why the server cannot start", async () => {
    configure({ "tfsense.serverPath": "tools/tfsense" });
    await code
      .find(".notification-toast", /could not start: "tools\/tfsense" was not found.*tfsense\.serverPath/)
      .waitFor();
    assert.ok(!existsSync(`${intruder}.ran`), "a relative path was looked up in the workspace");
    await code.find(".squiggly-info").waitFor({ state: "detached" });
    await code.run("Notifications: Clear All Notifications");
    await code.languageStatusShows(/tfsense.*Not running/);
  });

  it("runs the server that the user names", async () => {
    configure({ "tfsense.serverPath": "~/recording-server" });
    await isReceived(/"initializationOptions":\{"trusted":false,/);
    await code.find(".squiggly-warning").waitFor();
  });

  it("sends the server no other JSON file", async () => {
    await code.open("unrelated.json");
    await code.open("variables.tf");
    await isReceived(/didOpen[^}]*variables\.tf/);
    assert.doesNotMatch(sandbox.read(received), /unrelated/);
  });

  it("tells the server when the workspace becomes trusted", async () => {
    assert.doesNotMatch(sandbox.read(received), /didGrantTrust/);
    await code.run("Workspaces: Manage Workspace Trust");
    await code.find(".workspace-trust-editor .monaco-button", /^Trust$/).click();
    await isReceived(/"tfsense\/didGrantTrust"/);
    await code.find(".monaco-modal-editor-block .codicon-close").click();
    await code.open(FILE);
  });

  it("restarts the server, and the workspace still chooses no program", async () => {
    await code.run("tfsense: Restart Server");
    await isReceived(/"shutdown"[^]*"trusted":true[^]*"terraformPath":""/);
    await code.find(".squiggly-warning").waitFor();
    const [first, ...later] = startedServers();
    assert.ok(first !== undefined && later.length === 1);
    await eventually(() => {
      assert.throws(() => process.kill(first, 0), "the old server is still running");
    });
    assert.ok(!sandbox.read(received).includes(intruder));
    assert.ok(!existsSync(`${intruder}.ran`));
  });

  it("shows the log", async () => {
    await code.run("tfsense: Show Log");
    await code.find(".output-view .view-line", /Starting\stfsense\s\d/).waitFor();
  });

  it("runs init in the root module", async () => {
    // By its whole path, since the terminal's PATH may lead to a real Terraform.
    const standIn = sandbox.write("stand-in-terraform", '#!/bin/sh\necho "$PWD $*" > "$HOME/terraform-ran"\n', 0o755);
    configure({ "tfsense.serverPath": "~/recording-server", "tfsense.terraformPath": standIn });
    await isReceived(/stand-in-terraform/);
    await code.open(FILE);
    await code.run("tfsense: Run init");
    await eventually(() => {
      assert.equal(sandbox.read(join(sandbox.home, "terraform-ran")), `${sandbox.project} init\n`);
    });
  });

  it("puts tfsense on the terminal's PATH", async () => {
    configure({});
    await eventually(() => {
      assert.throws(() => process.kill(startedServers().at(-1) ?? 0, 0), "the recording server is still running");
    });
    await code.run("tfsense: Add tfsense to the Terminal's PATH");
    await code.find(".notification-toast", /New terminals have tfsense/).waitFor();
    await code.run("Terminal: Create New Terminal in Editor Area");
    await code.find(".editor-instance .xterm.focus").waitFor();
    await code.page.keyboard.type("tfsense --version > ~/version\n");
    await eventually(() => {
      assert.match(sandbox.read(join(sandbox.home, "version")), /^tfsense \d/);
    });
  });

  it("offers the names of rules in the settings", async () => {
    await code.run("Preferences: Open Settings (UI)");
    await code.find(".settings-editor .suggest-input-container").click();
    await code.page.keyboard.insertText("@id:tfsense.rules");
    await code.find(".settings-count-widget", /^1 Setting/).waitFor();
    await code.find(".setting-item .monaco-button", "Add Item").click();
    await code.page.locator(".setting-item option", { hasText: diagnostic.rule }).waitFor({ state: "attached" });
  });

  it("lists problems and symbols before a file is opened, by each folder's own settings", async () => {
    const network = removal.prepare(sandbox, sandbox.home);
    const lenient = join(sandbox.home, "lenient");
    sandbox.write(join(lenient, "faulty.tf"), 'output "a" {\n  value = var.absent\n}\n');
    const rules = { "tfsense.rules": { "undeclared-reference": "warning" } };
    sandbox.write(join(lenient, ".vscode/settings.json"), JSON.stringify(rules));
    const folders = [{ path: network }, { path: lenient }];
    await server?.openWorkspace(sandbox.write("two.code-workspace", JSON.stringify({ folders })));
    await code.problemsAre(0, 1);
    await code.quickInput("#shared_vpc_host", "shared_vpc_host");
    await code.find(".tab.active", basename(removal.file)).waitFor();
  });

  it("lists the closed files that an edit breaks, whichever tabs come and go", async () => {
    await code.moveTo({ line: 1, column: 1 });
    await code.page.keyboard.press("Control+Shift+k");
    await code.problemsAre(3, 1);
    await code.run("View: Focus Problems");
    for (const file of Object.keys(removal.broken).map((it) => basename(it))) {
      await code.find(".markers-panel .monaco-list-row", file).waitFor();
    }
    for (const file of ["network.tf", "host.tf"]) {
      await code.quickInput(file, file);
      await code.find(".tab.active", file).waitFor();
      await code.find(".squiggly-error").waitFor();
      await code.problemsAre(3, 1);
    }
    await code.run("View: Close Editor");
    await code.find(".tab", "host.tf").waitFor({ state: "detached" });
    await code.problemsAre(3, 1);
    await code.find(".tab", basename(removal.file)).click();
    await code.run("File: Revert File");
    await code.problemsAre(0, 1);
  });
});
