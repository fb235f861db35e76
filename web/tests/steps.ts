/** What the tests of pages share. */

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { tilesOf } from "../page/tiles.js";
import { en } from "../page/words/en.js";
import { type Brand, find, launch, openTab, type Tab } from "./browser.js";
import { inRepository } from "./native.js";

const browsers: Partial<Record<Brand, Browser>> = {};
/** A new tab costs more than most tests. */
const tabs = new Map<string, Tab>();
const folder = mkdtempSync(join(tmpdir(), "suitwise-"));
after(async () => {
  await Promise.all(Object.values(browsers).map((browser) => browser.close()));
  rmSync(folder, { recursive: true });
});

export const scratch = (name: string): string => join(folder, name);

/** A fragment of the analyser's address, or a page's text with a fragment of its own. */
type Start = string | (() => [html: string, fragment?: string]);
type Steps = (page: Page, open: (html: string, fragment?: string) => Promise<unknown>) => Promise<void>;

/** Each test also asserts that the page logged no error and asked for nothing. */
const inBrowsers =
  (...brands: Brand[]) =>
  (name: string, options: BrowserContextOptions, start: Start, steps: Steps) => {
    for (const brand of brands) {
      const skip = !find(brand) && !process.env.SUITWISE_REQUIRE_BROWSER && `no ${brand} is installed`;
      test(`${name} (${brand})`, { skip }, async () => {
        browsers[brand] ??= await launch(brand);
        const key = brand + JSON.stringify(options);
        const tab = tabs.get(key) ?? (await openTab(browsers[brand], options));
        tabs.set(key, tab);
        const open = (html: string, fragment = "") => {
          writeFileSync(scratch("page.html"), html);
          return tab.load(fragment, pathToFileURL(scratch("page.html")));
        };
        tab.complaints.length = 0;
        if (options.viewport) await tab.page.setViewportSize(options.viewport);
        await (typeof start === "string" ? tab.load(start) : open(...start()));
        await steps(tab.page, open);
        assert.deepEqual(tab.complaints, []);
      });
    }
  };
export const inChromium = inBrowsers("chromium");
export const inBoth = inBrowsers("chromium", "firefox");

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const handText = (page: Page) => page.getByLabel(en.handText);
export const texts = async (page: Page, selector: string) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
export const contents = (page: Page, selector: string) => page.locator(selector).allTextContents();
export const fragment = (page: Page) => page.evaluate<string>("location.hash");
export const goTo = (page: Page, fragment: string | number) =>
  page.evaluate(`history.replaceState(null, "", "#${fragment}"), dispatchEvent(new Event("hashchange")), 0`);

/** A page's own policy forbids the text that `waitForFunction` would evaluate. */
export async function until(holds: () => Promise<boolean>): Promise<void> {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 1200, `never true: ${holds}`);
    await setTimeout(50);
  }
}

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function tapKeys(page: Page, tiles: string): Promise<void> {
  for (const tile of tilesOf(tiles)) await page.locator(`.keys [aria-label="${en.tile(tile)}"]`).click();
}

/** Nothing sticks out sideways, and axe finds no barrier. */
export async function assertSound(page: Page): Promise<void> {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`),
    [],
  );
}

const READERS = readFileSync(inRepository("web/tests/readers.js"), "utf8").replace("export default", "return");

/** What one of `readers.js` gives at this step and at each of the next. One call spares the browser their painting. */
export function walk(page: Page, steps: number, reader: string, ...args: string[]) {
  return page.evaluate<ReturnType<typeof JSON.parse>[]>(`(async () => {
    const [read, values] = [(() => { ${READERS} })().${reader}, []];
    for (let at = 0; at < ${steps}; at++) {
      if (at) await document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      values.push(await read(...${JSON.stringify(args)}));
    }
    return values;
  })()`);
}

export const PHONES = [360, 640, 640, 360, 375, 553];
export async function onScreens(page: Page, sizes: number[], check: () => Promise<void>): Promise<void> {
  for (let at = 0; at < sizes.length; at += 2) {
    await page.setViewportSize({ width: sizes[at] ?? 0, height: sizes[at + 1] ?? 0 });
    await check().catch((error) => assert.fail(`at ${sizes[at]} × ${sizes[at + 1]}: ${error.message}`));
  }
}

export async function assertLaidOut(page: Page, steps: number, inView: string, uncut: string, legible: string) {
  assert.deepEqual((await walk(page, steps, "layout", inView, uncut, legible)).flat(), []);
}

/** Names that would break out of a page, or of its layout, if they could. */
export const AWKWARD = ["</script><img src=x onerror=alert(1)>", '"\\<!--<script>', "雀 🀄 \u202e", "long".repeat(25)];
