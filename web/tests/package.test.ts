/** The package as users get it: packed, and installed into an empty project. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { inRepository, jsonLines, native, nativeBatch } from "./native.js";

const project = mkdtempSync(join(tmpdir(), "suitwise-"));
after(() => rmSync(project, { recursive: true }));
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: project, encoding: "utf8" }).trim();
const write = (name: string, text: string) => writeFileSync(join(project, name), text);

write("package.json", "{}");
run(
  "npm",
  "install",
  "--offline",
  "--no-audit",
  "--silent",
  `./${run("npm", "pack", "--silent", inRepository("web/dist/package"))}`,
);
write("all.mjs", `export * from "suitwise";`);
const suitwise: typeof import("../package/index.js") = await import(pathToFileURL(join(project, "all.mjs")).href);
const { distance, analyze, score, pay, chances, check, convert, review, reviewPage, leaks, leaksPage } = suitwise;

const CORPUS = process.env.SUITWISE_CORPUS;
const OUTSIDE = { skip: !CORPUS && "SUITWISE_CORPUS is not set" };
const cases = (path: string): { hand: string }[] => jsonLines(readFileSync(path, "utf8")).map((line) => line.case);
const SCORING = ["rare-hands", "reported"].flatMap((name) => cases(inRepository(`tests/data/scoring/${name}.jsonl`)));
const CHANCES = cases(inRepository("tests/data/chances/reference.jsonl"));
const LOG = inRepository("tests/logs/samples/east.jsonl");

/** Answers and refusals alike must be the command's. */
function assertNative(command: "analyze" | "score" | "chances", requests: { hand: string }[]): void {
  const expected = nativeBatch(command, requests);
  assert.ok(requests.length > 0);
  assert.equal(expected.length, requests.length);
  for (const [at, request] of requests.entries()) {
    const ask = () => suitwise[command](request);
    if (expected[at].error === "invalid")
      assert.throws(ask, { message: expected[at].message.replace(/^.*?line \d+: /, "") });
    else assert.deepEqual(ask(), expected[at], JSON.stringify(request));
  }
}

test("scores are the native ones", () => {
  const presets = ["tenhou", "mahjong_soul", "ema_2016", "ema_2025", "wrc", "m_league"];
  const varied = SCORING.map((request, id) => ({ ...request, id, rules: presets[id % 6], lang: ["ja", "zh"][id % 2] }));
  assertNative("score", [...SCORING, ...varied]);
});

test("scores are the native ones on the outside cases", OUTSIDE, () => {
  assertNative(
    "score",
    ["majiang-core", "rare-hands", "reported"].flatMap((name) => cases(`${CORPUS}/scoring/${name}.jsonl`)),
  );
});

test("payments are the native ones", () => {
  assert.deepEqual(
    pay({ han: 3, fu: 30, dealer: true, honba: 1 }),
    JSON.parse(native("pay 3 30 --dealer --honba 1 --json".split(" "))),
  );
});

test("chances are the native ones to the last digit", () => {
  const extras = { explain: true, by_turn: true, play_out: 50, seed: 3 };
  const timed = JSON.parse(readFileSync(inRepository("tests/data/chances/speed.json"), "utf8"));
  const large = timed.flatMap((set: { cases: object[] }) => set.cases);
  assertNative("chances", [
    ...CHANCES,
    ...large,
    ...CHANCES.slice(0, 20).map((request) => ({ ...request, ...extras })),
  ]);
});

test("analyses and distances are the native ones", () => {
  const hands = [...CHANCES, ...SCORING.slice(0, 100)].map(({ hand }) => hand);
  const extras = [{}, { against: "4m5p", discards: "1s" }, { count_melds: true, lang: "ja" }];
  assertNative(
    "analyze",
    hands.map((hand, at) => ({ hand, ...extras[at % 3] })),
  );
  const spelled = [...hands, "123萬456筒789索東東南南", "🀈🀉🀜🀝🀞🀀🀀", "19m19p19s1234567z", "1111222233334m"];
  assert.deepEqual(spelled.map(distance), native(["distance"], spelled.join("\n")).trim().split("\n").map(Number));
});

test("checks and conversions are the native ones", () => {
  const whole = readFileSync(LOG, "utf8");
  for (const log of [whole, whole.replace('"dahai","actor":0', '"dahai","actor":2')]) {
    const { file, ...expected } = JSON.parse(native(["riichi", "check", "-", "--json"], log));
    assert.deepEqual(check({ log }), expected, file);
    assert.equal(expected.verdict, log === whole ? "ok" : "fault");
  }
  for (const to of ["mjai", "tenhou", "addresses"] as const) {
    assert.deepEqual(convert({ log: whole, to }), {
      text: native(["riichi", "convert", LOG, "--to", to]),
      warning: null,
    });
  }
});

test("advice and needs are the native ones", () => {
  const [hand, river] = ["23467m2346p11678s", "19m5z3p*"];
  const expected = (...args: string[]) => JSON.parse(native(["riichi", ...args, "--json"]));
  assert.deepEqual(
    suitwise.advise({ hand, rivers: { east: river } }),
    expected("advise", hand, "--river", `east=${river}`),
  );
  const scores = [35000, 31500, 20000, 13500];
  assert.deepEqual(suitwise.needs({ scores, seat: 3 }), expected("needs", "--scores", scores.join(), "--seat", "3"));
});

test("leaks are the native ones, in the language that is asked for", () => {
  const log = readFileSync(LOG, "utf8");
  const request = { logs: [log, log + log], seat: 2, lang: "ja" } as const;
  const expected = JSON.parse(native(["riichi", "review", LOG, LOG, LOG, "--seat=2", "--lang=ja", "--json"]));
  const withoutFiles = (report: object) =>
    JSON.stringify(report, (key, value) => (/^(log|game)$/.test(key) ? 0 : value));
  assert.equal(withoutFiles(leaks(request)), withoutFiles(expected));
  assert.ok(leaksPage(request).includes(expected.leaks[0].examples[0].reason));
  assert.throws(() => leaks({ logs: [log, "no log"], seat: 0 }), /^Error: log 1: /);
  assert.throws(() => leaks({ logs: [log], player: "Nobody" }), /no log has/);
  assert.throws(() => leaks({ logs: log, seat: 0 }), /expected a list of logs/);
});

test("a review and its page are the native ones, from text or bytes", () => {
  const bytes = readFileSync(LOG);
  const expected = JSON.parse(native(["riichi", "review", LOG, "--seat", "2", "--json"]));
  const wide = Buffer.from(`\ufeff${bytes.toString().replaceAll("\n", "\r\n")}`, "utf16le");
  for (const log of [bytes.toString(), gzipSync(bytes), new Uint8Array(wide).buffer]) {
    assert.deepEqual(review({ log, seat: 2 }), expected);
  }
  assert.deepEqual(review({ log: bytes.toString().repeat(2), seat: 2, game: 1 }), expected);
  assert.equal(
    reviewPage({ log: bytes, seat: 2, title: "east.jsonl" }),
    native(["riichi", "review", LOG, "--seat", "2", "--html", "-"]),
  );
});

test("hands and requests are spelled as on the command line", () => {
  const counts = Array.from({ length: 34 }, (_, tile) => Number(tile < 9) + 2 * Number(tile === 27 || tile === 28));
  const names = "1m 2m 3m 4m 5mr 6m 7m 8m 9m E E S S".split(" ");
  assert.deepEqual([counts, new Uint8Array(counts), names].map(distance), [1, 1, 1]);
  assert.equal(suitwise.shanten("123456789m1122z"), 0);
  const win = { hand: "23456789m234p99s", win: "1m" };
  assert.deepEqual(score({ ...win, tsumo: true, riichi: true }), score({ ...win, self_draw: true, flags: ["riichi"] }));
  assert.deepEqual(suitwise.rules("wrc"), JSON.parse(native("riichi rules wrc --json".split(" "))));
  assert.throws(() => suitwise.rules({ ipatsu: false }), /ipatsu/);
});

test("each entry has types of its own kind of module", () => {
  const { exports } = JSON.parse(readFileSync(join(project, "node_modules/suitwise/package.json"), "utf8"));
  const { import: esm } = exports["."] ?? exports;
  assert.match(esm.types, /\.d\.mts$/);
  write("default.mts", `// @ts-expect-error\nimport suitwise from "suitwise";\nsuitwise;`);
  run(inRepository("web/node_modules/.bin/tsc"), "default.mts", "--noEmit", "--module", "nodenext");
});

test("a bad request gets the native message", () => {
  const bad = [
    { hand: "11111m" },
    { hand: "" },
    { hand: "123m45" },
    { hand: "1m", seat: "up" },
    { hand: "1m", typo: 1 },
  ];
  for (const command of ["analyze", "score", "chances"] as const) {
    assert.ok(nativeBatch(command, bad).every((answer) => answer.error === "invalid"));
    assertNative(command, bad);
  }
});

test("bad input throws an Error, and leaves the module usable", () => {
  const log = readFileSync(LOG, "utf8");
  const anything = <Value>(value: unknown) => value as Value;
  const refusals: [() => unknown, RegExp][] = [
    [() => distance("11111m"), /a fifth copy of 1m/],
    [() => distance("\ud800"), /column 1/],
    [() => distance(anything(123)), /expected a hand as .* found number/],
    [() => distance("1".repeat(2 ** 20 + 1)), /limit of 1,048,576 characters/],
    [() => analyze(anything("123m")), /expected an object of keys, found string/],
    [() => score(anything(null)), /found null/],
    [() => score(anything([])), /found a list/],
    [() => chances({ hand: "123456789m23p99s", turn: Number.NaN }), /"turn": found NaN/],
    [() => chances({ hand: "123456789m23p99s", turn: 2 ** 32 + 1 }), /from 1 to 18/],
    [() => analyze(anything({ hand: JSON.parse("[".repeat(500) + "]".repeat(500)) })), /recursion limit/],
    [() => review(anything({ seat: 0 })), /"log" is missing/],
    [() => review(anything({ log })), /"seat" is missing/],
    [() => review({ log, seat: 4 }), /"seat" is 4; expected a whole number from 0 to 3/],
    [() => review({ log, seat: 0, rules: "mine" }), /expected one of tenhou/],
    [() => review({ log: log + log, seat: 0 }), /holds 2 games.*"game"/],
    [() => review({ log: "", seat: 0 }), /it is empty/],
    [() => review({ log: anything({}), seat: 0 }), /expected a file's text or bytes/],
    [() => review({ log: new Uint8Array(2 ** 25 + 1), seat: 0 }), /limit of 32 MiB/],
    [() => review({ log: gzipSync(Buffer.alloc(2 ** 25 + 1), { level: 1 }), seat: 0 }), /32 MiB unpacked/],
  ];
  for (const [call, message] of refusals) {
    assert.throws(call, (error) => error instanceof Error && message.test(error.message), String(call));
    assert.equal(distance("123m456p789s1122z"), 1);
  }
});

test("the small entry gives the same distances and refusals, and stays small", async () => {
  write("small.mjs", `export * from "suitwise/distance";`);
  const small: typeof import("../package/distance.js") = await import(pathToFileURL(join(project, "small.mjs")).href);
  assert.deepEqual(Object.keys(small), ["distance", "shanten"]);
  const hands = [...SCORING, ...CHANCES].map(({ hand }) => hand);
  for (const hand of [...hands, ["1m", "2m", "3m", "E"], [2, ...Array(33).fill(0)], "11111m", "12x"]) {
    const [ours, whole] = [small.distance, distance].map((ask) => {
      try {
        return ask(hand);
      } catch (error) {
        return { ...(error as Error), message: (error as Error).message };
      }
    });
    assert.deepEqual(ours, whole);
  }
  assert.equal(small.shanten("123m456p789s1122z"), 0);
  assert.equal(run("node", "--print", `require("suitwise/distance").distance("147m258p369s1234z")`), "7");
  assert.ok(gzipSync(readFileSync(join(project, "node_modules/suitwise/distance.mjs"))).length < 300_000);
});

test("it loads by require, and through a bundler", () => {
  write("required.cjs", `console.log(require("suitwise").distance("123m456p789s1122z"));`);
  assert.equal(run("node", "required.cjs"), "1");
  for (const entry of ["suitwise", "suitwise/distance"]) {
    write("app.mjs", `import { distance } from "${entry}"; console.log(distance("123m456p789s1122z"));`);
    for (const platform of ["browser", "node"] as const) {
      const outfile = join(project, "bundled.js");
      buildSync({ entryPoints: [join(project, "app.mjs")], bundle: true, platform, outfile });
      assert.equal(run("node", outfile), "1");
    }
  }
});

test("the manual's examples run, and pass the package's own types", () => {
  const manual = readFileSync(inRepository("docs/javascript.md"), "utf8");
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code = ""]) => code).join("");
  write("game.jsonl", readFileSync(LOG, "utf8"));
  write("manual.mjs", examples);
  const promised = [...examples.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, printed]) => printed);
  assert.ok(promised.length > 3);
  assert.deepEqual(run("node", "manual.mjs").split("\n").slice(0, promised.length), promised);

  write("typed.mts", `${examples}\n// @ts-expect-error\nscore({ hand: "1m", self_draw: "yes" });`);
  const nodeTypes = ["--typeRoots", inRepository("web/node_modules/@types"), "--types", "node"];
  run(
    inRepository("web/node_modules/.bin/tsc"),
    "typed.mts",
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    ...nodeTypes,
  );
});
