// The keys and clicks of a VS Code user.

import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { eventually } from "./poll";
import type { Position } from "./scenario";

const ATTEMPT_MS = 5_000;

export class Workbench {
  constructor(readonly page: Page) {}

  /** The first visible match. The editor draws spaces as no-break spaces, so patterns for it need `\s`. */
  find(selector: string, hasText: RegExp | string = ""): Locator {
    return this.page.locator(selector, { hasText }).filter({ visible: true }).first();
  }

  async open(file: string): Promise<void> {
    await this.find(".explorer-item", file).dblclick();
    await this.find(".tab.active", file).waitFor();
    await this.find(".monaco-editor.focused").waitFor();
  }

  async moveTo({ line, column }: Position): Promise<void> {
    await this.quickInput(`:${line}:${column}`, String(line));
    await this.find(".statusbar-item", `Ln ${line}, Col ${column}`).waitFor();
  }

  /** Runs a command from the palette. */
  async run(title: string): Promise<void> {
    await this.quickInput(`>${title}`, title);
  }

  /** Waits for the status bar to count these problems. */
  async problemsAre(errors: number, warnings: number): Promise<void> {
    await this.find("[id='status.problems']", new RegExp(`^\\s*${errors}\\s+${warnings}\\s*$`)).waitFor();
  }

  async hoverAt(position: Position): Promise<void> {
    await this.moveTo(position);
    await this.page.keyboard.press("Control+k");
    await this.page.keyboard.press("Control+i");
  }

  /** Waits for the list behind the `{}` in the status bar to say `text`. */
  async languageStatusShows(text: RegExp): Promise<void> {
    const entries = this.page.locator(".hover-language-status");
    await eventually(async () => {
      // The list closes whenever an entry changes.
      if ((await entries.count()) === 0) await this.find("[id='status.languageStatus']").click();
      assert.match((await entries.allInnerTexts()).join(" ").replaceAll("\n", " "), text);
    });
    await this.page.keyboard.press("Escape");
  }

  /** Picks an entry from what Quick Open lists for `text`. */
  async quickInput(text: string, entry: string): Promise<void> {
    const row = this.find(".quick-input-list .monaco-list-row", entry);
    // The tooltip of what was clicked last would cover the list.
    await this.page.mouse.move(0, 0);
    // The box closes when something that was still loading takes the focus.
    await eventually(async () => {
      await this.page.keyboard.press("F1");
      await this.find(".quick-input-box input").fill(text, { timeout: ATTEMPT_MS });
      await row.waitFor({ timeout: ATTEMPT_MS });
    });
    await row.click();
  }
}
