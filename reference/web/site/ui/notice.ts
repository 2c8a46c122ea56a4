/** The one place where results and refusals show. Those of one action add up, and the next action clears them. */

import { Refused } from "../engine.ts";
import { byId, element } from "./dom.ts";

const BRIEF_MS = 4000;
let timer: number | undefined;

function clear(): void {
  byId("notice").hidden = true;
  byId("notice").classList.remove("bad");
  byId("notice-text").replaceChildren();
}

export function showResult(title: string, details: (Node | string)[] = []): void {
  const text = byId("notice-text");
  text.append(element("p", { className: "title" }, title), ...details.map((line) => element("p", {}, line)));
  byId("notice").hidden = false;
  byId("announcer").textContent = text.innerText;
  clearTimeout(timer);
  // Anything longer than a line stays until it has been read.
  if (text.childElementCount === 1) timer = window.setTimeout(clear, BRIEF_MS);
}

/** Shows `failure` and its cause: for a refusal, the code and the place. */
export function showError(failure: string, cause: unknown): void {
  const code = cause instanceof Refused && cause.code ? [element("code", {}, cause.code)] : [];
  const message = cause instanceof Refused || cause instanceof Error ? cause.message : String(cause);
  byId("notice").classList.add("bad");
  showResult(failure, [...code, message]);
}

/** Runs `action`, and shows the error if it fails. */
export async function attempt(failure: string, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showError(failure, error);
  }
}

/** A button in a list's row, such as "Load" beside "save-1". */
export function actionButton(verb: string, subject: string, action: () => unknown): HTMLButtonElement {
  const onclick = () => attempt(`Could not ${verb.toLowerCase()} ${subject}`, action);
  return element("button", { onclick, ariaLabel: `${verb} ${subject}` }, verb);
}

export function mountNotice(): void {
  const onAction = ({ type, target }: Event) => {
    if (type === "click" && !(target instanceof Element && target.closest("button, a"))) return;
    clear();
    byId("announcer").textContent = "";
  };
  // In the capture phase, which comes before the action's own handler. "Dismiss" needs no other.
  for (const type of ["click", "change", "submit", "drop"])
    addEventListener(type, onAction, { capture: true });
}
