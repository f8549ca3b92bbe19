// Tells the user, once, that HashiCorp's language server doubles our results.

import * as vscode from "vscode";

const EXTENSION = "hashicorp.terraform";
const SETTING = "terraform.languageServer.enable";
const MENTIONED = "mentionedOtherServer";

export async function mentionOtherServer(memory: vscode.Memento): Promise<void> {
  const isOn =
    vscode.extensions.getExtension(EXTENSION) !== undefined &&
    vscode.workspace.getConfiguration().get(SETTING) !== false;
  if (!isOn || memory.get<boolean>(MENTIONED)) return;

  await memory.update(MENTIONED, true);
  const choice = await vscode.window.showInformationMessage(
    `HashiCorp's Terraform language server is on as well as tfsense, so you may see results twice. To avoid that, turn off the setting ${SETTING}.`,
    "Open Setting",
  );
  if (choice !== undefined) await vscode.commands.executeCommand("workbench.action.openSettings", SETTING);
}
