// The crowd's game, matches, Step through and the arena, as the page shows them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./visitor.js";

const MOVES = "button.blue:visible";

test("a tap on a piece is a vote, and skipping an hour counts it", async (t) => {
  const you = await visit(t);
  await you.type("/senet-admin crowd");
  const before = await you.game();
  await you.tap(you.table.locator(".spot").first());
  assert.ok(await you.feed.getByText("You have voted").isVisible());
  await you.look("vote");
  await you.fromMenu('[data-skip-hours="1"]');
  assert.deepEqual(await you.game(), { ...before, revision: before.revision + 1 });
  assert.match(await you.table.innerText(), /had 1 of 1 vote/);
});

test("a match's next game comes to the table, and the first can be stepped through and taken up", async (t) => {
  const you = await visit(t);
  await you.startGameOfTwo("pieces:2 pace:brisk first_to:2");
  const first = await you.game();
  while ((await you.game()).key === first.key) await you.tap(you.table.locator(MOVES).last());
  assert.match(await you.table.innerText(), /Match to 2 wins/);

  await you.type("/senet review");
  await you.press("step");
  await you.tap(you.page.getByRole("button", { name: "Next", exact: true }));
  assert.match(await you.lastMessage.innerText(), /choice 2 of/);
  await you.look("step");
  await you.press("from");
  await you.press("accept");
  assert.equal(await you.buttons("hint", you.table).count(), 1);
});

test("an arena pairs a member with one that the computer plays for, and ends at the bell", async (t) => {
  const you = await visit(t);
  await you.type("/senet-admin tournament format:arena");
  for (const member of ["Imhotep", "Nefertari"]) {
    await you.choose("#player", member);
    await you.press("join");
  }
  await you.press("startnow");
  await you.table.getByText("Senet arena").waitFor({ state: "attached" });
  await you.tap(you.page.locator("#show-table"));
  await you.tap(you.table.locator(MOVES).first());
  await you.look("arena");
  await you.fromMenu('[data-skip-hours="1"]');
  await you.page.getByText("👑").last().waitFor({ state: "attached" });
});
