// The server's entry in the language status, the `{}` beside the file's language in the status bar.

import * as vscode from "vscode";
import { documentSelector } from "./languages";

export class Status {
  private readonly item = vscode.languages.createLanguageStatusItem("tfsense.status", documentSelector);

  constructor() {
    this.item.name = "tfsense";
    this.item.text = "tfsense";
  }

  starting(): void {
    this.show("Starting");
    this.item.busy = true;
  }

  running(version: string): void {
    this.show(version.replace(/^tfsense /, ""));
  }

  stopped(): void {
    this.show("Not running");
    this.item.severity = vscode.LanguageStatusSeverity.Error;
    this.item.command = { command: "tfsense.restart", title: "Restart" };
  }

  dispose(): void {
    this.item.dispose();
  }

  private show(detail: string): void {
    this.item.detail = detail;
    this.item.busy = false;
    this.item.severity = vscode.LanguageStatusSeverity.Information;
    this.item.command = { command: "tfsense.showLog", title: "Show Log" };
  }
}
