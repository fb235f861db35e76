/** The engine on the page's own thread, for questions that take a few milliseconds at most. */

import { Engine } from "../package/engine.js";
import { gzippedModule } from "../package/packed.js";
import { Background } from "./background.js";
import type { Hand } from "./position.js";

export type Outcome<Value> = { value: Value; error?: undefined } | { value?: undefined; error: string };

export let engine: Engine;
export let background: Background;

/** The package must unpack its module in script, to be ready on import. The browser's own way is far quicker. */
export async function start(): Promise<void> {
  const unpacked = new Response(gzippedModule()).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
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
