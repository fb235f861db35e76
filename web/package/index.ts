/** An exact mahjong engine. Each answer is the JSON of the `suitwise` command, and bad input throws an `Error`. */

import { checkObject, kindOf, type LeaksStep, type LogFile, line } from "./engine.js";
import type * as generated from "./generated.js";
import { engine } from "./instance.js";

export { distance, type Hand, shanten } from "./distance.js";
export type * from "./generated.js";
export type { LogFile };

/** A preset, or the keys of a file of rules, as `{ rules: "wrc", ippatsu: false }`. */
export type GameRules = string | Readonly<Record<string, unknown>>;

export interface LogRequest {
  log: LogFile;
  /** From 0, in a file of several games. */
  game?: number | null;
  /** A preset in place of the log's own rules, or changes to them. */
  rules?: GameRules | null;
  /** `hanchan`, `east` or `round`, in place of the log's own. */
  length?: string | null;
}

export interface ReviewRequest extends LogRequest {
  /** From 0 to 3; seat 0 dealt first. By default it is the one that the log names, or alone shows. */
  seat?: number | null;
  /** The language of the reasons. */
  lang?: generated.Language | null;
}

/** Give a name or a seat, or neither for each log's own seat. */
export interface LeaksRequest extends Pick<ReviewRequest, "seat" | "rules" | "lang"> {
  /** In the order of play. Each may hold several games. */
  logs: Iterable<LogFile>;
  player?: string | null;
}

/** A seat's number, where seat 0 dealt first, or its wind in this round. */
export type SeatName = number | generated.Wind;

/** The options of `riichi needs`. */
export interface NeedsRequest {
  /** From seat 0 on, or some of them by seat. */
  scores?: readonly number[] | Readonly<Partial<Record<SeatName, number>>>;
  seat?: SeatName;
  /** As `E1` or `S4`. */
  round?: string;
  honba?: number;
  sticks?: number;
  rules?: GameRules;
}

/** The options of `riichi advise`, for a hand. */
export interface AdviseRequest extends NeedsRequest {
  hand: string;
  dora?: string;
  turn?: number;
  draws_left?: number | null;
  rivers?: Readonly<Partial<Record<SeatName, string>>>;
  melds?: Readonly<Partial<Record<SeatName, string>>>;
  /** Among three players, which `rules: { three_player: true }` asks for. */
  norths?: Readonly<Partial<Record<SeatName, number>>>;
  riichi?: readonly SeatName[];
  from?: SeatName | null;
  lang?: generated.Language | null;
}

/** The keys of `riichi check --json`. */
export type LogVerdict =
  | {
      verdict: "ok";
      rounds: number;
      scores: number[] | null;
      places: number[] | null;
      results: number[] | null;
      notes: string[];
      server_message: string | null;
    }
  | {
      verdict: "fault" | "unsupported";
      message: string;
      round: string | null;
      event_number: number;
      event: Record<string, unknown> | null;
      rule: string;
      unsupported: string | null;
      fits: string | null;
    };

/** Every rule of a game and its value, as `riichi rules --json` prints them. */
export function rules(rules: GameRules = "tenhou"): Record<string, string | number | boolean | number[]> {
  return JSON.parse(engine.tell("rules", JSON.stringify(rules)));
}

/** A hand's useful tiles, ranked discards, wait values, furiten and safety. */
export function analyze(request: generated.AnalyzeRequest): generated.Analysis & generated.WithId {
  return engine.ask("analyze", request);
}

/** The yaku, fu and payments of a win. A hand that does not win or has no yaku is an answer too, with `error`. */
export function score(request: generated.ScoreRequest): (generated.Score | generated.NoScore) & generated.WithId {
  return engine.ask("score", request);
}

/** The payments for some han and fu. */
export function pay(request: generated.PayRequest): generated.Payment & generated.WithId {
  return engine.ask("pay", request);
}

/** Each discard's chances of being ready and of winning, and its expected score. A far hand can take seconds. */
export function chances(request: generated.ChancesRequest): generated.Chances & generated.WithId {
  return engine.ask("chances", request);
}

/** Every move of a position at a table, with each opponent's threat. */
export function advise(request: AdviseRequest): generated.Advice {
  return engine.ask("advise", request);
}

/** The cheapest win for each better place, and what a draw would do. The round is the last by default. */
export function needs(request: NeedsRequest): generated.Needs {
  checkObject(request);
  return engine.ask("needs", request);
}

/** Holds every move and payment of a log to the rules. A fault is an answer; only a file that is no log throws. */
export function check(request: LogRequest): LogVerdict {
  return JSON.parse(ofLog("check", request));
}

/** A log in another format, and what its user must be told if it has a fault. */
export function convert(request: LogRequest & { to: "mjai" | "tenhou" | "addresses" }): {
  text: string;
  warning: string | null;
} {
  return JSON.parse(ofLog("convert", request));
}

/** One player's decisions in a log, beside those of the `expert` policy. */
export function review(request: ReviewRequest): generated.Review {
  return JSON.parse(ofLog("review", request));
}

/** The same as one self-contained HTML page, with the game's replay. */
export function reviewPage(request: ReviewRequest & { title?: string }): string {
  return ofLog("review_page", request);
}

/** What each kind of decision costs a player, over many games. A log that cannot be reviewed throws. */
export function leaks(request: LeaksRequest): generated.LeakReport {
  return JSON.parse(ofLogs("leaks_report", request));
}

/** The same as one self-contained HTML page, with the costliest mistakes as problems. */
export function leaksPage(request: LeaksRequest): string {
  return ofLogs("leaks_page", request);
}

function ofLogs(question: "leaks_report" | "leaks_page", request: LeaksRequest): string {
  checkObject(request);
  const { logs, ...options } = request;
  if (typeof logs !== "object" || !logs?.[Symbol.iterator] || ArrayBuffer.isView(logs))
    throw new TypeError(`"logs": expected a list of logs, found ${kindOf(logs)}`);
  engine.tell("leaks_begin", line(options));
  let place = 0;
  for (const log of logs) {
    const name = `log ${place++}`;
    try {
      engine.tell("leaks_open", name, log);
      for (let step: LeaksStep | undefined; step?.waiting !== 0; ) {
        step = engine.ask<LeaksStep>("leaks_step", {});
        const fault = step.notes.find((note) => note.left_out);
        if (fault) throw new Error(fault.text);
      }
    } catch (cause) {
      throw new Error(`${name}: ${(cause as Error).message}`, { cause });
    }
  }
  return engine.tell(question, "");
}

function ofLog(question: "check" | "convert" | "review" | "review_page", request: LogRequest): string {
  checkObject(request);
  const { log, ...options } = request;
  if (log === undefined) throw new Error(`"log" is missing`);
  return engine.tell(question, line(options), log);
}
