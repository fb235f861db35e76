/** Prints the JavaScript tables of docs/benchmarks.md: `distance` beside majiang-core, and the page's footprint. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { ALL_KINDS, sorted, spell } from "../page/tiles.js";
import { find, launch, PAGE, PHONE } from "../tests/browser.js";

interface Peer {
  Shoupai: { fromString(text: string): object };
  Util: { xiangting(hand: object): number };
}

const require = createRequire(import.meta.url);
const { Shoupai, Util }: Peer = require("@kobalab/majiang-core");
const { distance }: typeof import("../package/index.js") = require("../dist/package/suitwise.js");
const PEER = `@kobalab/majiang-core ${require("../package.json").devDependencies["@kobalab/majiang-core"]}`;

const HANDS = 10_000;
const ROUNDS = 9;
/** A timing repeats its pass over the hands until this much time has gone. */
const LEAST_MS = 100;
const LOADS = 5;
const SETTLING_MS = 1500;

/** Seeded, so that every run meets the same hands. */
let state = 1;
function below(limit: number): number {
  state = (48271 * state) % 2147483647;
  return state % limit;
}

function deal(kinds: string[]): string {
  const wall = kinds.flatMap((tile) => [tile, tile, tile, tile]);
  return spell(sorted(Array.from({ length: 14 }, () => wall.splice(below(wall.length), 1)).flat()));
}

function summary(values: number[], digits: number): string {
  const order = [...values].sort((a, b) => a - b).map((value) => value.toFixed(digits));
  return `${order[order.length >> 1]} (${order[0]}-${order.at(-1)})`;
}

function nanoseconds<Input>(inputs: Input[], call: (input: Input) => number, sum: number): number {
  const start = performance.now();
  let passes = 0;
  for (; performance.now() - start < LEAST_MS; passes++) {
    let total = 0;
    for (const input of inputs) total += call(input);
    assert.equal(total, sum);
  }
  return (1e6 * (performance.now() - start)) / (passes * inputs.length);
}

/** Our call always reads its text. The peer is timed both with its own reading and without. */
function compare(name: string, kinds: string[]): void {
  const hands = Array.from({ length: HANDS }, () => deal(kinds));
  const texts = hands.map((hand) => hand.replace(/(\d+)(\D)/g, "$2$1"));
  const built = texts.map((text) => Shoupai.fromString(text));
  const theirs = (hand: object) => Util.xiangting(hand) + 1;
  // The peer lets a hand wait on a fifth copy, so only hands without a quad must agree.
  for (const [at, hand] of hands.entries()) {
    if (!/(\d)\1{3}/.test(hand)) assert.equal(distance(hand), theirs(built[at] as object), hand);
  }
  const [ourSum = 0, theirSum = 0] = [hands.map(distance), built.map(theirs)].map((all) => all.reduce((a, b) => a + b));
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: nanoseconds(hands, distance, ourSum),
    "a hand built beforehand": nanoseconds(built, theirs, theirSum),
    text: nanoseconds(texts, (text) => theirs(Shoupai.fromString(text)), theirSum),
  }));
  for (const input of ["a hand built beforehand", "text"] as const) {
    const times = [rounds.map((round) => round.ours), rounds.map((round) => round[input])].map((all) =>
      summary(all, 0),
    );
    console.log(
      `| ${name} | ${input} | ${times.join(" | ")} | ${summary(
        rounds.map((round) => round[input] / round.ours),
        1,
      )} |`,
    );
  }
}

/** Milliseconds from the start of navigation until each selector first matches, in a new browser context each time. */
async function firstAnswers(selectors: string[]): Promise<string[]> {
  if (!find()) return selectors.map(() => "needs Chromium");
  const [browser, loads] = [await launch(), [] as number[][]];
  for (let load = 0; load < LOADS; load++) {
    const page = await browser.newPage(PHONE);
    // A new window keeps the browser busy for a while, which is not the page's time.
    await page.waitForTimeout(SETTLING_MS);
    await page.addInitScript(`window.times = [];
      new MutationObserver(() => ${JSON.stringify(selectors)}.forEach((selector, at) => {
        if (document.querySelector(selector)) times[at] ??= performance.now();
      })).observe(document, { childList: true, subtree: true });`);
    await page.goto(`${PAGE.href}#hand=3467m23468p11s557z&turn=6`);
    for (const selector of selectors) await page.waitForSelector(selector);
    loads.push(await page.evaluate("times"));
    await page.close();
  }
  await browser.close();
  return selectors.map(
    (_, at) =>
      `${summary(
        loads.map((times) => times[at] ?? 0),
        0,
      )} ms`,
  );
}

console.log(`\n### JavaScript\n\nNode ${process.versions.node}. suitwise's \`distance\` reads a text in every row.\n`);
console.log(`| Hands | The peer's input | suitwise, ns a hand | ${PEER} \`xiangting\`, ns a hand | Times as fast |`);
console.log("|---|---|---|---|---|");
compare("uniform", ALL_KINDS);
compare("half flush", ALL_KINDS.slice(18));

/** An entry's size, and the time from its import to its first distance in a new process. */
function entry(name: string): string {
  const url = new URL(`../dist/package/${name}`, import.meta.url);
  const script = `const start = performance.now();
    const { distance } = await import(${JSON.stringify(url.href)});
    if (distance("123m456p789s1122z") === 1) console.log(performance.now() - start);`;
  const once = () => parseFloat(execFileSync(process.execPath, ["--input-type=module", "-e", script]).toString());
  const times = Array.from({ length: ROUNDS }, once);
  return `${Math.round(gzipSync(readFileSync(url)).length / 1000)} kB; ${summary(times, 0)} ms`;
}

const [ranked, rated] = await firstAnswers([".choice", ".figures"]);
console.log(`\n### The page\n\n| What | Amount |\n|---|---|
| \`index.html\`, gzipped | ${Math.round(gzipSync(readFileSync(PAGE)).length / 1000)} kB |
| From opening its file in Chromium to the ranked discards of a 2-shanten hand | ${ranked} |
| The same, to their chances | ${rated} |
| The npm package, gzipped; from its import in Node to a distance | ${entry("suitwise.node.mjs")} |
| The same for \`suitwise/distance\` | ${entry("distance.node.mjs")} |`);
