// Sends what the visitor does, and shows the channel as their member then sees it.

import { setClock } from "./clock.js";
import { wireComposer } from "./composer.js";
import { element, part } from "./dom.js";
import { showFrame, wireFrame } from "./frame.js";
import { memory, remember } from "./memory.js";
import { boardToShow, goTo, showMessages } from "./panes.js";
import { LONG_PAUSE_MS, USUAL_PAUSE_MS, pauseTaps } from "./taps.js";

/** @import { Board, Deed, View } from "./view.js" */

const LOOK_EVERY_MS = 1000;

const main = part("main", HTMLElement);
const problem = part("problem", HTMLElement);

let offline = "…";
/** @type {Board | undefined} */
let lastBoard;
/** @type {Promise<unknown>} Requests go one at a time, so that an old view never replaces a newer one. */
let queue = Promise.resolve();
let deedsUnderWay = 0;

/** @type {import("./message.js").Hands} */
const hands = {
  press(message, button) {
    if (deedsUnderWay > 0) return;
    const done = act({ press: [message.id, button.id] }, button.style === "blue" ? { hasMoved: true } : {});
    pauseTaps(done, button.style === "red" ? LONG_PAUSE_MS : USUAL_PAUSE_MS);
  },
  dismiss: (message) => pauseTaps(act({ dismiss: message.id }), USUAL_PAUSE_MS),
  learn: () => void act({ line: "/senet learn" }),
};

/** @type {(path: string, deed: Deed) => Promise<Response>} */
function post(path, deed) {
  const { player, locale, channel } = memory;
  const onScreen = lastBoard && [lastBoard.game, lastBoard.running];
  const body = JSON.stringify({ player, locale, channel, on_screen: onScreen, ...deed });
  return fetch(path, { method: "POST", headers: { "content-type": "application/json" }, body });
}

/** @type {(deed: Deed) => Promise<View | undefined>} */
async function ask(deed) {
  const response = await post("/act", deed).catch(() => undefined);
  if (!response?.ok) {
    problem.textContent = response ? await response.text() : offline;
    return undefined;
  }
  if (Object.keys(deed).length > 0 || problem.textContent === offline) problem.textContent = "";
  return response.json();
}

/**
 * Only the visitor's own move hands them over, and only within its game: no timer, ending, reload or look at a board does.
 * @type {(deed: Deed, board: Board | undefined) => number}
 */
function nextPlayer(deed, board) {
  const isHandOver = board?.game !== lastBoard?.game || board?.turn !== lastBoard?.turn;
  const isMove = /^1:(move|throw|throwon|accept):/.test(deed.press?.[1] ?? "") || /^\s*\/senet\s+move\b/.test(deed.line ?? "");
  return (memory.follow && isMove && isHandOver ? board?.turn : null) ?? memory.player;
}

/** @type {(deed: Deed) => Promise<boolean>} */
async function exchange(deed) {
  let view = await ask(deed);
  if (!view) return false;
  const board = boardToShow(view, deed);
  const player = nextPlayer(deed, board);
  if (player !== memory.player) {
    remember({ player });
    view = { ...((await ask({})) ?? view), answers: view.answers };
  }
  if (view.channel !== memory.channel) remember({ channel: view.channel });

  // With its picture at hand, a new board takes the old one's place without a blink.
  const file = view.messages.find(({ id }) => id === board?.message)?.file;
  if (file && !document.querySelector(`img[src="${file.url}"]`)) {
    await element("img", { src: file.url }).decode().catch(() => undefined);
  }
  [offline, lastBoard] = [view.words.offline, board];
  showFrame(view);
  setClock(view.now);
  showMessages(view, deed, board, hands);
  return true;
}

/** @type {(work: () => Promise<boolean>) => Promise<boolean>} */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(reportError);
  return done;
}

/**
 * Says whether the deed was understood. `change` waits its turn too, so that no answer is taken for another member's.
 * @type {(deed: Deed, change?: Partial<typeof memory>) => Promise<boolean>}
 */
async function act(deed, change = {}) {
  main.ariaBusy = String(++deedsUnderWay > 0);
  try {
    return await inTurn(() => {
      remember(change);
      return exchange(deed);
    });
  } finally {
    main.ariaBusy = String(--deedsUnderWay > 0);
  }
}

main.addEventListener("click", async (event) => {
  const { channel, message } = event.target instanceof HTMLAnchorElement ? event.target.dataset : {};
  if (!channel || !message) return;
  event.preventDefault();
  await act({}, { channel });
  goTo(message);
});
wireFrame(act);
wireComposer(
  { form: part("composer", HTMLFormElement), input: part("line", HTMLInputElement), list: part("completions", HTMLElement) },
  (typed) => post("/complete", { line: typed }).then((response) => response.json()).catch(() => []),
  (typed) => act({ line: typed }),
);
await act({ arrive: true }).catch(() => false);
for (;;) {
  await new Promise((wake) => setTimeout(wake, LOOK_EVERY_MS));
  await inTurn(() => exchange({})).catch(() => false);
}
