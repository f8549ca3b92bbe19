// A terminal editor in a tmux server of its own, driven by keys and read from the screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { eventually } from "./poll";
import { Sandbox } from "./sandbox";

export class Terminal {
  readonly sandbox = new Sandbox();
  private started = false;

  /** The terminal and its sandbox last as long as the test. */
  constructor(test: TestContext) {
    test.after(async () => {
      if (this.started) this.tmux("kill-server");
      await this.sandbox.remove();
    });
  }

  run(...command: string[]): void {
    this.tmux("new-session", "-d", "-x", "200", "-y", "50", "-c", this.sandbox.project, ...command);
    this.started = true;
  }

  /** Keys by their tmux names, such as `Enter` and `C-x`. */
  press(...keys: string[]): void {
    this.tmux("send-keys", ...keys);
  }

  type(text: string): void {
    this.tmux("send-keys", "-l", "--", text);
  }

  command(line: string): void {
    this.type(`:${line}`);
    this.press("Enter");
  }

  screen(): string {
    return this.tmux("capture-pane", "-p");
  }

  shows(pattern: RegExp): Promise<RegExpExecArray> {
    return eventually(() => {
      const screen = this.screen();
      return pattern.exec(screen) ?? assert.fail(`${String(pattern)} is not on the screen:\n${screen}`);
    });
  }

  hides(pattern: RegExp): Promise<void> {
    return eventually(() => {
      const screen = this.screen();
      assert.ok(!pattern.test(screen), `${String(pattern)} is still on the screen:\n${screen}`);
    });
  }

  private tmux(...args: string[]): string {
    const options = ["-u", "-S", join(this.sandbox.home, "tmux"), "-f", "/dev/null"];
    return execFileSync("tmux", [...options, ...args], { env: this.sandbox.env, encoding: "utf8" });
  }
}
