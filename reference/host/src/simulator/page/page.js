// A client of the API like any other. Whatever the device says goes in as text, never as markup.

const FRAME_MS = 40;
const RETRY_MS = 1000;
const NOTICES_MS = 5000;

/** @typedef {{id: string, name: string, theme: string, credit: string, license: string}} Pet */
/** @typedef {{pet: string, state: string, mood: string, timers: {for: number}[], anim: string, time: string, tick: string, hash: string}} Status */

/** @type {Pet[]} */
let pets = [];
/** The id of the pet whose words are on the page. */
let shown = "";

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} id @param {string} text */
function setText(id, text) {
  // Writing the same text again would undo a selection in it.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} tag @param {object} properties */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {string} path @param {RequestInit} [options] */
async function call(path, options) {
  const reply = await fetch(path, options).catch(() => {
    throw new Error("The simulator does not answer. Is negg serve still running?");
  });
  if (!reply.ok) throw new Error((await reply.json()).message);
  return reply;
}

/** @param {string} path */
const getJson = async (path) => (await call(path)).json();

/** @param {unknown} [error] */
function showProblem(error) {
  byId("problem").hidden = !error;
  setText("problem", error instanceof Error ? error.message : "");
}

/** @param {object} request whose first key names its route */
function showCommand(request) {
  const [path, body] = [`/v1/${Object.keys(request)[0]}`, JSON.stringify(request)];
  setText("command", `curl -d '${body}' ${location.origin}${path}`);
  return { path, body };
}

/** @param {object} request */
function send(request) {
  const { path, body } = showCommand(request);
  call(path, { method: "POST", body }).then(() => showProblem(), showProblem);
}

/** @param {Status} status */
function showStatus(status) {
  const timer = status.timers.at(-1);
  setText("lasting", timer ? `${status.mood} for ${timer.for} s` : status.mood);
  for (const field of /** @type {const} */ (["state", "anim", "time", "tick", "hash"])) {
    setText(field, status[field]);
  }
  for (const button of document.querySelectorAll("#mood button, #reaction button")) {
    button.ariaPressed = String(button.textContent === status.state);
  }
  const pet = pets.find(({ id }) => id === status.pet);
  if (!pet || pet.id === shown) return;
  shown = byId("pet").value = pet.id;
  document.title = `${pet.name || pet.id} · negg simulator`;
  setText("name", pet.name || pet.id);
  setText("theme", pet.theme);
  setText("credit", [pet.credit, pet.license].filter(Boolean).join(" · "));
}

/** @param {Blob} png */
async function showScreen(png) {
  const screen = /** @type {HTMLImageElement} */ (document.getElementById("screen"));
  const old = screen.src;
  screen.src = URL.createObjectURL(png);
  await screen.decode().finally(() => URL.revokeObjectURL(old));
}

/** @param {string[]} notices */
function showNotices(notices) {
  if (byId("notices").textContent === notices.join("")) return;
  const items = notices.map((textContent) => element("li", { textContent, className: "warning" }));
  byId("notices").replaceChildren(...items);
}

async function buildControls() {
  /** @type {{states: {name: string, kind: string}[], events: {name: string, meaning: string}[]}} */
  const { states, events } = await getJson("/v1");
  for (const group of ["mood", "reaction"]) {
    const buttons = states
      .filter(({ kind }) => kind === group)
      .map(({ name }) => {
        const seconds = () => (group === "mood" && Number(byId("for").value)) || undefined;
        return element("button", { textContent: name, onclick: () => send({ state: name, for: seconds() }) });
      });
    byId(group).replaceChildren(...buttons);
  }
  byId("events").replaceChildren(
    ...events.map(({ name, meaning }) =>
      element("button", {
        textContent: name,
        title: `When ${meaning}`,
        onclick: () => send({ event: name }),
      }),
    ),
  );
  pets = (await getJson("/v1/pets")).pets;
  shown = "";
  byId("pet").replaceChildren(...pets.map(({ id, name }) => new Option(name || id, id)));
  setText("help", await (await call("/")).text());
}

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** Follows the device until a call fails. A hidden page gets no animation frames, and so rests. */
async function follow() {
  await buildControls();
  showProblem();
  for (let noticed = -Infinity; ; await new Promise(requestAnimationFrame)) {
    if (performance.now() - noticed > NOTICES_MS) {
      noticed = performance.now();
      showNotices((await getJson("/v1")).notices);
    }
    const png = call("/v1/screen.png").then((reply) => reply.blob());
    await Promise.all([getJson("/v1/state").then(showStatus), png.then(showScreen), pause(FRAME_MS)]);
  }
}

byId("pet").onchange = () => send({ pet: byId("pet").value });
byId("clock").onchange = () => byId("clock").value && send({ clock: byId("clock").value });
showCommand({ state: "party", for: 600 });
for (;;) {
  await follow().catch(showProblem);
  await pause(RETRY_MS);
}
