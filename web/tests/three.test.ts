/** Three players: the replay, and from it the advice. */

import assert from "node:assert/strict";
import type { Review } from "../package/generated.js";
import { en } from "../page/words/en.js";
import { LAPTOP, PHONE } from "./browser.js";
import { native } from "./native.js";
import { assertSound, contents, inChromium } from "./steps.js";

const log = native(
  "riichi play --three-player --seed 3 --length east --players tsumogiri,efficiency,efficiency".split(" "),
);
const review: Review = JSON.parse(native("riichi review - --seat 0 --json".split(" "), log));

for (const screen of [PHONE, LAPTOP]) {
  inChromium(`a three-player game is reviewed at ${screen.viewport.width}`, screen, "#job=review", async (page) => {
    const file = { name: "three.jsonl", mimeType: "text/plain", buffer: Buffer.from(log) };
    await page.locator(".dropzone input").setInputFiles(file);
    await page.locator(".seats button").first().waitFor();
    assert.equal(await page.locator(".seats button").count(), 3);
    await page.locator(".seats button").first().click();
    await page.locator("#table").waitFor();
    assert.deepEqual(await contents(page, ".side .score"), Array(3).fill("35,000"));
    assert.deepEqual(await contents(page, "#left"), [en.left(55)]);
    assert.deepEqual(await contents(page, "#ratings .rating"), [en.rating + review.rating.toFixed(1)]);
    await page.keyboard.press("Escape");
    for (let step = 0; step < 150 && !(await page.locator("#table .norths").count()); step++) {
      await page.keyboard.press("ArrowRight");
    }
    assert.deepEqual(await contents(page, "#table .norths b"), ["×1"]);
    await assertSound(page);
  });
}

const MOMENT = "#hand=19m23467p11678s14z&table=true&three_player=true&extracted=0,0,2&scores=38000,22000,45000";

inChromium("a three-player table has norths, two opponents and its needs", PHONE, MOMENT, async (page) => {
  await page.locator(".advice h2").waitFor();
  assert.deepEqual(await contents(page, ".advice h2"), [en.bestMove(en.calls.kita)]);
  assert.equal(await page.locator(".players fieldset").count(), 3);
  assert.equal(await page.locator(".needs thead th").count(), 3);
  await assertSound(page);
});
