/** Things that a player does to the analyser without thinking. */

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { en } from "../page/words/en.js";
import { LAPTOP, PHONE } from "./browser.js";
import { native } from "./native.js";
import { button, fragment, goTo, handText, inBoth, inChromium, texts } from "./steps.js";

const ENGLISH = /[a-z]{3}/i;

for (const language of ["ja", "zh"]) {
  inBoth(
    `sentences and errors are in ${language}`,
    PHONE,
    `#hand=123456789m67p11s5z&lang=${language}`,
    async (page) => {
      await page.locator(".reason").waitFor();
      assert.doesNotMatch((await texts(page, ".answer, .outlook")).join(), ENGLISH);
      await page.locator("input[type=text]").fill("11111m");
      assert.doesNotMatch(await page.getByRole("alert").innerText(), ENGLISH);
      assert.match(await fragment(page), RegExp(`lang=${language}`));
    },
  );
}

inBoth("a short hand has its answer, from a link and after an undo", PHONE, "#hand=340m2267p3479s", async (page) => {
  await page.locator(".choice.best").click();
  await page.locator(".waiting").waitFor();
  await button(page, en.undo).click();
  await page.locator(".choice.best").waitFor();
  await goTo(page, "hand=340m2267p3s");
  await page.getByText(en.shortHand(2)).waitFor();
});

inBoth("the second half of a double tap does nothing", PHONE, "#hand=123456789m67p11s5z", async (page) => {
  await page.locator(".choice.best .figures").waitFor();
  const { x = 0, y = 0 } = (await page.locator(".choice .pick").first().boundingBox()) ?? {};
  // Both come in one call, so that a busy machine cannot part them.
  await page.evaluate(`(async () => {
    const at = { clientX: ${x + 9}, clientY: ${y + 9}, bubbles: true, cancelable: true, detail: 1 };
    const [first, second] = [new MouseEvent("click", at), new MouseEvent("click", at)];
    await document.querySelector(".choice .pick").dispatchEvent(first);
    document.querySelector(".draws button").dispatchEvent(second);
  })()`);
  assert.equal(await handText(page).inputValue(), "123456789m67p11s");
});

const drop = (page: Page, text: string) =>
  page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.jsonl"));
    return document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
const log = native("riichi play --seed 1 --length round".split(" "));

inBoth(
  "a log may be dropped on any job, and Back returns to it from its review",
  LAPTOP,
  "#job=score",
  async (page) => {
    assert.equal(await drop(page, log), false);
    await page.locator(".seats button").first().click();
    await page.getByText("Review of").waitFor();
    await page.evaluate("history.back()");
    await page.locator(".seats button").nth(1).click();
    await page.getByText("Review of").waitFor();
  },
);

inChromium("the furthest hand gets estimates unasked", PHONE, "#hand=147m147p147s12345z", async (page) => {
  await page.getByText(en.estimated).waitFor();
  assert.ok((await page.locator(".figures").count()) > 0);
});

inBoth(
  "a far hand says how it is ranked, and its search outlives another job",
  LAPTOP,
  "#hand=2368m159p147s1356z&detour=0",
  async (page) => {
    await page.getByText(en.byTilesAlone).waitFor();
    await button(page, en.askChances).click();
    await button(page, en.jobs.score).click();
    await button(page, en.jobs.discard).click();
    await page.locator(".working, .figures").first().waitFor();
    assert.equal(await button(page, en.askChances).count(), 0);
  },
);

inBoth("the sentence says why its chance is not the card's", LAPTOP, "#hand=123456789m67p11s5p", async (page) => {
  await page.getByText("The cards’ Win is for the quickest play").waitFor();
});

inBoth("messages use a player's words", LAPTOP, "#job=score&hand=23456789m234p99s+1m&liable=west", async (page) => {
  assert.match(await page.getByRole("alert").innerText(), /^[^_{]*Nobody is liable[^_{]*$/);
  await goTo(page, "job=score&hand=23456789m234p11z+1m");
  await page.locator(".payout").waitFor();
  assert.doesNotMatch((await texts(page, "main")).join(), /_/);
  await drop(page, log.replace(/"tehais":\[\[("[^"]+",){5}/, `"tehais":[[${'"E",'.repeat(5)}`));
  await page.locator(".seats button").first().click();
  assert.match(await page.getByRole("alert").innerText(), /^[^_{]*East 1[^_{]*$/);
});

inBoth("han and fu are in the address, and a pasted link replaces the hand", LAPTOP, "#job=score", async (page) => {
  await button(page, en.quickPay).click();
  await page.getByLabel(en.fuTitle, { exact: true }).selectOption("40");
  await page.reload();
  await page.getByText("The discarder pays").waitFor();
  assert.deepEqual(await texts(page, ".payout .gain"), ["+5,200"]);
  await handText(page).fill("123m");
  await page.evaluate(`document.querySelector("input[type=text]").dispatchEvent(Object.assign(
    new Event("paste", { cancelable: true }),
    { clipboardData: { getData: () => "https://tenhou.net/2/?q=340m2267p3479s" } },
  ))`);
  assert.match(await fragment(page), /hand=340m2267p3479s(&|$)/);
});

inBoth(
  "the fourth five that is drawn is red, and no draw follows turn 18",
  LAPTOP,
  "#hand=123m46555p789s11z&turn=17",
  async (page) => {
    await button(page, en.draw("5 of circles", 1)).click();
    assert.match(await handText(page).inputValue(), /\+ 0p$/);
    await page.locator(".choice .pick").first().click();
    await page.getByText(en.lastTurn).waitFor();
    assert.equal(await page.locator(".draws button:not([aria-disabled=true])").count(), 0);
  },
);
