/** The three jobs, done as a player does them, on a phone and on a laptop. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { en } from "../page/words/en.js";
import { percent, points } from "../page/words/index.js";
import { LAPTOP, PAGE, PHONE } from "./browser.js";
import { inRepository, native, nativeBatch } from "./native.js";
import { assertSound, button, goTo, handText, inChromium, press, tapKeys, texts } from "./steps.js";

/** The leading discards, with their three numbers, are those of the native command. */
async function assertRanked(page: Page, request: object): Promise<void> {
  const [{ discards }] = nativeBatch("chances", [request]);
  await page.locator(".choice.best .figures").waitFor();
  const shown = await page
    .locator(".choice")
    .evaluateAll((cards) =>
      cards
        .slice(0, 3)
        .map((card) => [
          card.querySelector(".pick")?.ariaLabel,
          ...[...card.querySelectorAll("dd")].map((cell) => cell.textContent),
        ]),
    );
  const row = ({ tile, score, win, ready }: { tile: string; score: number; win: number; ready: number }) => [
    `Discard ${en.tile(tile)}`,
    points(score),
    percent(win),
    percent(ready),
  ];
  assert.deepEqual(shown, discards.slice(0, 3).map(row));
}

const MARKUP = ["<img src=x onerror=alert(1)>", "</script><b>Bo</b>", `"Cy" &amp; '`, "<!--Di"];
const MARKED_LOG = JSON.stringify({
  ...JSON.parse(readFileSync(inRepository("tests/logs/samples/east.json"), "utf8")),
  name: MARKUP,
});

test("the page is at most 2.5 MB gzipped", () => assert.ok(gzipSync(readFileSync(PAGE)).length <= 2_500_000));

for (const [name, screen] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  describe(`on a ${name}`, () => {
    inChromium("tap a hand in, play on, undo and share", screen, "", async (page) => {
      await tapKeys(page, "123m123567p134s77z");
      await page.getByLabel("Turn", { exact: true }).selectOption("8");
      await page.locator(".field.dora").click();
      await tapKeys(page, "1z");
      await button(page, "Done").click();
      const request = { hand: "123m123567p134s77z", dora: "1z", turn: 8 };
      await assertRanked(page, request);
      assert.match((await texts(page, ".choice .waits"))[0] ?? "", /×4 2,600 \/ 4,000 5,200 \/ 7,900 Sanshoku/);
      await page.locator(".reason").waitFor();
      assert.equal(await page.locator(".plot polyline").count(), 4);
      await assertSound(page);

      await page.locator(".choice").nth(1).click();
      assert.equal(await handText(page).inputValue(), "123m123567p34s77z");
      await button(page, "Another tile").click();
      await tapKeys(page, "9m");
      const later = { hand: "1239m123567p34s77z", dora: "1z", discards: "1s", turn: 9 };
      await assertRanked(page, later);
      assert.equal(new URL(page.url()).hash, "#hand=123m123567p34s77z+9m&dora=1z&discards=1s&turn=9");
      await button(page, "Undo").click();
      await button(page, "Draw 2 of bamboo, 4 unseen").click();
      await page.getByText(en.complete).waitFor();
      await button(page, "Undo").click();
      await button(page, "Undo").click();
      await assertRanked(page, request);
      await page.reload();
      await assertRanked(page, request);
    });

    inChromium("score a win", screen, "#job=score", async (page) => {
      await button(page, "Kan").click();
      await tapKeys(page, "7z");
      await tapKeys(page, "13067m999p22s");
      await button(page, "Done").click();
      await page.locator(".answer").getByRole("button", { name: "Win on 2 of characters" }).click();
      await button(page, "Tsumo").click();
      await page.locator(".field.dora").click();
      await tapKeys(page, "8p");
      await button(page, "Done").click();
      assert.deepEqual(await texts(page, ".debts div"), ["Dealer pays 4,000", "West pays 2,000", "North pays 2,000"]);
      const yaku = ["Chun Red dragon 1 han", "Dora 3 han", "Aka dora Red fives 1 han"];
      const fu = ["Base 20 fu", "Self-draw 2 fu", "Concealed triplet 8 fu", "Open kan 16 fu", "Middle wait 2 fu"];
      assert.deepEqual(await texts(page, ".items tr"), [...yaku, ...fu, "48, rounded up 50 fu"]);
      // Without red fives, and on a discard, it is still a mangan: 4 han 50 fu.
      await page.locator(".more").click();
      await page.getByLabel("Rules").selectOption("EMA 2016");
      await page.getByLabel("Honba").selectOption("2");
      await button(page, "Ron").click();
      assert.deepEqual(await texts(page, ".payout :is(h2, .debts)"), [
        "Mangan 4 han 50 fu",
        "The discarder pays 8,600",
      ]);
      await assertSound(page);
    });

    inChromium("review a log whose names hold markup", screen, "#job=review", async (page, open) => {
      const file = { name: "<i>game</i>.gz", mimeType: "application/gzip", buffer: gzipSync(MARKED_LOG) };
      await page.locator("input[type=file]").setInputFiles(file);
      await page.locator(".seats").waitFor();
      assert.deepEqual(await texts(page, ".seats bdi"), MARKUP);
      await assertSound(page);
      await page.locator(".seats button").nth(1).click();
      const { agreed, decisions } = JSON.parse(native(["riichi", "review", "-", "--seat", "1", "--json"], MARKED_LOG));
      await page.getByText(`Review of ${MARKUP[1]}`).waitFor();
      await page.getByText(`${agreed} of ${decisions.length}`).first().waitFor();
      assert.equal(await page.locator("h1").textContent(), file.name);
      await button(page, en.toTable).click();
      await page.locator("#next").click();
      await assertSound(page);
      const [saved] = await Promise.all([page.waitForEvent("download"), button(page, en.save).click()]);
      await button(page, en.back).click();
      await page.locator(".seats").waitFor();
      await open(readFileSync(await saved.path(), "utf8"));
      await page.getByText(`Review of ${MARKUP[1]}`).waitFor();
      assert.equal(await page.locator("img").count(), 0);
    });
  });
}

inChromium(
  "typed text in any spelling is read, and a bad one hides the last answer",
  PHONE,
  "#discards=1s&against=4m",
  async (page) => {
    await handText(page).fill("123萬456筒23789索東東 + 北");
    await page.locator(".choice.best").waitFor();
    assert.match((await texts(page, ".choice .reach"))[0] ?? "", /7 tiles Ready Furiten Honour, 3 unseen/);
    await handText(page).fill("123m8z");
    assert.match(await page.getByRole("alert").innerText(), /no such honour/);
    assert.equal(await page.locator(".choice, .chart").count(), 0);
    await handText(page).fill("123m PASS");
    await page.getByText("Japanese mahjong has no such tile").waitFor();
    await handText(page).fill("12m [340p] (1111z)");
    await handText(page).press("Enter");
    assert.equal(new URL(page.url()).hash, "#hand=12m%5B340p%5D%281111z%29&discards=1s&against=4m");
    await page.reload();
    assert.equal(await handText(page).inputValue(), "12m [340p] (1111z)");
  },
);

inChromium(
  "long work is overtaken by the next edit, and never shows",
  LAPTOP,
  "#hand=12459m258p369s123z&detour=0",
  async (page) => {
    await page.getByRole("button", { name: "Work out the chances" }).click();
    await page.locator(".working").waitFor();
    const [worker] = page.workers();
    await Promise.all([worker?.waitForEvent("close"), handText(page).fill("123456789m23p99s1z")]);
    await assertRanked(page, { hand: "123456789m23p99s1z" });
    await page.getByLabel("Turn", { exact: true }).selectOption("16");
    await assertRanked(page, { hand: "123456789m23p99s1z", turn: 16 });
  },
);

inChromium("keys alone enter a tile, play a discard and undo it", PHONE, "#hand=123456789m23p9s", async (page) => {
  await button(page, "Closed kan").focus();
  await press(page, "Tab ArrowRight Enter ArrowDown ArrowDown ArrowDown Space");
  assert.equal(await handText(page).inputValue(), "1223456789m23p9s + 2z");
  await page.locator(".choice.best").waitFor();
  await press(page, "Tab Tab Tab Enter");
  await page.locator(".waiting").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement?.className), "answer");
  await press(page, "Control+z");
  assert.equal(await handText(page).inputValue(), "1223456789m23p9s + 2z");
});

inChromium(
  "it speaks the browser's language, or the chosen one",
  { ...PHONE, locale: "ja-JP" },
  "#job=score&hand=23456789m234p99s+1m",
  async (page) => {
    assert.deepEqual(await texts(page, ".items:first-of-type tr"), ["平和 1翻", "一気通貫 2翻"]);
    await page.locator(".language select").selectOption("zh");
    await page.reload();
    await page.locator(".payout").waitFor();
    assert.deepEqual(await texts(page, ".items:first-of-type tr"), ["平和 1番", "一气通贯 2番"]);
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  },
);

inChromium("who pays what, with liability and from han and fu", LAPTOP, "#hand=1z", async (page) => {
  await goTo(page, "job=score&hand=11m11z[555z][666z][777z]+1m&honba=2&liable=west");
  await page.getByText("The liable player pays").waitFor();
  assert.deepEqual(await texts(page, ".debts div"), ["The discarder pays 16,000", "The liable player pays 16,600"]);
  await button(page, "Clear").click();
  await button(page, en.quickPay).click();
  await button(page, "Tsumo").click();
  assert.deepEqual(await texts(page, ".debts div"), ["Dealer pays 2,000", "Other pays 1,000", "Other pays 1,000"]);
});

inChromium(
  "a win that cannot be is not paid",
  PHONE,
  "#job=score&hand=23456789m234p99s+1m&flags=riichi&dora=1z&ura=8s8s",
  async (page) => {
    await page.getByText("more ura indicators than dora indicators").waitFor();
    await button(page, "Clear").click();
    await button(page, en.quickPay).click();
    for (const [han, fu] of ["1 20", "1 25", "2 20"].map((pair) => pair.split(" "))) {
      await page.getByLabel(en.hanTitle, { exact: true }).selectOption(han ?? "");
      await page.getByLabel(en.fuTitle, { exact: true }).selectOption(fu ?? "");
      await page.getByText(`No hand scores ${han} han ${fu} fu by ron.`).waitFor();
    }
    await button(page, "Tsumo").click();
    assert.deepEqual(await texts(page, ".payout .gain"), ["+1,500"]);
  },
);

inChromium("four fives include the red one, where there is one", LAPTOP, "#job=score", async (page) => {
  await button(page, "Kan").click();
  await tapKeys(page, "5m5555p");
  assert.equal(await handText(page).inputValue(), "0555p [5550m]");
  await goTo(page, "job=score&rules=wrc&hand=5555p");
  await page.waitForFunction(() => document.querySelector<HTMLInputElement>("input[type=text]")?.value === "5555p");
});

inChromium(
  "a new hand starts clean, and an edited one does not",
  LAPTOP,
  "#hand=3467m2346p11s55z&discards=7z8p&turn=3",
  async (page) => {
    await handText(page).fill("3467m23469p11s55z");
    assert.match(await page.evaluate("location.hash"), /discards=7z8p&turn=3$/);
    await handText(page).fill("123456789m67p11s4z");
    assert.equal(await page.evaluate("location.hash"), "#hand=123456789m67p11s+4z");
  },
);

inChromium("a review takes a file of house rules", PHONE, "#job=review", async (page) => {
  const log = native(["riichi", "play", "--seed", "1", "--length", "east", "--rule", "honba_points=1500"]);
  await page.getByLabel(en.pasteLog).fill(log.slice(log.indexOf("\n")));
  await page.locator(".seats button").first().click();
  await page.locator("#summary .remarks").getByText("--rule honba_points=1500").waitFor();
  await page.goBack();
  const choose = (text: string) =>
    page
      .locator(".house input")
      .setInputFiles({ name: "club.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose('{"honba": 1500}');
  await page.getByText('no rule is called "honba"').waitFor();
  await assertSound(page);
  await choose('{"honba_points": 1500}');
  await page.locator(".seats button").first().click();
  await page.getByText("Review of").waitFor();
  assert.equal(await page.locator(".remarks").count(), 0);
});

inChromium("a bad link and a bad log say why", PHONE, "#job=review&turn=99&<b>=1&hand=11111m", async (page) => {
  assert.match(await page.getByRole("alert").innerText(), /turn=99, <b>=1, hand=11111m$/);
  await button(page, "Close").click();
  await page.getByLabel(en.pasteLog).fill("hello");
  await page.getByText("not a log").waitFor();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(2 ** 25 + 1)], "large"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await page.getByText(en.tooLarge).waitFor();
  await page.evaluate((log) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", log);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, `${MARKED_LOG}\n${MARKED_LOG}`);
  await page.getByLabel("Game", { exact: true }).selectOption({ index: 1 });
  await button(page, en.sample).click();
  await page.getByRole("button", { name: "Ann" }).click();
  await page.getByText("Review of Ann").waitFor();
});

inChromium(
  "the package's script works on a plain page",
  LAPTOP,
  () => ["<main>Plain</main>"],
  async (page) => {
    await page.addScriptTag({ path: inRepository("web/dist/package/suitwise.js") });
    assert.equal(await page.evaluate(`suitwise.distance("123m456p789s1122z")`), 1);
  },
);
