/** The buttons that choose a pet, and those that ask things of it. */

import { ENGINE_FINGERPRINT, type Pet, eventMeaning, eventNames, stateNames } from "../engine.ts";
import type { Session } from "../state/session.ts";
import { preview } from "../storage/previews.ts";
import { byId, context, element, image, onSubmit, setText } from "./dom.ts";
import { attempt } from "./notice.ts";

async function paint(canvas: HTMLCanvasElement, pet: Pet, state: string): Promise<void> {
  const picture = await preview(`${ENGINE_FINGERPRINT} ${pet.crc32} ${state}`, () => {
    const rgba = pet.preview(state);
    return image(rgba, Math.sqrt(rgba.length / 4));
  });
  [canvas.width, canvas.height] = [picture.width, picture.height];
  context(canvas).putImageData(picture, 0, 0);
}

function tile(label: string, pet: Pet, state: string, onclick: () => void): HTMLButtonElement {
  const canvas = element("canvas", { width: 1, height: 1, ariaHidden: "true" });
  void paint(canvas, pet, state);
  return element("button", { onclick, title: label }, canvas, element("span", {}, label));
}

export function mountPets(session: Session): void {
  const list = byId("pets");
  let listed: unknown;
  session.on("world", () => {
    // Buttons are kept while the list is the same, and with them the keyboard's focus.
    if (listed !== session.eggs) {
      listed = session.eggs;
      const tiles = session.eggs.map((egg) =>
        tile(egg.isFile ? egg.name : egg.pet.name, egg.pet, "idle", () => session.choose(egg)),
      );
      list.replaceChildren(...tiles);
    }
    [...list.children].forEach(
      (button, i) => (button.ariaPressed = String(session.eggs[i] === session.world.egg)),
    );
    setText(byId("theme-words"), session.world.egg.pet.caption);
  });
}

export function mountRequests(session: Session): void {
  const seconds = byId("for", HTMLInputElement);
  const send = (request: string) => void attempt("The request was refused", () => session.send(request));
  const ask = (state: string, timed: boolean) => {
    if (timed && !seconds.reportValidity()) return;
    send(JSON.stringify({ state, for: timed && seconds.value ? seconds.valueAsNumber : undefined }));
  };

  const buttons = new Map<string, HTMLButtonElement>();
  let pictured: Pet | undefined;
  session.on("world", () => {
    const { pet } = session.world.egg;
    if (pet === pictured) return;
    pictured = pet;
    for (const kind of ["mood", "reaction"]) {
      byId(`${kind}s`).replaceChildren();
      for (const state of stateNames(kind === "reaction")) {
        const button = tile(state, pet, state, () => ask(state, kind === "mood"));
        buttons.set(state, button);
        byId(`${kind}s`).append(button);
      }
    }
  });
  session.on("tick", () => {
    const { state } = session.world.player;
    for (const [name, button] of buttons) button.ariaPressed = String(name === state);
  });

  for (const event of eventNames()) {
    const onclick = () => send(JSON.stringify({ event }));
    byId("events").append(
      element("button", { onclick, title: `When ${eventMeaning(event) ?? event}` }, event),
    );
  }
  onSubmit("request-form", () => send(byId("request", HTMLInputElement).value));
}
