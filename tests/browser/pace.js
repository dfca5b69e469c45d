// Shorter games, and what can be shown of one afterwards.

import assert from "node:assert/strict";
import { test } from "node:test";

import { NARROW_PHONE, WIDE_PHONE, visit } from "./visitor.js";

for (const [viewport, locale] of [[WIDE_PHONE, "ru-RU"], [NARROW_PHONE, "en-US"]]) {
  test(`at ${viewport.width} px in ${locale}, two at one phone play a quicker game and share its highlights`, async (t) => {
    const you = await visit(t, { viewport, locale });
    await you.type("/senet play together:true pieces:3");
    await you.look("invitation");
    await you.press("quicker");
    await you.press("accept");
    const next = you.table.locator('button[value^="1:move:"], button[value^="1:throwon:"]');
    for (let presses = 1; await next.count(); presses++) {
      await you.tap(next.last());
      if (presses === 6) await you.look("brisk");
    }
    await you.look("result");

    await you.press("highlights");
    await you.look("highlights");
    await you.press("share");
    assert.equal(await you.lastMessage.locator('img[src$=".gif"]').count(), 1);
    assert.equal(await you.buttons("review", you.lastMessage).count(), 1);
  });

  test(`at ${viewport.width} px in ${locale}, a game that has waited an hour is sped up by both`, async (t) => {
    const you = await visit(t, { viewport, locale });
    await you.page.locator("#open-menu").tap();
    await you.page.locator("#follow").uncheck();
    await you.page.keyboard.press("Escape");
    await you.startGameOfTwo("pace:full");
    await you.fromMenu('[data-skip-hours="1"]');
    await you.press("speedup");
    await you.look("speed-up");
    await you.choose("#player", "Nefertari");
    await you.type("/senet board game:2");
    await you.press("speedup");
    assert.equal(await you.buttons("speedup").count(), 0);
    assert.equal(await you.buttons("keeppace").count(), 0);
  });
}
