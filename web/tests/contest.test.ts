/** The contest's replay, and the controls that all replays share. */

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import type { Page } from "playwright-core";
import { LAPTOP, PHONE } from "./browser.js";
import { ContestTable } from "./contest-table.js";
import { inRepository, native } from "./native.js";
import {
  AWKWARD,
  assertLaidOut,
  contents,
  fragment,
  goTo,
  inBoth,
  inChromium,
  onScreens,
  PHONES,
  press,
  scratch,
  until,
  walk,
} from "./steps.js";

const UNCUT = "h1, h2, .hand, .useful, .discards, #buttons";

function replayed(...args: string[]) {
  const lines = native(["replay", ...args])
    .replace(/(RON|SELFDRAWN)\n/, "$1, ")
    .trim()
    .split("\n");
  return { lines, html: native(["replay", ...args, "--html", "-"]) };
}

function played(seed: string, players: string, game: number) {
  const record = scratch("game.swr");
  rmSync(record, { force: true });
  native([
    ...`simulate --seed ${seed} --players ${players} --first-game ${game} --games 1 --record`.split(" "),
    record,
  ]);
  return replayed(record);
}
const long = played("1", "contest", 3);
const step = async (page: Page) => Number((await contents(page, "#count b"))[0]);

/** Holds the steps from `first` on to the log's own table. */
async function compare(page: Page, lines: string[], first: number, most = Infinity): Promise<void> {
  const [table, last] = [new ContestTable(), lines.length - 52];
  for (const line of lines.slice(0, 51 + first)) table.read(line);
  await goTo(page, first);
  for (const [at, shown] of (await walk(page, Math.min(most, last + 1 - first), "contest")).entries()) {
    const [step, line] = [first + at, lines[51 + first + at] ?? ""];
    table.read(line);
    assert.deepEqual(shown, table.expected(step, step ? line : "", step === last));
  }
}

inChromium(
  "every step shows what the log says",
  LAPTOP,
  () => [long.html],
  async (page, open) => {
    for (const game of ["306", "307", "308"]) {
      const { lines, html } = replayed(inRepository("tests/data/records/version-1.swr"), "--game", game);
      await open(html);
      // The end of the longer games is enough to show each way of ending.
      await compare(page, lines, game === "306" ? 0 : lines.length - 62);
    }
    const { lines, html } = played("1", "contest", 268);
    await open(html);
    await compare(page, lines, 143, 1);
    assert.equal(await page.locator(".best").count(), 1);
  },
);

inChromium(
  "a special without effect says so",
  PHONE,
  () => [long.html],
  async (page, open) => {
    for (const [game, at, sentence, next] of [
      [19, 8, "C’s PASS has no effect: D is already to lose a turn", "D is skipped. A draws 2 of bamboo"],
      [1462, 12, "B’s DOUBLE has no effect: a PASS takes the extra turn", "B is skipped. A draws 9 of circles"],
    ] as const) {
      await open(played("2", "lookahead,efficiency,contest,random", game).html, `#${at}`);
      assert.deepEqual(await contents(page, "#story"), [sentence]);
      await press(page, "ArrowRight");
      assert.deepEqual(await contents(page, "#story"), [next]);
    }
    let game = played("1", "random", 0);
    for (let at = 1; !/OUT (PASS|REVERSE|DOUBLE)/.test(game.lines.at(-2) ?? ""); at++) game = played("1", "random", at);
    await open(game.html);
    await compare(page, game.lines, game.lines.length - 54);
    await press(page, "ArrowLeft");
    await page.getByText("has no effect: the wall is empty").waitFor();
  },
);

inBoth(
  "the move and its sentence are in view",
  PHONE,
  () => [played("1", "contest", 114).html],
  async (page, open) => {
    // The first has very many useful tiles, and the second long rows of discards.
    for (const at of [7, 116]) {
      await onScreens(page, [...PHONES, 390, 844, 1280, 600], async () => {
        await goTo(page, at);
        await assertLaidOut(page, 4, "#story, .seat.active, #buttons, #slider", UNCUT, ".tile");
      });
      await open(long.html);
    }
  },
);

inBoth(
  "names and titles stay whole, and text",
  PHONE,
  () => [played("18446744073709551615", "contest", 268).html],
  async (page, open) => {
    assert.deepEqual(await contents(page, "h1"), ["Game 268 of seed 18446744073709551615"]);
    await assertLaidOut(page, 1, "h1", UNCUT, ".tile");
    const players = JSON.stringify(AWKWARD).replaceAll("<", "\\u003c");
    await open(
      long.html.replace(/"players":\[.*?\]/, () => `"players":${players}`),
      "#nonsense",
    );
    assert.deepEqual(await contents(page, ".name, #count b"), [...AWKWARD, "0"]);
    await assertLaidOut(page, 1, "h1", UNCUT, ".tile");
  },
);

inChromium(
  "every control steps",
  LAPTOP,
  () => [long.html, "#7"],
  async (page) => {
    const last = long.lines.length - 52;
    const claims = long.lines.flatMap((line, at) => (/PONG|CHOW/.test(line) ? [at - 51] : []));
    const keys = ["ArrowLeft", "End", "ArrowRight", "ArrowUp", "Home", "ArrowLeft", "ArrowDown"];
    for (const [at, expected] of [6, last, last, claims.at(-1), 0, 0, claims[0]].entries()) {
      await press(page, keys[at] ?? "");
      assert.equal(await step(page), expected, keys[at]);
    }
    await onScreens(page, [1366, 768, ...PHONES.slice(0, 4)], async () => {
      for (const [id, expected] of Object.entries({ last, previous: last - 1, first: 0, next: 1, result: last })) {
        await page.locator(`#${id}`).click();
        assert.equal(await step(page), expected, id);
      }
      for (const [id, across] of Object.entries({ slider: 0.5, chart: 0.25 })) {
        const { width = 0, height = 0 } = (await page.locator(`#${id}`).boundingBox()) ?? {};
        await page.locator(`#${id}`).click({ position: { x: width * across, y: height / 2 } });
        assert.ok(Math.abs((await step(page)) / last - across) < 0.03, id);
      }
    });
    const before = await step(page);
    await until(async () => (await fragment(page)) === `#${before}`);
    await press(page, "Space");
    await until(async () => (await step(page)) > before);
    await page.locator("#play").click();
    assert.equal(await page.locator("#play").getAttribute("aria-pressed"), "false");
  },
);

inChromium(
  "space does one thing",
  LAPTOP,
  () => [long.html],
  async (page) => {
    const isPlaying = async () => (await page.locator("#play").getAttribute("aria-pressed")) === "true";
    await page.locator("#next").press("Space");
    assert.deepEqual([await step(page), await isPlaying()], [1, false]);
    await page.evaluate(
      `document.getElementById("next").addEventListener("click", () => (document.title = "clicked"))`,
    );
    await page.locator("#play").click();
    assert.ok(await isPlaying());
    await press(page, "Space");
    assert.deepEqual([await isPlaying(), (await page.title()) === "clicked"], [false, false]);
  },
);

inChromium(
  "only a sideways swipe drags the chart",
  PHONE,
  () => [long.html, "#5"],
  async (page, open) => {
    const session = await page.context().newCDPSession(page);
    async function swipe(right: number, down: number): Promise<void> {
      await page.locator("#chart").scrollIntoViewIfNeeded();
      const { x = 0, y = 0 } = (await page.locator("#chart").boundingBox()) ?? {};
      for (const part of [0, 0.5, 1]) {
        const touchPoints = [{ x: x + 150 + right * part, y: y + 20 + down * part }];
        await session.send("Input.dispatchTouchEvent", { type: part ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe(3, 80);
    assert.equal(await step(page), 5);
    // The page may still be gliding from that swipe, and a touch would then only stop it.
    await open(long.html, "#5");
    await swipe(100, 3);
    await until(async () => (await step(page)) > 80);
  },
);

inChromium(
  "tiles keep their faces in every theme",
  { ...PHONE, locale: "en" },
  () => [long.html, "#40"],
  async (page) => {
    const looks = [];
    for (const theme of [{ colorScheme: "dark" }, { colorScheme: "light" }, { forcedColors: "active" }] as const) {
      await page.emulateMedia(theme);
      looks.push((await walk(page, 1, "paints"))[0]);
    }
    assert.deepEqual([looks[1].tiles, looks[2].tiles], [looks[0].tiles, looks[0].tiles]);
    assert.notEqual(looks[0].ground, looks[1].ground);
  },
);

inChromium(
  "each face is a picture of its own",
  LAPTOP,
  () => [long.html],
  async (page) => {
    const [inks] = await walk(page, 1, "inks");
    assert.equal(new Set(inks.map(({ picture }: { picture: string }) => picture)).size, 41);
    assert.ok(inks.every(({ painted }: { painted: number }) => painted > 100));
    for (const suit of [0, 1, 2]) assert.ok(2 * inks[38 + suit].red > 3 * inks[4 + 9 * suit].red);
  },
);
