/** The riichi replay and its review. The sample is a game of our own, by players who make every kan. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import type { Review, Reviewed } from "../package/generated.js";
import { range } from "../page/controls.js";
import { tilesOf } from "../page/tiles.js";
import { en } from "../page/words/en.js";
import { LAPTOP, PHONE } from "./browser.js";
import { inRepository, jsonLines, native } from "./native.js";
import { nameOf, stepsOf } from "./riichi-table.js";
import {
  AWKWARD,
  assertLaidOut,
  button,
  contents,
  fragment,
  goTo,
  inBoth,
  inChromium,
  onScreens,
  PHONES,
  press,
  texts,
  until,
  walk,
} from "./steps.js";

const events = jsonLines(String(gunzipSync(readFileSync(inRepository("web/tests/kans-and-double-ron.jsonl.gz")))));
const steps = stepsOf(events);
const firstOf = (round: number) => steps.findIndex((step) => step.round === round);
const secondRon = steps.findIndex(({ event }, at) => event.type === "hora" && steps[at - 1]?.event.type === "hora");
const number = (text: string) => Number(text.replaceAll(",", "").replace("−", "-"));
const asLog = (events: object[]) => events.map((event) => JSON.stringify(event)).join("\n");
const replay = (log: object[], ...flags: string[]) =>
  native(["riichi", "replay", "-", "--html", "-", ...flags], asLog(log));
const named = (names: string[]) => replay(events.with(0, { ...events[0], names }));
const sample = replay(events);
const isAt = async (page: Page, at: number) => assert.deepEqual((await walk(page, 1, "riichi"))[0], steps[at]?.table);
const near = async (page: Page) => (await page.locator(".near").getAttribute("class"))?.match(/seat(\d)/)?.[1];

inChromium(
  "kans and a double ron show what the log says",
  LAPTOP,
  () => [sample],
  async (page) => {
    const marks = ["daiminkan", "kakan", "ankan", '"chi"', '"pon"', '"dora"', "ryukyoku", "5mr", "5pr", "5sr", "reach"];
    const stretches = [...marks, "drawn taken", '"furiten":true'].map((mark) => {
      const at = steps.findIndex((step) => JSON.stringify(step).includes(mark));
      assert.ok(at >= 0, mark);
      return [at, Math.min(steps.length - 1, at + 3)] as const;
    });
    for (const [from, to] of [...stretches, [firstOf(steps[secondRon]?.round ?? 0), secondRon] as const]) {
      await goTo(page, from);
      const shown = await walk(page, to + 1 - from, "riichi");
      for (const [at, table] of shown.entries()) assert.deepEqual(table, steps[from + at]?.table);
    }
  },
);

inChromium(
  "each win has its yaku, fu and payments, and the game its standings",
  PHONE,
  () => [sample],
  async (page) => {
    const data = JSON.parse((await contents(page, "#data"))[0] ?? "");
    const results = data.rounds.flatMap((round: { results: object[] }) => round.results);
    for (const { win, step } of results.filter(({ win }: { win?: object }) => win)) {
      await goTo(page, step);
      const { actor, deltas } = steps[step]?.event ?? {};
      assert.ok((await contents(page, ".win:first-child h2"))[0]?.startsWith(events[0].names[actor]));
      assert.equal(await page.locator(".win:first-child .yaku tbody tr").count(), win.score.yaku.length);
      assert.deepEqual(await contents(page, ".win:first-child tfoot td"), [`${win.score.han} han ${win.score.fu} fu`]);
      assert.equal(await page.locator(".win:first-child .fu > span").count(), win.score.fu_items.length);
      assert.deepEqual((await contents(page, ".win:first-child .payments td:nth-child(2)")).map(number), deltas);
    }
    await goTo(page, secondRon);
    assert.equal(await page.locator(".win").count(), 2);
    await goTo(page, steps.length);
    const scores = (events.at(-1).scores as number[]).toSorted((a, b) => b - a);
    const standings = scores.flatMap((score, place) => [
      score,
      (score + 1000 * ([10, -20, -40, -50][place] ?? 0)) / 1000,
    ]);
    assert.deepEqual((await contents(page, ".standings td")).map(number), standings);
  },
);

inBoth(
  "a round and a seat can be picked, and the keys stay the table's",
  LAPTOP,
  () => [replay(events, "--seat", "2")],
  async (page) => {
    assert.equal(await near(page), "2");
    await press(page, "s");
    assert.equal(await near(page), "3");
    await page.locator(".side.seat1 .plate").click();
    await press(page, "ArrowDown");
    await isAt(
      page,
      steps.findIndex(({ event }) => event.actor === 1),
    );
    for (const [key, at] of [
      ["End", firstOf(1) - 1],
      ["End", firstOf(2) - 1],
      ["Home", firstOf(1)],
      ["Home", 0],
    ] as const) {
      await press(page, key);
      await isAt(page, at);
    }
    await page.locator("#round").focus();
    await page.locator("#round").selectOption({ index: 1 });
    await press(page, "ArrowDown");
    await isAt(
      page,
      steps.findIndex(({ event, round }) => round === 1 && event.actor === 1),
    );
    const { event, round = 0 } = steps[secondRon] ?? {};
    assert.match(
      (await contents(page, "#round option"))[round] ?? "",
      RegExp(`ron from ${events[0].names[event.target]}`),
    );
  },
);

/** The sample as seat 1 was sent it, up to a server's error. */
const masked = events.slice(0, 300).map((event) => {
  const mask = (tiles: string[], seat: number) => (seat === 1 ? tiles : tiles.map(() => "?"));
  if (event.type === "start_kyoku") return { ...event, tehais: event.tehais.map(mask) };
  return event.type === "tsumo" && event.actor !== 1 ? { ...event, pai: "?" } : event;
});

inChromium(
  "a bot's log shows its own hand, and says once what stopped it",
  PHONE,
  () => [replay([...masked, { type: "error", message: "<b>late</b>" }])],
  async (page) => {
    assert.equal(await near(page), "1");
    await goTo(page, 20);
    const [shown] = await walk(page, 1, "riichi");
    assert.deepEqual(shown?.seats[1], steps[20]?.table.seats[1]);
    assert.deepEqual(new Set(shown?.seats[2].tiles), new Set(["?"]));
    await goTo(page, 0);
    const remarks = await contents(page, "#panel .remarks p");
    assert.equal(remarks.length, 1);
    assert.match(remarks[0] ?? "", /the server stopped the game.*<b>late<\/b>/i);
  },
);

inBoth(
  "hidden hands give nothing away, even after a reload",
  PHONE,
  () => [sample],
  async (page) => {
    const viewer = steps[secondRon]?.event.target;
    await page.locator("#viewer").selectOption({ index: (viewer + 1) % 4 });
    await page.locator("#hide").click();
    await goTo(page, secondRon - 8);
    const round = steps[secondRon]?.round ?? 0;
    await until(async () =>
      (await fragment(page)).startsWith(`#round=${round + 1}&step=${secondRon - 8 - firstOf(round)}&`),
    );
    assert.equal(Number((await contents(page, "#count b"))[0]), secondRon - 8 - firstOf(round));
    await page.reload();
    await page.locator(".near").waitFor();
    assert.equal(await near(page), String((viewer + 1) % 4));
    await page.locator("#viewer").selectOption({ index: viewer });
    for (const [past, shown] of (await walk(page, 9, "riichi")).entries()) {
      const [at, table] = [secondRon - 8 + past, steps[secondRon - 8 + past]?.table];
      const open = [viewer, ...steps.slice(secondRon - 1, at + 1).map(({ event }) => event.actor)];
      const seats = table?.seats.map((seat, who) =>
        open.includes(who)
          ? seat
          : { ...seat, tiles: seat.tiles.map(() => "?"), newest: seat.newest && "?", waits: [], furiten: false },
      );
      assert.deepEqual(shown, { ...table, seats });
    }
    await goTo(
      page,
      steps.findIndex(({ event }) => event.type === "tsumo" && event.actor !== viewer),
    );
    await page.getByText("draws a tile").waitFor();
    assert.equal(await page.locator(".outlook").count(), 1);
    await goTo(page, secondRon);
    await press(page, "h");
    await isAt(page, secondRon);
  },
);

inBoth(
  "the table fits, and names stay text",
  PHONE,
  () => [named(AWKWARD)],
  async (page) => {
    assert.deepEqual(await contents(page, "#viewer option, .plate .name"), [...AWKWARD, ...AWKWARD]);
    const lefts = steps.map(({ table }) => table.counts[0] ?? 0);
    const uncut = "h1, .hand, .plate, #centre, .card, #panel, #controls";
    await onScreens(page, [...PHONES, 768, 1024, 1280, 600], async () => {
      // Just before the latest draw of any round, so that no result scrolls the table away.
      await goTo(page, lefts.indexOf(Math.min(...lefts)) - 2);
      await assertLaidOut(
        page,
        2,
        "#story, #buttons, .side .concealed, .side .meld, .river",
        uncut,
        ".river .tile, .near .hand .tile",
      );
      await goTo(page, secondRon - 1);
      await assertLaidOut(page, 2, "#story, #buttons, .win:first-child h2", uncut, ".river .tile");
    });
  },
);

inBoth(
  "a cut log is shown, and two players of one name are told apart",
  PHONE,
  () => [replay(events.slice(0, 21)), "#999"],
  async (page, open) => {
    await page.getByText("The log breaks off here").waitFor();
    await open(named(["Ann", "Bo", "Ann", "Di"]));
    assert.deepEqual(await contents(page, ".plate .name"), ["Ann (Seat 0)", "Bo", "Ann (Seat 2)", "Di"]);
  },
);

/** Seat 2 draws and discards honours alone, and nobody calls. */
function nagashi(): object[] {
  const tiles = range(0, 135).map((at) => nameOf(at >> 2) + (at < 108 && at % 36 === 16 ? "r" : ""));
  const tehais = range(0, 3).map(() => tiles.splice(0, 13));
  const turns = range(0, 69).flatMap((turn) => {
    const [actor, pai] = [turn % 4, turn % 4 === 2 ? tiles.pop() : tiles.shift()];
    return [
      { type: "tsumo", actor, pai },
      { type: "dahai", actor, pai, tsumogiri: true },
    ];
  });
  const end = [{ type: "ryukyoku", deltas: [-4000, -2000, 8000, -2000] }, { type: "end_kyoku" }];
  return [events[0], { ...events[1], tehais, dora_marker: tiles.pop() }, ...turns, ...end];
}

inBoth(
  "a nagashi mangan says whose it is",
  PHONE,
  () => [replay(nagashi()), "#999"],
  async (page) => {
    assert.deepEqual(await contents(page, "#results h2"), ["Nagashi mangan: Cy"]);
  },
);

/** Seat 1 plays at random, so there is plenty to disagree about. */
const careless = native(
  "riichi play --seed 1 --length east --players efficiency,random,efficiency,efficiency".split(" "),
);
const review: Review = JSON.parse(native(["riichi", "review", "-", "--seat", "1", "--json"], careless));
const reviewed = native(["riichi", "review", "-", "--seat", "1", "--html", "-"], careless);
const disagreements = review.decisions.filter(({ agrees }) => !agrees);

/** Holds the card and the hand on the table to a decision. */
async function compare(page: Page, decision: Reviewed | undefined): Promise<void> {
  assert.ok(decision);
  const [shown] = await walk(page, 1, "review");
  const plain = (text: string) => text.replace(/[mpsz]/g, "");
  assert.deepEqual(shown.hand.sort(), tilesOf(decision.hand.replace(/[[(].*?[\])]|[ +]/g, "")).sort());
  assert.deepEqual(
    [shown.verdict, shown.cost + decision.cost, plain(shown.reason)],
    [decision.verdict, 0, plain(decision.reason)],
  );
  const options = decision.options.toSorted((a, b) => +b.advised - +a.advised || +b.actual - +a.actual);
  assert.equal(shown.options.length, options.length);
  for (const [at, { distance, unseen, win, worth, risk, value, ...option }] of options.entries()) {
    const figures = [distance - 1, unseen, 100 * win, worth, 100 * risk, value - (decision.options[0]?.value ?? 0)];
    assert.ok(
      figures.every((figure, column) => Math.abs(shown.options[at].figures[column] - figure) <= 0.501),
      `${shown.options[at].figures} for ${figures}`,
    );
    assert.deepEqual(shown.options[at].useful, option.advised || option.actual ? tilesOf(option.useful) : []);
  }
  if (!decision.offered) assert.equal(shown.advised, options[0]?.discard);
}

inBoth(
  "the summary leads to the costliest, and has a way out in view",
  PHONE,
  () => [reviewed],
  async (page) => {
    assert.match(
      (await texts(page, "#agreement"))[0] ?? "",
      RegExp(`^${review.agreed} of ${review.decisions.length} `),
    );
    await assertLaidOut(page, 1, "#headline, #costliest li:first-child, dialog .icon", "dialog", "dialog .tile");
    for (const place of [0, 1]) {
      await page.locator("#costliest button").nth(place).click();
      await compare(page, review.decisions[review.costliest[place] ?? 0]);
      await press(page, "r");
    }
    await button(page, en.close).click();
    assert.equal(await page.locator("dialog, .side:not(.seat1) .concealed .tile:not(.back)").count(), 0);
  },
);

inBoth(
  "keys go through the disagreements, or the mistakes alone",
  LAPTOP,
  () => [reviewed, "#1"],
  async (page) => {
    for (const decision of disagreements.slice(0, 6)) {
      await press(page, "n");
      await compare(page, decision);
    }
    await press(page, "p");
    for (const id of ["earlier", "later"]) await page.locator(`#${id}`).click();
    assert.deepEqual(await contents(page, "#tally"), [`Disagreement 5 of ${disagreements.length}`]);
    await page.locator("#more").click();
    const useful = disagreements[4]?.options.flatMap(({ useful }) => tilesOf(useful));
    assert.equal(await page.locator(".options .useful .tile").count(), useful?.length);
    await page.locator("#more").click();

    const mistakes = disagreements.filter(({ verdict }) => verdict === "mistake");
    assert.notDeepEqual(mistakes.slice(0, 3), disagreements.slice(0, 3));
    await goTo(page, 1);
    await press(page, "m");
    for (const decision of mistakes.slice(0, 3)) {
      await press(page, "n");
      await compare(page, decision);
    }
    assert.doesNotMatch((await texts(page, "#root")).join(), /\b(distance|pong|chow|kong)\b/i);
  },
);

inBoth(
  "a jump shows the whole table, and the columns are explained without hover",
  PHONE,
  () => [reviewed, "#1"],
  async (page) => {
    await onScreens(page, [360, 640, 640, 360, 1366, 768], async () => {
      for (const key of ["n", "n", "p"]) {
        await press(page, key);
        await assertLaidOut(
          page,
          1,
          "#story, #buttons, #disagreements, .side .concealed, .lead h2",
          ".card, #panel, #controls",
          ".decision .tile",
        );
      }
    });
    await page.getByText(en.whatColumns).click();
    await page.getByText(en.columns.risk.join(": ")).waitFor();
  },
);

inBoth(
  "a review speaks Japanese, and its address keeps that",
  PHONE,
  () => [reviewed, "#round=1&step=1&lang=ja"],
  async (page) => {
    await press(page, "n");
    assert.match(await fragment(page), /lang=ja/);
    assert.doesNotMatch(
      (await texts(page, "#story, #panel, #disagreements")).join().replace(/efficiency|random/g, ""),
      /[a-z]{3}/i,
    );
  },
);
