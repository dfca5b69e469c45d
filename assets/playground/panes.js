// The two panes: the table, which holds the board being played, and the feed of all other messages.
// A wide window shows both. A phone shows the `table`, the `feed`, or the table with a private `aside`.

import { part } from "./dom.js";
import { memory } from "./memory.js";
import { article } from "./message.js";

/** @import { Board, Deed, Message, View } from "./view.js" */
/** @import { Hands } from "./message.js" */

const table = part("table", HTMLElement);
const feed = part("feed", HTMLElement);
const list = part("messages", HTMLElement);
const unread = part("unread", HTMLElement);

/** @type {View | undefined} */
let shown;
/** @type {Board | undefined} */
let onTable;
let viewer = memory.player;
/** @type {Map<string, { source: string, node: HTMLElement }>} */
let drawn = new Map();
/** @type {Set<string>} */
const seen = new Set();
/** @type {string | undefined} The message whose start is kept in view as pictures load, until the visitor scrolls. */
let anchor;

const layout = () => document.body.dataset.layout;

/** @type {(message: Message) => boolean} */
const hasWayOn = (message) => message.rows.flat().some(({ style }) => style === "blue" || style === "green");
/** @type {(message: Message) => boolean} */
const isInvitation = (message) => !message.private && message.rows.flat().some(({ style }) => style === "green");

/**
 * The board that belongs on the table: one just asked for or played on, a new game's, or else the same as before.
 * @type {(view: View, deed: Deed) => Board | undefined}
 */
export function boardToShow({ boards, answers }, deed) {
  const running = boards.filter((board) => board.running);
  const isNew = (/** @type {Board} */ { game }) => !shown?.boards.some((known) => known.game === game);
  const same = boards.find(({ game }) => game === onTable?.game);
  return (
    boards.findLast(({ message }) => answers.includes(message) || message === deed.press?.[0]) ??
    // Another member's games all look new, but the one that they share with the last is the one wanted.
    (memory.player === viewer ? undefined : same) ??
    running.findLast(isNew) ??
    same ??
    running.at(-1) ??
    boards.at(-1)
  );
}

/** @type {(view: View, deed: Deed, board: Board | undefined, hands: Hands) => void} */
export function showMessages(view, deed, board, hands) {
  const focused = document.activeElement;
  const wasAtEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 2;
  const isNewChannel = view.channel !== shown?.channel;
  const isNewMember = shown && memory.player !== viewer;
  const isNewGame = board?.game !== onTable?.game;
  [shown, onTable, viewer] = [view, board, memory.player];
  draw(view, hands);

  const others = view.messages.filter(({ id }) => id !== board?.message);
  // A challenge that has become a game at once needs no reading.
  const answer = others.find((message) => view.answers.includes(message.id) && (message.private || !isNewGame));
  const pressed = others.find(({ id }) => id === deed.press?.[0]);
  const invitation = others.findLast((message) => isInvitation(message) && (message.pinged || layout() === "feed"));
  const isBoardInUse = board && [...view.answers, deed.press?.[0]].includes(board.message);
  const newest = others.at(-1)?.id;
  if (isNewChannel) for (const message of others) if (!isInvitation(message)) seen.add(message.id);

  if (answer) {
    const isAside = answer.private && board?.running && !hasWayOn(answer) && (isBoardInUse || layout() !== "feed");
    arrange(isAside ? "aside" : "feed", answer.id);
  } else if (isNewMember && invitation && !isBoardInUse) {
    arrange("feed", invitation.id);
  } else if (isBoardInUse || isNewChannel || isNewMember || isNewGame) {
    arrange("table", newest);
  } else if (pressed) {
    arrange(layout() === "aside" && !hasWayOn(pressed) ? "aside" : "feed", pressed.id);
  } else if (layout() === "aside" ? !list.querySelector(".aside") : deed.dismiss) {
    arrange("table", newest);
  } else if (layout() !== "aside" && wasAtEnd && newest && !seen.has(newest)) {
    reveal(newest);
  }
  countUnread();
  if (focused && !focused.isConnected) moveFocus(answer ?? pressed);
}

/**
 * Redraws only the messages that have changed, so that the rest keep their focus and their place.
 * @type {(view: View, hands: Hands) => void}
 */
function draw(view, hands) {
  const earlier = drawn;
  drawn = new Map();
  for (const message of view.messages) {
    const source = JSON.stringify([view.language, message]);
    const old = earlier.get(message.id);
    const node = old?.source === source ? old.node : article(message, view, hands);
    if (old?.node.classList.contains("aside")) node.classList.add("aside");
    drawn.set(message.id, { source, node });
  }
  const nodes = [...drawn.values()].map(({ node }) => node);
  const board = drawn.get(onTable?.message ?? "")?.node;
  fill(table, board ? [board] : []);
  fill(list, nodes.filter((node) => node !== board));
  table.classList.toggle("running", Boolean(onTable?.running));
  const picture = board?.querySelector("img")?.src;
  if (picture && picture !== part("thumbnail", HTMLImageElement).src) part("thumbnail", HTMLImageElement).src = picture;
}

/** @type {(parent: HTMLElement, nodes: Element[]) => void} */
function fill(parent, nodes) {
  for (const child of [...parent.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, place) => parent.children[place] === node || parent.insertBefore(node, parent.children[place] ?? null));
}

/** @type {(wanted: "table" | "aside" | "feed", message: string | undefined) => void} */
function arrange(wanted, message) {
  document.body.dataset.layout = onTable ? wanted : "feed";
  for (const [id, { node }] of drawn) node.classList.toggle("aside", wanted === "aside" && id === message);
  part("show-feed", HTMLElement).ariaExpanded = String(layout() === "feed");
  reveal(message);
  countUnread();
}

/** @type {(message: string | undefined) => void} */
function reveal(message) {
  anchor = message;
  const node = drawn.get(message ?? "")?.node;
  if (node && list.contains(node)) feed.scrollTop = node.offsetTop;
}

function countUnread() {
  for (const [id, { node }] of drawn) if (node.checkVisibility()) seen.add(id);
  unread.textContent = String([...drawn.keys()].filter((id) => !seen.has(id)).length || "");
}

/**
 * The pressed button is gone, so the keyboard goes on to the likeliest next one. That is never a red one.
 * @type {(message: Message | undefined) => void}
 */
function moveFocus(message) {
  const places = [drawn.get(message?.id ?? "")?.node, table];
  const buttons = places.flatMap((place) => [...(place?.querySelectorAll(".row button:enabled:not(.red)") ?? [])]);
  const next = buttons.find((button) => button.checkVisibility());
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @type {(message: string) => void} */
export function goTo(message) {
  arrange(message === onTable?.message ? "table" : "feed", message);
}

const newestInFeed = () => [...drawn.keys()].findLast((id) => id !== onTable?.message);
part("show-feed", HTMLElement).onclick = () => arrange(layout() === "feed" ? "table" : "feed", newestInFeed());
part("show-table", HTMLElement).onclick = () => arrange("table", undefined);
feed.addEventListener("load", () => reveal(anchor), { capture: true });
for (const scrolling of ["wheel", "pointerdown", "keydown"]) {
  feed.addEventListener(scrolling, () => (anchor = undefined), { passive: true });
}
