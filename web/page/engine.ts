/** The engine on the page's own thread, for questions that take a few milliseconds at most. */

import { compile } from "../package/compile.js";
import { Engine } from "../package/engine.js";
import { Background } from "./background.js";
import type { Hand } from "./position.js";

export type Outcome<Value> = { value: Value; error?: undefined } | { value?: undefined; error: string };

export let engine: Engine;
export let background: Background;

export function start(): void {
  const module = compile();
  background = new Background(module);
  engine = new Engine(module);
}

export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

/** Reads a hand, or part of one, in any spelling. */
export function readHand(text: string): Outcome<Hand> {
  return attempt(() => JSON.parse(engine.tell("read_hand", text)));
}
