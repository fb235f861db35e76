/** Long work, in a worker. A task that nobody waits for any more is ended by replacing the worker. */

import type { Question, Refusal } from "../package/engine.js";

export type Outcome<Value> = { value: Value; error?: undefined } | { value?: undefined; error: Refusal };

/** `worker.ts`, bundled. `tools/bundle.ts` fills it in. */
declare const WORKER_SOURCE: string;

/** Most tasks end sooner than a new worker would be up to speed, so they get this long to do so. */
const GRACE_MS = 120;

export interface Task {
  question: Question;
  request: string;
  log?: Uint8Array;
}

interface Job {
  task: Task;
  done: (outcome: Outcome<string>) => void;
}

export class Background {
  readonly #module: WebAssembly.Module;
  // A page on disk may start a worker from a blob, but not from a file beside it.
  readonly #source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  #worker: Worker | undefined;
  #waiting: Job[] = [];
  #running: Job | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  warmUp(): void {
    this.#worker ??= this.#spawn();
  }

  /** Returns the function that calls the task off. After that, `done` is never called. */
  run(task: Task, done: Job["done"]): () => void {
    const job = { task, done };
    this.#waiting.push(job);
    this.#next();
    return () => {
      job.done = () => {};
      this.#waiting = this.#waiting.filter((other) => other !== job);
      setTimeout(() => this.#running === job && this.#abandon("overtaken"), GRACE_MS);
    };
  }

  #spawn(): Worker {
    const worker = new Worker(this.#source);
    worker.onmessage = ({ data }) => worker === this.#worker && this.#finish(data);
    worker.onerror = ({ message }) => worker === this.#worker && this.#abandon(message || "the worker stopped");
    worker.postMessage(this.#module);
    return worker;
  }

  #next(): void {
    if (this.#running) return;
    this.#running = this.#waiting.shift();
    if (!this.#running) return;
    this.#worker ??= this.#spawn();
    this.#worker.postMessage(this.#running.task);
  }

  #abandon(message: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finish({ error: { message } });
  }

  #finish(outcome: Outcome<string>): void {
    const job = this.#running;
    this.#running = undefined;
    job?.done(outcome);
    this.#next();
  }
}
