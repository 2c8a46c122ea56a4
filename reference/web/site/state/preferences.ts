/**
 * The registry of preferences, and the site's only use of localStorage (eslint.config.js enforces it).
 *
 * Preferences are not a save: each is checked by itself, so one that no longer fits costs only itself.
 */

export interface Preference<T> {
  readonly key: string;
  readonly group: "Appearance" | "Playback" | "Device";
  readonly default: T;
  /** Turns another form of the value into today's. It runs first, on unchecked data. */
  migrate?(stored: unknown): unknown;
  guard(value: unknown): value is T;
  /** Fits a well-formed value to this build, which may lack some of the things that it names. */
  revive?(value: T): T;
}

export interface Screen {
  w: number;
  h: number;
  round: boolean;
}

export const THEMES = ["system", "light", "dark"] as const;
export const SPEEDS = [0.25, 1, 4, 16] as const;
export const OVERLAYS = ["floor", "damage"];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function oneOf<T>(values: readonly T[]): (value: unknown) => value is T {
  return (value): value is T => values.includes(value as T);
}

function isSide(value: unknown): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= 16 && value <= 2048;
}

const define = <T>(preference: Preference<T>): Preference<T> => preference;

export const PREFERENCES = {
  theme: define({ key: "theme", group: "Appearance", default: "system", guard: oneOf(THEMES) }),
  overlays: define<string[]>({
    key: "overlays",
    group: "Appearance",
    default: [],
    guard: (value) => Array.isArray(value) && value.every((name) => typeof name === "string"),
    revive: (names) => OVERLAYS.filter((name) => names.includes(name)),
  }),
  speed: define({ key: "speed", group: "Playback", default: 1, guard: oneOf(SPEEDS) }),
  autoplay: define({ key: "autoplay", group: "Playback", default: true, guard: oneOf([true, false]) }),
  // Read only as the page opens, so that no import or reset ends a world.
  pet: define({
    key: "pet",
    group: "Device",
    default: "goose",
    guard: (value): value is string => typeof value === "string" && /^[\w-]{1,64}$/.test(value),
  }),
  screen: define<Screen>({
    key: "screen",
    group: "Device",
    default: { w: 280, h: 240, round: false },
    migrate(stored) {
      // As the command line and the reports write it.
      const match = typeof stored === "string" && /^(\d+)x(\d+)( round)?$/.exec(stored);
      return match ? { w: Number(match[1]), h: Number(match[2]), round: Boolean(match[3]) } : stored;
    },
    guard: (value): value is Screen =>
      isRecord(value) && isSide(value.w) && isSide(value.h) && typeof value.round === "boolean",
    revive: ({ w, h, round }) => ({ w, h, round }),
  }),
};

const REGISTRY: readonly Preference<unknown>[] = Object.values(PREFERENCES);
const PREFIX = "negg.";
const FORMAT = "negg-preferences";

/** What localStorage would not take: with no window, in a private one, or when it is full. */
const unstored = new Map<string, string | null>();
const listeners = new Set<{ key: string; notify: () => void }>();

function read(key: string): string | null {
  if (unstored.has(key)) return unstored.get(key) ?? null;
  try {
    return window.localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function write(key: string, text: string | null): void {
  try {
    if (text === null) window.localStorage.removeItem(PREFIX + key);
    else window.localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** The value, or else the parser's error, which no guard passes. */
function parse(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch (error) {
    return error;
  }
}

function accept<T>(preference: Preference<T>, raw: unknown): T | undefined {
  const value = preference.migrate ? preference.migrate(raw) : raw;
  if (!preference.guard(value)) return undefined;
  return preference.revive ? preference.revive(value) : value;
}

function isDefault<T>(preference: Preference<T>, value: T): boolean {
  return JSON.stringify(value) === JSON.stringify(preference.default);
}

export function get<T>(preference: Preference<T>): T {
  return accept(preference, parse(read(preference.key))) ?? preference.default;
}

/** Whether `raw` passed the guard. The default is stored as no key, so that a later default can arrive. */
export function set<T>(preference: Preference<T>, raw: unknown): boolean {
  const value = accept(preference, raw);
  if (value === undefined) return false;
  write(preference.key, isDefault(preference, value) ? null : JSON.stringify(value));
  for (const { key, notify } of listeners) if (key === preference.key) notify();
  return true;
}

export function reset<T>(preference: Preference<T>): void {
  set(preference, preference.default);
}

/** Calls `listener` now and whenever this tab sets the value. Another tab is left with its own pet and world. */
export function subscribe<T>(preference: Preference<T>, listener: (value: T) => void): () => void {
  const entry = { key: preference.key, notify: () => listener(get(preference)) };
  listeners.add(entry);
  entry.notify();
  return () => listeners.delete(entry);
}

/** Every preference of this build, and whether somebody chose its value. */
export function listPreferences(): { preference: Preference<unknown>; value: unknown; chosen: boolean }[] {
  return REGISTRY.map((preference) => {
    const value = get(preference);
    return { preference, value, chosen: !isDefault(preference, value) };
  });
}

/** Whether some choice lives only until this page closes. */
export function hasUnstoredChoices(): boolean {
  return [...unstored.values()].some((text) => text !== null);
}

/** The choices, never the defaults, as a file's text. */
export function exportPreferences(): string {
  const chosen = listPreferences().filter(({ chosen }) => chosen);
  const preferences = Object.fromEntries(chosen.map(({ preference, value }) => [preference.key, value]));
  return JSON.stringify({ format: FORMAT, preferences }, null, 2) + "\n";
}

export type ImportReport =
  | { ok: true; applied: string[]; dropped: { key: string; why: "unknown key" | "invalid value" }[] }
  | { ok: false; why: string };

/** Applies each entry that passes its own guard, and names the others. */
export function importPreferences(text: string): ImportReport {
  const file = parse(text);
  if (file instanceof Error) return { ok: false, why: `it is not JSON: ${file.message}` };
  if (!isRecord(file) || file.format !== FORMAT || !isRecord(file.preferences)) {
    return { ok: false, why: `it needs "format": "${FORMAT}" and an object "preferences"` };
  }
  const report: ImportReport = { ok: true, applied: [], dropped: [] };
  for (const [key, raw] of Object.entries(file.preferences)) {
    const preference = REGISTRY.find((known) => known.key === key);
    if (preference && set(preference, raw)) report.applied.push(key);
    else report.dropped.push({ key, why: preference ? "invalid value" : "unknown key" });
  }
  return report;
}
