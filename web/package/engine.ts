/** Calls into the WebAssembly module. `engine/exchange.rs` is the other side, and describes the exchange. */

import type { Wind } from "./generated.js";

/** A file's text or bytes: a log of Tenhou, Mahjong Soul or MJAI, or an address that holds one. Bytes may be packed. */
export type LogFile = string | ArrayBuffer | ArrayBufferView;

/** What the engine's errors hold, as `engine/refusal.rs` describes it. */
export interface Refusal {
  message: string;
  code?: string;
  round?: [wind: Wind, dealer: number, honba: number] | null;
  rule?: string | null;
}

/** What `leaks_step` says. */
export interface LeaksStep {
  taken: number;
  waiting: number;
  notes: { game: number | null; text: string; left_out: boolean }[];
}

export type Question =
  | `leaks_${"begin" | "open" | "step" | "report" | "page"}`
  | "analyze"
  | "score"
  | "pay"
  | "chances"
  | "advise"
  | "needs"
  | "check"
  | "convert"
  | "review"
  | "review_page"
  | "players"
  | "debts"
  | "read_hand"
  | "rules"
  | "win_flags"
  | "possible";
type Export = Question | "distance" | "distance_of_counts";
type Exports = Record<Export, (text: number, log: number) => number> & {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  output_start(): number;
  output_length(): number;
};

/** The limits of a batch line and of a log, which are checked here before anything is copied. */
const MOST_TEXT = 2 ** 20;
export const MOST_LOG_BYTES = 32 * 2 ** 20;
/** A module's memory never shrinks, so one that has grown past this is replaced. */
const MOST_KEPT_BYTES = 256 * 2 ** 20;
const LEAST_INPUT = 4096;
const NO_LOG = new Uint8Array();

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Engine {
  readonly #module: WebAssembly.Module;
  #exports: Exports;
  /** A view of the reserved input. It becomes empty when the memory grows. */
  #input = new Uint8Array();

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.#exports = this.#instantiate();
  }

  distance(text: string): number {
    return this.#call("distance", text, NO_LOG);
  }

  distanceOfCounts(counts: Uint8Array): number {
    return this.#call("distance_of_counts", "", counts);
  }

  /** The answer to a text, as text. */
  tell(question: Question, text: string, log?: LogFile): string {
    try {
      this.#call(question, text, log === undefined ? NO_LOG : bytesOf(log));
      return this.#output();
    } finally {
      if (this.#exports.memory.buffer.byteLength > MOST_KEPT_BYTES) this.#exports = this.#instantiate();
    }
  }

  /** The answer to a request, from its JSON. */
  ask<Answer>(question: Question, request: object, log?: LogFile): Answer {
    return JSON.parse(this.tell(question, line(request), log));
  }

  #instantiate(): Exports {
    this.#input = new Uint8Array();
    return new WebAssembly.Instance(this.#module).exports as unknown as Exports;
  }

  #call(name: Export, text: string, log: Uint8Array): number {
    if (text.length > MOST_TEXT) throw new Error("beyond the limit of 1,048,576 characters in a request");
    if (log.length > MOST_LOG_BYTES) throw new Error("beyond the limit of 32 MiB in a file");
    let result: number;
    try {
      // A UTF-16 unit takes at most three bytes.
      const room = Math.max(LEAST_INPUT, 3 * text.length + log.length);
      if (this.#input.length < room) {
        const start = this.#exports.reserve(room) >>> 0;
        this.#input = new Uint8Array(this.#exports.memory.buffer, start, room);
      }
      const written = encode(text, this.#input);
      if (log.length > 0) this.#input.set(log, written);
      result = this.#exports[name](written, log.length);
    } catch (cause) {
      // A trap leaves the module's state half written.
      this.#exports = this.#instantiate();
      throw new Error("the engine stopped, most likely for lack of memory", { cause });
    }
    if (result < 0) throw Object.assign(new Error(), JSON.parse(this.#output()));
    return result;
  }

  #output(): string {
    const { memory, output_start, output_length } = this.#exports;
    return decoder.decode(new Uint8Array(memory.buffer, output_start() >>> 0, output_length()));
  }
}

/** Returns the bytes written. For a hand in ASCII, calling the encoder would take longer than all the rest. */
function encode(text: string, into: Uint8Array): number {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 127) return encoder.encodeInto(text, into).written;
    into[at] = code;
  }
  return text.length;
}

export function kindOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "a list" : typeof value;
}

export function checkObject(request: unknown): void {
  if (kindOf(request) !== "object") throw new TypeError(`expected an object of keys, found ${kindOf(request)}`);
}

/** A request as a batch line. JSON would turn NaN into null and drop a function, and either means a missing key. */
export function line(request: object): string {
  checkObject(request);
  return JSON.stringify(request, (key, value: unknown) => {
    const lost = typeof value === "number" ? !Number.isFinite(value) : /^(function|symbol|bigint)$/.test(typeof value);
    if (!lost) return value;
    const found = typeof value === "number" ? value : `a ${typeof value}`;
    throw new TypeError(`${JSON.stringify(key)}: found ${found}, which JSON cannot hold`);
  });
}

function bytesOf(log: LogFile): Uint8Array {
  if (typeof log === "string") return encoder.encode(log);
  if (ArrayBuffer.isView(log)) return new Uint8Array(log.buffer, log.byteOffset, log.byteLength);
  // `instanceof` would miss a buffer from another frame or a test runner's sandbox.
  if (Object.prototype.toString.call(log) === "[object ArrayBuffer]") return new Uint8Array(log);
  throw new TypeError(`"log": expected a file's text or bytes, found ${kindOf(log)}`);
}
