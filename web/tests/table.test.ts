/** A hand at a table: a problem from a book, a moment of a replay, and the last round's question. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { Advice } from "../package/generated.js";
import { en } from "../page/words/en.js";
import { percent, points } from "../page/words/index.js";
import { LAPTOP, PAGE, PHONE } from "./browser.js";
import { jsonLines, native } from "./native.js";
import { stepsOf } from "./riichi-table.js";
import { assertSound, button, contents, goTo, inBoth, inChromium, tapKeys } from "./steps.js";

async function assertAdvised(page: Page, args: string[], log = ""): Promise<void> {
  const { options }: Advice = JSON.parse(native(["riichi", "advise", ...args, "--json"], log));
  const row = ({ win, worth, risk, value }: Advice["options"][number]) =>
    [percent(win), points(worth), percent(risk), points(value - (options[0]?.value ?? 0))].join();
  const cells = await contents(page, ".options tr:first-child td:nth-child(n + 4)");
  assert.equal(cells.join(), options.map(row).join());
}

inBoth("a push-or-fold problem is tapped in, and has an address", PHONE, "", async (page) => {
  await tapKeys(page, "23467m2346p11678s");
  await button(page, en.atTable).click();
  await page.locator(".field.dora").click();
  await tapKeys(page, "1z");
  await button(page, en.done).click();
  await page.locator(".left .river").click();
  await tapKeys(page, "19m5z9s3p");
  await page.locator(".player-editor .toggle").click();
  await tapKeys(page, "4s");
  await assertSound(page);
  await button(page, en.done).click();
  const args = ["2346m7m2346p1167s+8s", "--dora", "1z", "--river", "east=19m5z9s3p*4s"];
  await assertAdvised(page, args);
  await assertSound(page);
  await page.reload();
  await page.locator(".options").waitFor();
  await assertAdvised(page, args);
});

inChromium(
  "the last round's needs come from the scores alone",
  PHONE,
  "#table=true&round=south&number=4&seat=west",
  async (page) => {
    for (const [player, score] of ["31500", "20000", "13500", "35000"].entries()) {
      await page.locator(".players input").nth(player).fill(score);
      await page.keyboard.press("Enter");
    }
    assert.deepEqual(
      (await contents(page, ".needs tbody td")).map((text) => text.match(/^[\d,]*00/)?.[0]),
      ["3,100", "3,600", "3,600", "2,000"],
    );
    await assertSound(page);
  },
);

const log = native("riichi play --seed 2 --length east --players expert,random,expert,efficiency".split(" "));

inChromium("a moment of a replay gets the advice that its log does", LAPTOP, "", async (page, open) => {
  const events = jsonLines(log);
  const ownDraws = stepsOf(events).flatMap(({ event }, step) =>
    /tsumo|pon|chi/.test(event.type) && event.actor === 0 ? [{ event, step }] : [],
  );
  await open(native(["riichi", "replay", "-", "--html", "-"], log));
  const asked: [address: string, at: number][] = [];
  for (const { event, step } of ownDraws.filter((_, at) => at % 7 === 5)) {
    await goTo(page, step);
    await page.locator("button#ask").click();
    asked.push([await page.locator("#ask input").inputValue(), events.indexOf(event) + 1]);
  }
  await open(readFileSync(PAGE, "utf8"));
  await button(page, en.atTable).waitFor();
  assert.ok(asked.length > 5);
  for (const [address, at] of asked) {
    await goTo(page, address.slice(1));
    await assertAdvised(page, ["-", "--seat", "0", "--at", String(at)], log);
  }
});
