// The extension's entry point: connects VS Code's commands and events to the server.

import * as vscode from "vscode";
import { isOurs } from "./languages";
import { showModuleStatus } from "./moduleStatus";
import { mentionOtherServer } from "./otherServer";
import { ReferencePages } from "./referencePages";
import { Server } from "./server";
import { addToPath, runInit, updatePath } from "./terminal";

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("tfsense", { log: true });
  const pages = new ReferencePages();
  const current = new Server(context.extensionPath, log, pages);
  server = current;
  context.subscriptions.push(
    log,
    pages.register(),
    showModuleStatus(current),
    vscode.commands.registerCommand("tfsense.init", () => runInit(current)),
    vscode.commands.registerCommand("tfsense.addToPath", addToPath),
    vscode.commands.registerCommand("tfsense.restart", () => current.restart()),
    vscode.commands.registerCommand("tfsense.showLog", () => {
      log.show();
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(() => current.grantTrust()),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
      for (const uri of documentsLeftWithoutTab(closed)) void current.stopPulling(uri);
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("tfsense")) updatePath(context);
      if (change.affectsConfiguration("tfsense.serverPath")) {
        await current.restart();
      } else if (change.affectsConfiguration("tfsense")) {
        await current.announceSettings();
      }
    }),
  );
  updatePath(context);
  onFirstUse(context, () => {
    void mentionOtherServer(context.globalState);
    void current.restart();
  });
}

/**
 * Only Terraform's files are a reason to start the server. The extension looks for them itself, in every window,
 * because VS Code gives up on a `workspaceContains` search after seven seconds.
 */
function onFirstUse(context: vscode.ExtensionContext, start: () => void): void {
  if (vscode.workspace.textDocuments.some(isOurs)) {
    start();
    return;
  }
  let hasStarted = false;
  const startIf = (isWanted: boolean) => {
    if (!isWanted || hasStarted) return;
    hasStarted = true;
    start();
  };
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument((document) => {
      startIf(isOurs(document));
    }),
  );
  void vscode.workspace.findFiles("**/{*.tf,*.tofu,terragrunt*.hcl}", "**/node_modules/**", 1).then((found) => {
    startIf(found.length > 0);
  });
}

function documentsLeftWithoutTab(closed: readonly vscode.Tab[]): vscode.Uri[] {
  const shownIn = ({ input }: vscode.Tab) => {
    if (input instanceof vscode.TabInputText) return [input.uri.toString()];
    return input instanceof vscode.TabInputTextDiff ? [input.modified.toString()] : [];
  };
  const remaining = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.flatMap(shownIn));
  const gone = closed.flatMap(shownIn).filter((uri) => !remaining.includes(uri));
  return vscode.workspace.textDocuments.filter((it) => isOurs(it) && gone.includes(it.uri.toString())).map((it) => it.uri);
}

export async function deactivate(): Promise<void> {
  await server?.shutDown();
}
