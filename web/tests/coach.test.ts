/** Leaks over many files, and practice. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { LeakReport, Review } from "../package/generated.js";
import { en } from "../page/words/en.js";
import { ja } from "../page/words/ja.js";
import { LAPTOP, PHONE } from "./browser.js";
import { native } from "./native.js";
import { AWKWARD, assertSound, button, contents, inBoth, inChromium } from "./steps.js";

const NAME = AWKWARD[0] as string;
const logs = [1, 2, 3].map((seed) =>
  native(
    `riichi play --seed ${seed} --length east --players random,efficiency,efficiency,efficiency`.split(" "),
  ).replace('"start_game"', () => `"start_game","names":${JSON.stringify([NAME, "", "", ""])}`),
);
const ofAll = (...flags: string[]) => native(["riichi", "review", "-", "--player", NAME, ...flags], logs.join(""));
const report: LeakReport = JSON.parse(ofAll("--json"));

inChromium("many files give the leaks, and a bad one is named", PHONE, "#job=review", async (page, open) => {
  const files = [...logs, "no log"].map((text, at) => ({
    name: `${at}.jsonl`,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await page.locator(".dropzone input").setInputFiles(files.toReversed());
  await page.locator("#players").waitFor();
  assert.deepEqual(await contents(page, "#players .seats button"), [`3 games${NAME}`]);
  await assertSound(page);
  await page.locator("#players .seats button").click();
  await page.locator("#leaks").waitFor();
  assert.match((await contents(page, "#notes p")).join(), /^3\.jsonl: /);
  const assertRanked = async () => {
    const figures = (await contents(page, ".leak h2")).map((text) => text.replace(/,| points a game/g, ""));
    assert.deepEqual(
      figures,
      report.leaks.map(({ name, cost }) => `${name}${cost}`),
    );
    assert.deepEqual(await contents(page, ".overall h2"), [`${NAME}${en.rating}${report.rating.toFixed(1)}`]);
    const bars = await page
      .locator(".overall .trend i")
      .evaluateAll((all) => all.map((bar) => bar.getAttribute("title")));
    assert.deepEqual(
      bars,
      report.trend.map(({ rating }) => rating.toFixed(0)),
    );
    await assertSound(page);
  };
  await assertRanked();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, en.save).click()]);
  await button(page, en.back).click();
  await page.locator("#players").waitFor();
  await open(readFileSync(await saved.path(), "utf8"));
  await assertRanked();
});

inBoth(
  "a leak's example is a problem, in the page's own language",
  LAPTOP,
  () => [ofAll("--lang=ja", "--html=-")],
  async (page) => {
    await page.locator(".leak .mistakes button").first().click();
    assert.equal(
      await page.locator(".decision, .hand .advised, .side:not(.near) .concealed .tile:not(.back)").count(),
      0,
    );
    await page.locator("#moves button:enabled").first().click();
    assert.match(
      (await contents(page, ".decision h2")).join().replace(",", ""),
      RegExp(`−${report.leaks[0]?.examples[0]?.cost}点`),
    );
    await button(page, ja.close).click();
    await page.locator("#leaks").waitFor();
  },
);

inBoth(
  "a game's mistakes come back, costliest first, and an answer is judged",
  PHONE,
  () => [native(["riichi", "review", "-", "--seat=0", "--html=-"], logs[0])],
  async (page) => {
    const { costliest, decisions }: Review = JSON.parse(
      native(["riichi", "review", "-", "--seat=0", "--json"], logs[0]),
    );
    await page.locator("#practise").click();
    for (const [tried, mark] of (["advised", "actual"] as const).entries()) {
      const { options = [] } = decisions[costliest[tried] ?? 0] ?? {};
      const others = options.filter(({ kind }) => kind !== "discard").sort((a, b) => a.name.localeCompare(b.name));
      const option = options.find((option) => option[mark]);
      assert.ok(option);
      await assertSound(page);
      if (option.kind === "discard")
        await button(page, en.tile(option.discard ?? ""))
          .first()
          .click();
      else await page.locator("#moves .others button").nth(others.indexOf(option)).click();
      assert.equal((await contents(page, "#story .verdict"))[0], en.practice.verdicts[option.verdict]);
      assert.deepEqual(await contents(page, "#score"), [en.practice.score(1, tried + 1)]);
      await assertSound(page);
      await button(page, en.practice.next).click();
    }
  },
);
