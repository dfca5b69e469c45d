// `senet try` in a real browser, at the width of a phone. SENET names the binary; CHROMIUM may name
// the browser, and SHOTS a folder for screenshots.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** A new playground, open in a new page. The test fails if the page errs or asks anyone else for anything. */
async function open(t, locale = "en-US") {
  const server = spawn(process.env.SENET, ["try", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(createInterface(server.stdout), "line");
  const address = greeting.match(/http:\S+/)[0];
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, locale });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error));
  page.on("request", (request) => request.url().startsWith(address) || troubles.push(request.url()));
  t.after(async () => {
    await page.close();
    server.kill();
    assert.deepEqual(troubles, []);
  });
  await page.goto(address);
  return page;
}

const lastMessage = (page) => page.locator("article").last();

async function look(page, name) {
  await page.waitForFunction(() => [...document.images].every((image) => image.complete && image.naturalWidth > 0));
  const overflows = await page.evaluate(() => [document.body, ...document.body.children].some((part) => part.scrollWidth > innerWidth));
  assert.equal(overflows, false);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
}

async function type(page, line) {
  await page.getByRole("combobox").last().fill(line);
  await page.keyboard.press("Enter");
}

test("a visitor plays both sides to the end by keyboard, and finds them on the leaderboard", async (t) => {
  const page = await open(t);
  const accept = page.getByRole("button", { name: "Accept" });
  await accept.focus();
  await look(page, "opening");
  await page.keyboard.press("Enter");
  await page.locator("img").waitFor();
  await look(page, "board");

  for (let presses = 0; !(await page.getByText("took the last piece off").count()); presses++) {
    assert.ok(presses < 1000, "the game does not end");
    const pressed = await page.evaluateHandle(() => document.activeElement);
    assert.equal(await pressed.evaluate((button) => button.className), "blue");
    await page.keyboard.press("Enter");
    await page.waitForFunction((button) => !button.isConnected, pressed);
  }
  await look(page, "end");
  assert.match(await lastMessage(page).innerText(), /Ratings: .*Opener of the Ways/s);

  await type(page, "/senet leaderboard");
  await page.getByText("Leaderboard: rating").waitFor();
  assert.match(await lastMessage(page).innerText(), /1\. (Nefertari|Ramesses) · 15\d\d\? · 1 won, 0 lost/);
});

test("a command is completed from the slash to the legal moves", async (t) => {
  const page = await open(t);
  const line = page.getByRole("combobox").last();
  for (const [typed, offered] of [["/senet pl", "/senet play"], ["lev", "level:"], ["nov", "novice"]]) {
    await line.pressSequentially(typed);
    await page.locator("#completions li:only-child", { hasText: offered }).waitFor();
    await page.keyboard.press("Tab");
  }
  assert.equal(await line.inputValue(), "/senet play level:novice ");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Start" }).click();
  await page.locator("img").waitFor();

  const moves = await lastMessage(page).locator("button.blue").allInnerTexts();
  await line.fill("/senet move from:");
  await page.locator("#completions li", { hasText: moves[0] }).waitFor();
  assert.deepEqual(await page.locator("#completions li").allInnerTexts(), moves);
  await look(page, "completion");
});

test("what is private stays private, and what is typed stays text", async (t) => {
  const page = await open(t);
  await page.getByText("Only you can see this").waitFor();
  await page.getByRole("radio", { name: "Ramesses" }).check();
  await page.getByText("Only you can see this").waitFor({ state: "detached" });

  await type(page, "/senet play pieces:<b>x</b>");
  await page.getByRole("alert").getByText("“<b>x</b>” is not a value").waitFor();
  const shown = await page.evaluate(async () => {
    const { markup } = await import("/markup.js");
    return markup("<img src=x> \\_a\\_ **\\*\\*b**", { names: new Map(), locale: "en" })[0].innerHTML;
  });
  assert.equal(shown, "&lt;img src=x&gt; _a_ <strong>**b</strong>");
});

test("a Russian browser gets a Russian page and lesson", async (t) => {
  const page = await open(t, "ru-RU");
  await page.getByRole("button", { name: "Принять" }).waitFor();
  await type(page, "/senet learn");
  await page.getByRole("button", { name: "9 → 12" }).click();
  await page.getByText("✅").waitFor();
  await look(page, "russian");
});
