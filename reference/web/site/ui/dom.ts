/** Small DOM helpers. Text always goes in as text, never as markup. */

import { type Preference, set, subscribe } from "../state/preferences.ts";

export function byId(id: string): HTMLElement;
export function byId<T extends HTMLElement>(id: string, type: new () => T): T;
export function byId(id: string, type: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that a selection in it survives. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Makes a child for each key. Equal keys leave the children alone, and with them the keyboard's focus. */
export function setChildren(parent: HTMLElement, keys: string[], make: (key: string) => Node): void {
  const joined = JSON.stringify(keys);
  if (parent.dataset.keys !== joined) parent.replaceChildren(...keys.map(make));
  parent.dataset.keys = joined;
}

export function context(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const found = canvas.getContext("2d");
  if (!found) throw new Error("this browser has no 2D canvas");
  return found;
}

export function onSubmit(formId: string, listener: () => void): void {
  byId(formId).onsubmit = (event) => {
    event.preventDefault();
    listener();
  };
}

export function bindSelect<T>(id: string, preference: Preference<T>, values: readonly T[], unit = ""): void {
  const select = byId(id, HTMLSelectElement);
  select.append(...values.map((value) => element("option", {}, String(value) + unit)));
  select.onchange = () => set(preference, values[select.selectedIndex]);
  subscribe(preference, (value) => (select.selectedIndex = values.indexOf(value)));
}

export function image(rgba: Uint8Array, width: number): ImageData {
  return new ImageData(new Uint8ClampedArray(rgba), width);
}
