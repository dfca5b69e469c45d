// Shows the channel as the chosen player sees it, and sends what they do.

import { wireComposer } from "./composer.js";
import { element, markup } from "./markup.js";

/** @typedef {{ label: string, style: string, id: string, enabled: boolean }} Button */
/** @typedef {{ url: string, name: string, alt: string, picture: boolean }} Attachment */
/** @typedef {{ id: string, edits: number, private: boolean, text: string, rows: Button[][], file: Attachment | null }} Message */
/** @typedef {{ id: string, name: string }} Named */
/** @typedef {{ messages: Message[], players: Named[], turn: number | null, language: string, languages: Named[], words: Record<string, string> }} View */
/** @typedef {{ line?: string, press?: [string, string] }} Deed */

const LOOK_EVERY_MS = 1000;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function part(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

const channel = part("channel", HTMLElement);
const players = part("players", HTMLElement);
const problem = part("problem", HTMLElement);
const follow = part("follow", HTMLInputElement);
const languages = part("language", HTMLSelectElement);
const line = part("line", HTMLInputElement);

let player = 0;
let locale = navigator.language;
/** @type {View | undefined} */
let shown;
/** @type {Promise<unknown>} Requests go one at a time, so that an old view never replaces a newer one. */
let queue = Promise.resolve();

/** @type {(path: string, deed: Deed) => Promise<Response>} */
function post(path, deed) {
  const body = JSON.stringify({ player, locale, ...deed });
  return fetch(path, { method: "POST", headers: { "content-type": "application/json" }, body });
}

/** @type {(deed: Deed) => Promise<boolean>} */
async function exchange(deed) {
  const offline = shown?.words.offline ?? "…";
  const response = await post("/act", deed).catch(() => undefined);
  if (!response?.ok) {
    problem.textContent = response ? await response.text() : offline;
    return false;
  }
  if (deed.line || deed.press || problem.textContent === offline) problem.textContent = "";
  /** @type {View} */
  const view = await response.json();
  if (follow.checked && view.turn !== null && view.turn !== shown?.turn && view.turn !== player) {
    player = view.turn;
    return exchange({});
  }
  show(view);
  return true;
}

/** @type {(deed: Deed) => Promise<boolean>} */
function act(deed) {
  const done = queue.then(() => exchange(deed));
  queue = done.catch(() => undefined);
  return done;
}

/** @type {(view: View) => void} */
function show(view) {
  if (view.language !== shown?.language) showFrame(view);
  shown = view;
  players.querySelectorAll("input").forEach((radio, index) => (radio.checked = index === player));

  const focused = channel.contains(document.activeElement) ? document.activeElement : null;
  const focusedIn = focused?.closest("article")?.id;
  const wanted = new Set(view.messages.map((message) => `m${message.id}`));
  [...channel.children].filter((old) => !wanted.has(old.id)).forEach((old) => old.remove());
  /** @type {HTMLElement | undefined} */
  let newest;
  view.messages.forEach((message, index) => {
    const old = document.getElementById(`m${message.id}`);
    if (old?.dataset.edits === String(message.edits)) return;
    const fresh = article(message, view);
    if (old) old.replaceWith(fresh);
    else channel.insertBefore(fresh, channel.children[index] ?? null);
    if (!old && index === view.messages.length - 1) newest = fresh;
  });
  if (newest) part("scroller", HTMLElement).scrollTo(0, 0);
  // The pressed button is gone with its message, so the keyboard goes on to the likeliest next one.
  if (focused && !focused.isConnected) {
    const next = [focusedIn, newest?.id].map((id) => document.querySelector(`#${id} button:enabled`)).find(Boolean);
    (next instanceof HTMLElement ? next : line).focus({ preventScroll: true });
  }
}

/** @type {(view: View) => void} */
function showFrame(view) {
  document.documentElement.lang = view.language;
  for (const node of document.querySelectorAll("[data-word], [data-label]")) {
    const [word, label] = [node.getAttribute("data-word"), node.getAttribute("data-label")];
    if (word) node.textContent = view.words[word];
    if (label) node.ariaLabel = view.words[label];
  }
  line.placeholder = view.words.prompt;
  languages.replaceChildren(...view.languages.map(({ id, name }) => element("option", { value: id }, name)));
  languages.value = view.language;
  const choices = view.players.map(({ name }, index) => {
    const onchange = () => {
      player = index;
      void act({});
    };
    return element("label", {}, element("input", { type: "radio", name: "player", onchange }), ` ${name}`);
  });
  players.replaceChildren(...choices);
}

/** @type {(message: Message, view: View) => HTMLElement} */
function article(message, view) {
  const reader = { names: new Map(view.players.map(({ id, name }) => [id, name])), locale: view.language };
  const node = element("article", { id: `m${message.id}` }, ...markup(message.text, reader));
  node.dataset.edits = String(message.edits);
  const { file } = message;
  if (file?.picture) node.append(element("img", { src: file.url, alt: file.alt }));
  else if (file) node.append(element("a", { href: file.url, download: file.name }, file.name));
  for (const row of message.rows) {
    const buttons = row.map(({ label, style, id, enabled }) =>
      element("button", { className: style, disabled: !enabled, onclick: () => act({ press: [message.id, id] }) }, label),
    );
    node.append(element("div", { className: "row" }, ...buttons));
  }
  if (message.private) {
    node.className = "private";
    node.append(element("p", { className: "notice" }, view.words.private));
  }
  return node;
}

languages.addEventListener("change", () => {
  locale = languages.value;
  void act({});
});
wireComposer(
  { form: part("composer", HTMLFormElement), input: line, list: part("completions", HTMLElement) },
  (typed) => post("/complete", { line: typed }).then((response) => response.json()).catch(() => []),
  (typed) => act({ line: typed }),
);
for (;;) {
  await act({}).catch(() => false);
  await new Promise((wake) => setTimeout(wake, LOOK_EVERY_MS));
}
