/** The worker's script. Its first message is the compiled module, and each later one a task. */

import { Engine } from "../package/engine.js";
import type { Task } from "./background.js";

let engine: Engine | undefined;

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Task>) => {
  if (engine === undefined) {
    engine = new Engine(data);
    return;
  }
  const { question, request, log } = data as Task;
  try {
    postMessage({ value: engine.tell(question, request, log) });
  } catch (error) {
    postMessage({ error: { ...(error as Error), message: (error as Error).message } });
  }
});
