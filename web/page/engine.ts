/** The engine on the page's own thread, for questions that take a few milliseconds at most. */

import { Engine, type Refusal } from "../package/engine.js";
import { gzippedModule } from "../package/packed.js";
import { Background, type Outcome } from "./background.js";
import type { Hand } from "./position.js";

export let engine: Engine;
/** A review has a worker of its own, so that it neither waits for a long search nor ends one. */
export let workers: Record<"chances" | "logs", Background>;

/** The page can wait for the browser to unpack the module, which is far quicker than the package's way. */
export async function start(): Promise<void> {
  const unpacked = new Response(gzippedModule()).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  workers = { chances: new Background(module), logs: new Background(module) };
  workers.chances.warmUp();
  engine = new Engine(module);
}

export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: error as Refusal };
  }
}

/** Reads a hand, or part of one, in any spelling. */
export function readHand(text: string): Outcome<Hand> {
  return attempt(() => JSON.parse(engine.tell("read_hand", text)));
}
