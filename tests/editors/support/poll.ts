// Waiting for an editor, with no guess at how long it needs.

import { setTimeout } from "node:timers/promises";

/** Long enough for two overloaded cores. Only a failing test waits this long. */
export const PATIENCE_MS = 90_000;

const INTERVAL_MS = 50;

/** Repeats `attempt` until it stops throwing, and fails with its last error. */
export async function eventually<T>(attempt: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(INTERVAL_MS);
    }
  }
}
