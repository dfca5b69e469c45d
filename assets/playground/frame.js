// All that is around the messages: the header, the menu, and the page's own words.

import { inWords } from "./clock.js";
import { element, part } from "./dom.js";
import { memory, remember } from "./memory.js";

/** @import { Deed, View } from "./view.js" */

const menu = part("menu", HTMLDialogElement);
const players = part("player", HTMLSelectElement);
const channels = part("channel", HTMLSelectElement);
const languages = part("language", HTMLSelectElement);
const follow = part("follow", HTMLInputElement);
const autoplay = part("autoplay", HTMLElement);
const line = part("line", HTMLInputElement);

/** Rebuilding a list closes it under the visitor's finger, so that waits until what it shows has changed. */
let drawnFrom = "";

/** @type {(view: View) => void} */
export function showFrame(view) {
  const source = JSON.stringify([view.language, view.channel, view.channels, view.members, memory.player]);
  if (source !== drawnFrom) {
    drawnFrom = source;
    showWords(view);
    showChoices(view);
  }
  part("now", HTMLElement).textContent = inWords(view.now, "f");
  document.body.classList.toggle("newcomer", !memory.hasMoved);
}

/** @type {(view: View) => void} */
function showWords({ language, words }) {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-word], [data-label]")) {
    const [word, label] = [node.getAttribute("data-word"), node.getAttribute("data-label")];
    if (word) node.textContent = words[word];
    if (label) node.ariaLabel = words[label];
  }
  line.placeholder = words.prompt;
}

/** @type {(view: View) => void} */
function showChoices(view) {
  /** @type {(value: string | number, label: string) => HTMLElement} */
  const option = (value, label) => element("option", { value: String(value) }, label);
  /** @type {(label: string, managers: boolean) => HTMLElement} */
  const group = (label, managers) => {
    const members = view.members.flatMap(({ name, manager }, index) => (manager === managers ? [option(index, name)] : []));
    return element("optgroup", { label }, ...members);
  };
  players.replaceChildren(group(view.words.managers, true), group(view.words.members, false));
  players.value = String(memory.player);

  const places = view.channels.map(({ id, name, thread, playing }) =>
    option(id, `${thread ? "└ " : ""}${name}${playing && id !== view.channel ? " 🎲" : ""}`),
  );
  channels.replaceChildren(...places);
  channels.value = view.channel;

  languages.replaceChildren(...view.languages.map(({ id, name }) => option(id, name)));
  languages.value = view.language;

  view.members.forEach((member, index) => {
    if (!autoplay.children[index]) {
      autoplay.append(element("label", {}, element("input", { type: "checkbox", value: String(index) }), member.name));
    }
    autoplay.querySelectorAll("input")[index].checked = member.autoplay;
  });
}

/** @type {(act: (deed: Deed, change?: Partial<typeof memory>) => unknown) => void} */
export function wireFrame(act) {
  players.onchange = () => act({}, { player: Number(players.value) });
  channels.onchange = () => act({}, { channel: channels.value });
  languages.onchange = () => act({ arrive: true }, { locale: languages.value });
  follow.checked = memory.follow;
  follow.onchange = () => remember({ follow: follow.checked });
  autoplay.onchange = ({ target }) =>
    target instanceof HTMLInputElement && act({ autoplay: [Number(target.value), target.checked] });

  part("open-menu", HTMLElement).onclick = () => menu.showModal();
  menu.onclick = (tap) => {
    const target = tap.target instanceof Element ? (tap.target.closest("button") ?? tap.target) : null;
    // The dialog itself is the target of a tap beside it.
    if (target === menu || target instanceof HTMLButtonElement) menu.close();
    if (!(target instanceof HTMLButtonElement)) return;
    const { send, begin, skipHours } = target.dataset;
    if (send) act({ line: send });
    else if (skipHours) act({ skip_hours: Number(skipHours) });
    else if (target.id === "new-thread") act({ new_thread: true });
    else if (begin) {
      line.value = begin;
      line.focus();
      line.dispatchEvent(new Event("input"));
    }
  };
}
