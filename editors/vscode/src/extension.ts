// The extension's entry point: connects VS Code's commands and events to the server.

import * as vscode from "vscode";
import { mentionOtherServer } from "./otherServer";
import { Server } from "./server";

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("tfsense", { log: true });
  const current = new Server(context.extensionPath, log);
  server = current;
  context.subscriptions.push(
    log,
    vscode.commands.registerCommand("tfsense.restart", () => current.restart()),
    vscode.commands.registerCommand("tfsense.showLog", () => {
      log.show();
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(() => current.grantTrust()),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("tfsense.serverPath")) {
        await current.restart();
      } else if (change.affectsConfiguration("tfsense")) {
        await current.sendSettings();
      }
    }),
  );
  void mentionOtherServer(context.globalState);
  await current.restart();
}

export async function deactivate(): Promise<void> {
  await server?.shutDown();
}
