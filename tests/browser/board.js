// Playing on the board.

import assert from "node:assert/strict";
import { test } from "node:test";

import { NARROW_PHONE, WIDE_PHONE, visit } from "./visitor.js";

/** The `custom_id` of every press that the page sends from now on. */
function recordPresses(page) {
  const presses = [];
  page.on("request", (request) => presses.push(...(request.postDataJSON()?.press?.slice(1) ?? [])));
  return presses;
}

/** Where `house` is on the screen, worked out from the picture alone. */
async function middleOf(house, picture) {
  const { x, y, width, height } = await picture.boundingBox();
  const [row, along] = [Math.floor((house - 1) / 10), (house - 1) % 10];
  const column = row === 1 ? 9 - along : along;
  return [x + (width * (96 + 112 * column)) / 1200, y + (height * (193 + 168 * row)) / 760];
}

const housesOf = (buttons) => buttons.evaluateAll((all) => all.map(({ value }) => Number(value.split(":")[4])));

for (const [viewport, locale] of [[WIDE_PHONE, "en-US"], [NARROW_PHONE, "ru-RU"]]) {
  test(`at ${viewport.width} px in ${locale}, it opens on a board, which a hint does not hide`, async (t) => {
    const you = await visit(t, { viewport, locale });
    const [picture, text] = [you.table.locator("img"), you.table.locator(".text")];
    const assertPlayable = async () => {
      for (const part of [picture, text, you.buttons("move").first()]) assert.ok(await you.isInView(part), `${part}`);
    };
    await you.look("opening");
    await assertPlayable();
    assert.ok(await you.isInView(you.table.locator(".first-move")));
    assert.doesNotMatch(await you.page.locator("body").innerText(), /[0-9a-f]{16}/);
    assert.ok((await you.page.locator("header").boundingBox()).height <= 48);

    await you.press("hint");
    await you.look("hint");
    await assertPlayable();
    assert.ok(await you.isInView(you.lastMessage.locator(".text p").first()));

    await you.tap(you.buttons("move").first());
    await you.look("moved");
    assert.ok(await you.isInView(picture));
    assert.equal(await you.feed.isVisible(), false);
    assert.equal(await you.table.locator(".first-move").isVisible(), false);

    await you.page.locator("#open-menu").tap();
    await you.look("menu");
  });
}

test("a tap on a lit piece plays that piece, and a tap elsewhere plays nothing", async (t) => {
  const you = await visit(t, { viewport: NARROW_PHONE });
  const [presses, picture] = [recordPresses(you.page), you.table.locator("img")];
  const [house] = await housesOf(you.buttons("move"));
  const before = await you.game();
  const elsewhere = await picture.boundingBox();
  await you.page.touchscreen.tap(elsewhere.x + elsewhere.width / 2, elsewhere.y + 5);
  await you.page.touchscreen.tap(...(await middleOf(house, picture)));
  await you.settled();
  assert.deepEqual(presses, [`1:move:${before.key}:${before.revision}:${house}`]);
  assert.equal((await you.game()).revision, before.revision + 1);
});

test("where the targets of neighbours overlap, a tap goes to the house under it", async (t) => {
  const you = await visit(t, { viewport: NARROW_PHONE });
  const pressed = await you.page.evaluate(async () => {
    const { article } = await import("/message.js");
    const rows = [[0, 1].map((place) => ({ id: `house ${place}`, enabled: true, areas: [[0.4 + place / 10, 0.4, 0.1, 0.2]] }))];
    const file = { picture: true, url: document.querySelector("#table img").src };
    const [table, ids] = [document.getElementById("table"), []];
    table.replaceChildren(article({ text: "", rows, file }, { words: {} }, { press: (_, { id }) => ids.push(id) }));
    const { x, y, width, height } = table.querySelector("figure").getBoundingClientRect();
    for (const offset of [-3, 3]) {
      const at = { clientX: x + width / 2 + offset, clientY: y + height / 2 };
      document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(new MouseEvent("click", at));
    }
    return ids;
  });
  assert.deepEqual(pressed, ["house 0", "house 1"]);
});

test("the second half of a double tap plays no move and confirms no resignation", async (t) => {
  const you = await visit(t);
  await you.startGameOfTwo("pieces:5");
  await you.stopTime();
  const presses = recordPresses(you.page);
  // The worst case: the answer has come in between, and the finger lands right on its button.
  const tapAtOnce = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    await you.page.touchscreen.tap(x + width / 2, y + height / 2);
    await you.settled();
  };
  const verbs = () => presses.map((id) => id.split(":")[1]);

  await tapAtOnce(you.buttons("move").first());
  await tapAtOnce(you.buttons("move").first());
  await tapAtOnce(you.table.locator(".spot").first());
  assert.deepEqual(verbs(), ["move"]);

  await you.page.clock.fastForward(1000);
  await tapAtOnce(you.buttons("quit"));
  await you.page.clock.fastForward(500);
  await tapAtOnce(you.buttons("resign"));
  assert.deepEqual(verbs(), ["move", "quit"]);

  await you.page.clock.fastForward(1000);
  await tapAtOnce(you.buttons("resign"));
  assert.deepEqual(verbs(), ["move", "quit", "resign"]);
});

test("a visitor plays both sides by keyboard, and the end leaves them who they were", async (t) => {
  const you = await visit(t);
  // Each of the two has another game waiting, which must not claim the visitor when this one ends.
  await you.choose("#player", "Ramesses");
  await you.type("/senet play");
  await you.press("accept");
  await you.choose("#player", "Nefertari");
  await you.startGameOfTwo("pieces:2");
  const [{ key }, movers] = [await you.game(), []];

  await you.table.locator("button.blue").first().focus();
  while (await you.table.locator("button.blue").count()) {
    assert.ok(movers.push(await you.name()) < 1000, "the game does not end");
    assert.equal(await you.page.evaluate(() => document.activeElement.className), "blue");
    await you.page.keyboard.press("Enter");
    await you.settled();
    assert.equal(await you.page.locator(".private").count(), 0, "a press was refused");
  }
  await you.look("end");
  assert.equal(await you.name(), movers.at(-1));
  assert.equal((await you.game()).key, key);
  for (const part of [".text p", "img"]) assert.ok(await you.isInView(you.table.locator(part).first()), part);

  await you.type("/senet leaderboard");
  assert.match(await you.lastMessage.innerText(), /Nefertari.*Ramesses|Ramesses.*Nefertari/s);
});

test("a tap on a stuck piece says why", async (t) => {
  const you = await visit(t);
  const stuck = you.table.locator(".stuck").first();
  while ((await stuck.count()) === 0) {
    const next = you.table.locator("button.blue, button[value^='1:rematch']").first();
    await you.tap(next);
    if ((await you.buttons("accept").count()) > 0) await you.press("accept");
  }
  const presses = recordPresses(you.page);
  await you.tap(stuck);
  assert.match(presses.join(), /^1:why:/);
  assert.match(await you.lastMessage.innerText(), /⛔/);
});

test("the first screen leads to the lesson, and the menu's cross closes it", async (t) => {
  const you = await visit(t);
  await you.tap(you.table.locator(".first-move button"));
  assert.match(await you.lastMessage.innerText(), /The path/);
  await you.fromMenu("#menu .icon path");
  assert.equal(await you.page.locator("#menu").isVisible(), false);
});

test("the game on the screen stays through a change of member, and typed commands mean it", async (t) => {
  const you = await visit(t);
  await you.startGameOfTwo();
  const { key } = await you.game();
  for (const member of ["Nefertari", "Ramesses", "Nefertari"]) {
    await you.choose("#player", member);
    assert.equal((await you.game()).key, key);
  }
  await you.type("/senet resign");
  assert.match(await you.lastMessage.innerText(), /Resign game 2 against @Ramesses/);
});

test("opening your own game on the opponent's turn leaves you as you are", async (t) => {
  const you = await visit(t);
  await you.startGameOfTwo();
  while ((await you.name()) === "Nefertari") await you.press("move", you.table);
  await you.choose("#player", "Nefertari");
  for (const game of [1, 2]) await you.type(`/senet board game:${game}`);
  assert.equal(await you.name(), "Nefertari");
});
