// A client of the API like any other. Whatever the device says goes in as text, never as markup.

const FRAME_MS = 40;
const RETRY_MS = 1000;
/** How often the pets and the notices are read again, since a restart can pass unseen. */
const REFRESH_MS = 2000;
const GET_TIMEOUT_MS = 4000;
/** A change waits for the disk. */
const POST_TIMEOUT_MS = 30_000;
/** The part of the device's rate limit that the page's frames take at most. */
const RATE_SHARE = 0.4;
/** How long the clock's field is left alone after it was touched. */
const EDIT_MS = 3000;
const NO_ANSWER = "The simulator does not answer. Is negg serve still running?";

/** @typedef {{id: string, name: string, theme: string, credit: string, license: string}} Pet */
/** @typedef {{pet: string, state: string, mood: string, timers: {for: number}[], anim: string, time: string, tick: string, hash: string}} Status */

/** @type {Pet[]} */
let pets = [];
let frameMs = FRAME_MS;
/** When the device last refused a call for its rate, and when the clock's field was last touched. */
const last = { throttled: -Infinity, clockEdit: -Infinity };
/** Why the page is not live, and why the last request was refused. */
const problems = { outage: "", refusal: "" };
/** Requests go one at a time, so that one which is repeated keeps its place. */
let queue = Promise.resolve();
let queued = 0;
/** What each part of the page was last built from. */
const built = new Map();

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} id @param {string} text */
function setText(id, text) {
  // Writing the same text again would undo a selection in it.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} tag @param {object} properties */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * Builds an element's children again only if `source` has changed, which keeps focus and selection.
 * @template T @param {string} id @param {T[]} source @param {(item: T) => Node} build
 */
function setChildren(id, source, build) {
  if (built.get(id) === JSON.stringify(source)) return;
  built.set(id, JSON.stringify(source));
  byId(id).replaceChildren(...source.map(build));
}

/**
 * The body of a GET, or of a POST of `body`. It waits out the rate limit.
 * @param {string} path @param {string} [body] @returns {Promise<Blob>}
 */
async function call(path, body) {
  /** @returns {never} */
  const noAnswer = () => {
    throw new Error(NO_ANSWER);
  };
  for (;;) {
    const signal = AbortSignal.timeout(body ? POST_TIMEOUT_MS : GET_TIMEOUT_MS);
    const reply = await fetch(path, { method: body ? "POST" : "GET", body, signal }).catch(noAnswer);
    const content = await reply.blob().catch(noAnswer);
    if (reply.ok) return content;
    if (reply.status !== 429) throw new Error(JSON.parse(await content.text()).message);
    last.throttled = performance.now();
    await pause(RETRY_MS);
  }
}

/** @param {string} path */
const getJson = async (path) => JSON.parse(await (await call(path)).text());

/** @param {keyof typeof problems} kind @param {string} message empty when the problem is over */
function showProblem(kind, message) {
  // A request that met an outage is old news once the device is back.
  if (problems.outage && problems.refusal === NO_ANSWER) problems.refusal = "";
  problems[kind] = message;
  document.body.classList.toggle("offline", Boolean(problems.outage));
  byId("problem").hidden = !problems.outage && !problems.refusal;
  setText("problem", problems.outage || problems.refusal);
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
  queued++;
  queue = queue
    .then(() => call(path, body))
    .then(
      () => showProblem("refusal", ""),
      (error) =>
        showProblem("refusal", error.message === NO_ANSWER ? NO_ANSWER : `Refused: ${error.message}`),
    )
    .finally(() => queued--);
}

/** @param {Pet} pet */
function showWords({ id, name, theme, credit, license }) {
  // A title has no elements, so the name is isolated by characters, which it must not end itself.
  const title = `\u2068${(name || id).replace(/\p{Bidi_Control}/gu, "")}\u2069 · negg simulator`;
  if (document.title !== title) document.title = title;
  setText("name", name || id);
  setText("theme", theme);
  setChildren("credit", [credit, license].filter(Boolean), (textContent) =>
    element("span", { textContent, dir: "auto" }),
  );
}

/** Shows the device's value in a field, unless the user's is on its way. @param {string} id @param {string} value */
function setValue(id, value) {
  if (!queued && byId(id).value !== value) byId(id).value = value;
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
  setValue("pet", status.pet);
  if (performance.now() - last.clockEdit > EDIT_MS) setValue("clock", status.time.slice(0, 5));
  const pet = pets.find(({ id }) => id === status.pet);
  if (pet) showWords(pet);
}

/** @param {Blob} png */
async function showScreen(png) {
  const screen = /** @type {HTMLImageElement} */ (document.getElementById("screen"));
  const old = screen.src;
  screen.src = URL.createObjectURL(png);
  await screen.decode().finally(() => URL.revokeObjectURL(old));
}

/** Reads what changes seldom: the controls, the notices, the rate limit and the pets. */
async function refresh() {
  /** @type {{states: {name: string, kind: string}[], events: {name: string, meaning: string}[], notices: string[], limits: {rate: number}}} */
  const { states, events, notices, limits } = await getJson("/v1");
  for (const group of ["mood", "reaction"]) {
    const seconds = () => (group === "mood" && Number(byId("for").value)) || undefined;
    const members = states.filter(({ kind }) => kind === group);
    setChildren(group, members, ({ name }) =>
      element("button", { textContent: name, onclick: () => send({ state: name, for: seconds() }) }),
    );
  }
  setChildren("events", events, ({ name, meaning }) =>
    element("button", { textContent: name, title: `When ${meaning}`, onclick: () => send({ event: name }) }),
  );
  setChildren("notices", notices, (textContent) => element("li", { textContent, className: "warning" }));

  // A frame takes two calls.
  frameMs = Math.max(FRAME_MS, 2000 / (limits.rate * RATE_SHARE));
  const isSlow = frameMs > FRAME_MS || performance.now() - last.throttled < 2 * REFRESH_MS;
  setText("pace", isSlow ? `Slowed down by the limit of ${limits.rate} requests a second.` : "");

  pets = (await getJson("/v1/pets")).pets;
  setChildren("pet", pets, ({ id, name }) =>
    element("option", { textContent: name || id, value: id, dir: "auto" }),
  );
}

/** Follows the device until a call fails. A hidden page gets no animation frames, and so rests. */
async function follow() {
  setText("help", await (await call("/")).text());
  for (let refreshed = -Infinity; ; await new Promise(requestAnimationFrame)) {
    if (performance.now() - refreshed > REFRESH_MS) {
      await refresh();
      refreshed = performance.now();
    }
    const frame = [getJson("/v1/state").then(showStatus), call("/v1/screen.png").then(showScreen)];
    await Promise.all([Promise.all(frame).then(() => showProblem("outage", "")), pause(frameMs)]);
  }
}

function sendClock() {
  last.clockEdit = performance.now();
  if (byId("clock").value) send({ clock: byId("clock").value });
}

byId("pet").onchange = () => send({ pet: byId("pet").value });
byId("clock").onchange = sendClock;
byId("clock").onpointerdown = () => (last.clockEdit = performance.now());
byId("clock").onkeydown = ({ key }) => (key === "Enter" ? sendClock() : (last.clockEdit = performance.now()));
showCommand({ state: "party", for: 600 });
for (;;) {
  await follow().catch((error) => showProblem("outage", error.message));
  await pause(RETRY_MS);
}
