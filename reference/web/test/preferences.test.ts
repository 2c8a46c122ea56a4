// Node has no window, so these run on the in-memory fallback, as a browser that denies storage does.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as preferences from "../site/state/preferences.ts";

const { PREFERENCES, listPreferences, exportPreferences, get, importPreferences, reset, set, subscribe } =
  preferences;
const seeded = { seed: 1, numRuns: 300 };
const side = fc.integer({ min: 16, max: 2048 });

const profile = fc.record(
  {
    theme: fc.constantFrom(...preferences.THEMES),
    overlays: fc.subarray(preferences.OVERLAYS),
    speed: fc.constantFrom(...preferences.SPEEDS),
    autoplay: fc.boolean(),
    pet: fc.stringMatching(/^[a-z]{1,12}$/),
    screen: fc.record({ w: side, h: side, round: fc.boolean() }),
  } satisfies Record<keyof typeof PREFERENCES, unknown>,
  { requiredKeys: [] },
);

function choose(choices: Record<string, unknown>): void {
  for (const { preference } of listPreferences()) {
    reset(preference);
    if (preference.key in choices) assert.ok(set(preference, choices[preference.key]));
  }
}

function file(entries: unknown): string {
  return JSON.stringify({ format: "negg-preferences", preferences: entries });
}

test("import(export()) is the identity, on the same profile and on a fresh one", () => {
  const property = fc.property(profile, fc.boolean(), (choices, fresh) => {
    choose(choices);
    const [before, text] = [listPreferences(), exportPreferences()];
    if (fresh) choose({});
    const applied = before.filter(({ chosen }) => chosen).map(({ preference }) => preference.key);
    assert.deepEqual(importPreferences(text), { ok: true, applied, dropped: [] });
    assert.deepEqual(listPreferences(), before);
  });
  fc.assert(property, seeded);
});

test("a garbage import is a no-op", () => {
  const keys = Object.keys(PREFERENCES);
  const unknownKeys = fc.dictionary(
    fc.string().filter((key) => !keys.includes(key)),
    fc.jsonValue(),
  );
  const fitsNone = fc.constantFrom<unknown>(
    null,
    -1,
    "",
    "9x9 round",
    [7],
    {},
    { w: 15, h: 240, round: false },
  );
  const badValues = fc.dictionary(fc.constantFrom(...keys), fitsNone);
  const garbage = fc.oneof(fc.string(), fc.json(), unknownKeys.map(file), badValues.map(file));
  const property = fc.property(profile, garbage, (choices, text) => {
    choose(choices);
    const before = listPreferences();
    const report = importPreferences(text);
    assert.deepEqual(report.ok ? report.applied : [], []);
    assert.deepEqual(listPreferences(), before);
  });
  fc.assert(property, seeded);
});

test("an export holds choices and no default", () => {
  choose({ theme: "dark", speed: 1 });
  assert.deepEqual(JSON.parse(exportPreferences()), JSON.parse(file({ theme: "dark" })));
});

test("an import keeps the good entries and names each dropped key", () => {
  choose({});
  assert.deepEqual(importPreferences(file({ lens: 50, speed: 4, theme: "sepia" })), {
    ok: true,
    applied: ["speed"],
    dropped: [
      { key: "lens", why: "unknown key" },
      { key: "theme", why: "invalid value" },
    ],
  });
  assert.deepEqual(JSON.parse(exportPreferences()), JSON.parse(file({ speed: 4 })));
});

test("an overlay that this build lacks costs only itself", () => {
  importPreferences(file({ overlays: ["routes", "damage"] }));
  assert.deepEqual(get(PREFERENCES.overlays), ["damage"]);
});

test("a screen written as text is migrated", () => {
  importPreferences(file({ screen: "240x240 round" }));
  assert.deepEqual(get(PREFERENCES.screen), { w: 240, h: 240, round: true });
});

test("a subscriber hears of each change to its own key until it leaves", () => {
  choose({});
  const heard: string[] = [];
  const leave = subscribe(PREFERENCES.theme, (theme) => heard.push(theme));
  importPreferences(file({ theme: "dark", speed: 4 }));
  set(PREFERENCES.theme, "sepia");
  reset(PREFERENCES.theme);
  leave();
  set(PREFERENCES.theme, "light");
  assert.deepEqual(heard, ["system", "dark", "system"]);
});
