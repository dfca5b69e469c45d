// A visitor with a phone, and a `senet try` of their own. SENET names the binary; CHROMIUM may name the browser,
// SHOTS a folder for screenshots, and PAGE a folder whose files are served in place of the embedded ones.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after } from "node:test";

import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

export const WIDE_PHONE = { width: 390, height: 664 };
export const NARROW_PHONE = { width: 320, height: 568 };

async function startServer(options) {
  const settings = { stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, RUST_LOG: "warn" } };
  const child = spawn(process.env.SENET, ["try", "--port", "0", ...options], settings);
  const exited = once(child, "exit");
  const [greeting] = await once(createInterface(child.stdout), "line");
  const stop = (signal) => (child.kill(signal), exited);
  return { address: greeting.match(/http:\S+/)[0], stop };
}

/** The test fails if the page errs or asks anyone else for anything. */
export async function visit(t, { locale = "en-US", viewport = WIDE_PHONE, options = [] } = {}) {
  const server = await startServer(options);
  const page = await browser.newPage({ viewport, locale, hasTouch: true, reducedMotion: "reduce" });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error));
  page.on("request", (request) => request.url().startsWith(server.address) || troubles.push(request.url()));
  t.after(async () => {
    await page.close();
    await server.stop();
    assert.deepEqual(troubles, []);
  });
  if (process.env.PAGE) {
    await page.route(/\/(\w+\.(js|css))?$/, (route) =>
      route.fulfill({ path: `${process.env.PAGE}/${route.request().url().split("/").pop() || "index.html"}` }),
    );
  }
  await page.clock.install();
  await page.goto(server.address);
  const visitor = new Visitor(page, server);
  await visitor.settled();
  return visitor;
}

class Visitor {
  constructor(page, server) {
    Object.assign(this, { page, server, table: page.locator("#table"), feed: page.locator("#feed") });
    this.lastMessage = this.feed.locator("article").last();
  }

  /** The buttons in view that have this verb in their `custom_id`. */
  buttons(verb, within = this.page) {
    return within.locator(`button[value^="1:${verb}:"]:visible`);
  }

  settled() {
    return this.page.locator("main[aria-busy=false]").waitFor({ state: "attached" });
  }

  /** Taps after any pause against double taps, which the test need not sit through. */
  async tap(target) {
    await this.page.clock.fastForward(1000);
    await target.tap();
    await this.settled();
  }

  press(verb, within) {
    return this.tap(this.buttons(verb, within).last());
  }

  async type(line) {
    await this.page.locator("#line").fill(line);
    await this.page.keyboard.press("Enter");
    await this.settled();
  }

  async choose(list, label) {
    await this.page.locator(list).selectOption({ label });
    await this.settled();
  }

  async fromMenu(selector) {
    await this.page.locator("#open-menu").tap();
    await this.tap(this.page.locator(selector));
  }

  name() {
    return this.page.locator("#player option:checked").innerText();
  }

  /** The key and revision of the game on the table. */
  async game() {
    const [, , key, revision] = (await this.table.locator(".row button").first().getAttribute("value")).split(":");
    return { key, revision: Number(revision) };
  }

  /** Nefertari challenges Ramesses, who accepts. */
  async startGameOfTwo(options = "") {
    await this.type(`/senet challenge @Ramesses ${options}`);
    await this.choose("#player", "Ramesses");
    await this.press("accept");
  }

  /** Stops the page's timers, so that what follows is instant to it however busy the machine is. */
  async stopTime() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 600_000);
  }

  /** Whether all of `target` can be seen without scrolling. */
  isInView(target) {
    return target.evaluate(
      (node) => new Promise((tell) => new IntersectionObserver(([seen]) => tell(seen.intersectionRatio > 0.98)).observe(node)),
    );
  }

  /** Checks that the page fits the window and that its targets fit a finger. */
  async look(name) {
    const { page } = this;
    await page.evaluate(() => Promise.all([...document.querySelectorAll("img[src]")].map((image) => image.decode())));
    const { width } = page.viewportSize();
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-${width}.png` });
    const faults = await page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
      const isSmall = (node) => Math.min(node.offsetWidth, node.offsetHeight) < 44;
      const small = all("button, select, #line, .spot, label, #completions li").filter(isSmall);
      const tooWide = all("html, header, section, footer, dialog").filter((node) => node.scrollWidth > node.clientWidth);
      return [...small, ...tooWide].map((node) => node.outerHTML.slice(0, 100));
    });
    assert.deepEqual(faults, []);
  }
}
