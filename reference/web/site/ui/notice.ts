/** The one place where results and refusals show. */

import { Refused } from "../engine.ts";
import { byId, element } from "./dom.ts";

const BRIEF_MS = 4000;
let timer: number | undefined;

function show(lines: (Node | string)[], bad: boolean): void {
  const notice = byId("notice");
  const dismiss = () => (notice.hidden = true);
  byId("notice-text").replaceChildren();
  for (const line of lines) byId("notice-text").append(element("p", {}, line));
  byId("dismiss").onclick = dismiss;
  notice.classList.toggle("bad", bad);
  notice.hidden = false;
  byId("announcer").textContent = byId("notice-text").innerText;
  clearTimeout(timer);
  // Anything with details stays until it has been read.
  if (lines.length === 1) timer = window.setTimeout(dismiss, BRIEF_MS);
}

export function tell(title: string, details: string[] = []): void {
  show([title, ...details], false);
}

/** Shows `failure` and its cause: for a refusal, the code and the place. */
export function complain(failure: string, cause: unknown): void {
  const code = cause instanceof Refused && cause.code ? [element("code", {}, cause.code)] : [];
  const message = cause instanceof Refused || cause instanceof Error ? cause.message : String(cause);
  show([failure, ...code, message], true);
}

/** Runs `action`, and complains if it fails. */
export async function attempt(failure: string, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    complain(failure, error);
  }
}
