// When a provider runs in real VS Code. A window becomes trusted only once, so these tests have their own.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { CodeServer } from "./support/codeServer";
import { packageExtension } from "./support/extension";
import { eventually } from "./support/poll";
import { provider } from "./support/provider";
import { Sandbox } from "./support/sandbox";
import { Workbench } from "./support/workbench";

describe("Trust in VS Code", () => {
  const sandbox = new Sandbox();
  const outside = join(sandbox.home, "outside");
  let server: CodeServer | undefined;
  let code: Workbench;

  const showsFault = async () => {
    await code.run("View: Focus Problems");
    await code.find(".markers-panel .monaco-list-row", provider.fault).waitFor();
  };

  before(async () => {
    const standIn = provider.prepare(sandbox, sandbox.project);
    provider.prepare(sandbox, outside, "2.0.0");
    provider.trust(sandbox, sandbox.project);
    server = new CodeServer(sandbox);
    server.configure({ "tfsense.terraformPath": standIn });
    server.install(packageExtension(sandbox));
    code = new Workbench(await server.open());
    await code.open(provider.file);
  });

  after(async () => {
    await server?.close();
    await sandbox.remove();
  });

  it("runs no provider in Restricted Mode, though `tfsense trust` lists the folder", async () => {
    await code.find(".statusbar-item", "Restricted Mode").waitFor();
    // The server says this where it would otherwise start the provider.
    await code.find(".notification-toast", provider.question).waitFor();
    assert.equal(await code.page.getByRole("button", { name: provider.accept }).count(), 0);
    assert.ok(!provider.hasRun(sandbox));
  });

  it("runs it once the workspace is trusted", async () => {
    await code.run("Notifications: Clear All Notifications");
    await code.run("Workspaces: Manage Workspace Trust");
    assert.ok(!provider.hasRun(sandbox));
    await code.find(".workspace-trust-editor .monaco-button", /^Trust$/).click();
    await code.find(".monaco-modal-editor-block .codicon-close").click();
    await showsFault();
    assert.ok(provider.hasRun(sandbox));
  });

  it("asks about a folder outside the workspace, and remembers the answer", async () => {
    rmSync(join(sandbox.home, "provider-ran"));
    await code.quickInput(join(outside, provider.file), provider.file);
    const accept = code.find(".notification-toast .monaco-button", provider.accept);
    await accept.waitFor();
    assert.ok(!provider.hasRun(sandbox));
    await accept.click();
    await eventually(() => {
      assert.ok(provider.hasRun(sandbox));
      assert.ok(provider.trust(sandbox, "--list").split("\n").includes(outside));
    });
  });
});
