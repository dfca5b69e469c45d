// The server around the board: its members, threads and time, and what outlasts a reload or a restart.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { visit } from "./visitor.js";

const CYRILLIC = /[а-я]{4}/;

test("a reload keeps the language and the member, and a board follows the language at once", async (t) => {
  const you = await visit(t);
  await you.startGameOfTwo();
  const waiting = (await you.name()) === "Ramesses" ? "Nefertari" : "Ramesses";
  await you.choose("#player", waiting);
  assert.doesNotMatch(await you.table.innerText(), CYRILLIC);
  await you.page.locator("#open-menu").tap();
  await you.choose("#language", "Русский");
  assert.match(await you.table.locator(".text").innerText(), CYRILLIC);

  await you.page.reload();
  await you.settled();
  assert.equal(await you.name(), waiting);
  assert.equal(await you.page.locator("html").getAttribute("lang"), "ru");
});

test("skipped time runs a countdown down, and then the clock out", async (t) => {
  const you = await visit(t);
  await you.type("/senet challenge");
  const expiry = you.lastMessage.locator("time");
  const node = await expiry.elementHandle();
  await you.fromMenu('[data-skip-hours="24"]');
  assert.equal(await node.innerText(), "in 2 days");

  await you.startGameOfTwo("clock:1d");
  const { key } = await you.game();
  await you.fromMenu('[data-skip-hours="24"]');
  await you.fromMenu('[data-skip-hours="1"]');
  assert.equal((await you.game()).key, key);
  assert.equal(await you.table.locator("button.blue").count(), 0);
});

test("only a member with Manage Server changes the settings, and a thread counts as its channel", async (t) => {
  const you = await visit(t);
  const mayStartAGame = async () => {
    await you.type("/senet play");
    return (await you.buttons("accept", you.lastMessage).count()) === 1;
  };
  await you.choose("#player", "Tiye");
  await you.type("/senet config add_channel:#general");
  assert.equal(await mayStartAGame(), true);

  await you.choose("#player", "Ramesses");
  await you.type("/senet config add_channel:#general");
  await you.choose("#player", "Tiye");
  assert.equal(await mayStartAGame(), false);

  await you.choose("#channel", "#general");
  await you.fromMenu("#new-thread");
  assert.equal(await mayStartAGame(), true);
  await you.look("thread");
  await you.choose("#channel", "#general");
  assert.equal(await you.buttons("accept").count(), 0);
});

test("the computer accepts and plays for a member, until it is told not to", async (t) => {
  const you = await visit(t);
  const first = await you.game();
  await you.type("/senet challenge @Imhotep pieces:5");
  await you.table.locator(".mention", { hasText: "Imhotep" }).first().waitFor();
  assert.notEqual((await you.game()).key, first.key);
  for (let moves = 0; moves < 8; moves++) await you.tap(you.table.locator("button.blue").first());
  assert.equal(await you.name(), "Nefertari");
  assert.equal(await you.page.locator(".private").count(), 0, "a press was refused");

  await you.page.locator("#open-menu").tap();
  await you.page.getByRole("checkbox", { name: "Khufu" }).uncheck();
  await you.page.keyboard.press("Escape");
  await you.type("/senet challenge @Khufu");
  assert.equal(await you.buttons("accept", you.lastMessage).count(), 1);
});

test("after a kill, a game in a thread and an open challenge go on, at the time skipped to", async (t) => {
  const folder = await mkdtemp(`${tmpdir()}/senet-`);
  const options = ["--database", `${folder}/kept.db`];
  const before = await visit(t, { options });
  const first = await before.game();
  await before.fromMenu('[data-skip-hours="1"]');
  await before.type("/senet challenge @Tiye");
  await before.fromMenu("#new-thread");
  await before.startGameOfTwo();
  const [inThread, mover] = [await before.game(), await before.name()];
  await before.server.stop("SIGKILL");
  await before.page.getByRole("alert").waitFor();

  const you = await visit(t, { options });
  t.after(() => rm(folder, { recursive: true }));
  assert.deepEqual(await you.game(), first);
  const { now } = await (await you.page.request.post(`${you.server.address}/act`, { data: { player: 0, locale: "en" } })).json();
  assert.ok(now > Date.now() / 1000 + 1800);

  await you.choose("#player", "Tiye");
  await you.press("accept");
  assert.equal(await you.table.locator("img").count(), 1);

  await you.choose("#player", mover);
  await you.page.locator("#channel").selectOption({ index: 1 });
  await you.settled();
  await you.press("move");
  assert.deepEqual(await you.game(), { ...inThread, revision: inThread.revision + 1 });
});

test("a restart begins no game that nobody asked for", async (t) => {
  const folder = await mkdtemp(`${tmpdir()}/senet-`);
  const options = ["--database", `${folder}/kept.db`];
  const before = await visit(t, { options });
  await before.press("quit");
  await before.press("resign");
  await before.server.stop();

  const you = await visit(t, { options });
  t.after(() => rm(folder, { recursive: true }));
  assert.equal(await you.page.locator("button.blue").count(), 0);
});
