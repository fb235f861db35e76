/** Many games: who plays in them, and then one player's leaks. Both are worked out in the worker, a little at a time. */

import { useLayoutEffect, useState } from "preact/hooks";
import { type LeaksStep, MOST_LOG_BYTES, type Question, type Refusal } from "../../package/engine.js";
import type { Outcome } from "../background.js";
import { workers } from "../engine.js";

/** One game, as the engine's `players` gives it. */
export interface Players {
  names: string[];
  shown: boolean[];
  seat: number | null;
}

/** A name or a seat; with neither, each log's own seat. */
export type Whose = { player?: string; seat?: number };

export interface Progress<Value> {
  done: number;
  outcome?: Outcome<Value>;
}

type Ask = (question: Question, request?: string, file?: File) => Promise<string>;

/** Runs `work` whenever it is there and the inputs change, and calls the last run off. */
function useRun<Value>(work: ((ask: Ask, advance: (by: number) => void) => Promise<Value>) | false, inputs: unknown[]) {
  const [last, setLast] = useState<Progress<Value> & { inputs: unknown[] }>();
  useLayoutEffect(() => {
    if (!work) return;
    let [done, isOff, callOff] = [0, false, () => {}];
    const ask: Ask = async (question, request = "", file) => {
      if (file && file.size > MOST_LOG_BYTES) throw new Error("beyond the limit of 32 MiB in a file");
      const log = file && { log: new Uint8Array(await file.arrayBuffer()) };
      // A run that is called off waits here for ever, and is collected.
      return new Promise((resolve, reject) => {
        if (isOff) return;
        callOff = workers.logs.run({ question, request, ...log }, ({ value, error }) =>
          error ? reject(error) : resolve(value),
        );
      });
    };
    const show = (more: Partial<Progress<Value>>) => isOff || setLast({ inputs, done, ...more });
    const advance = (by: number) => {
      done += by;
      show({});
    };
    work(ask, advance).then(
      (value) => show({ outcome: { value } }),
      (error: Refusal) => show({ outcome: { error } }),
    );
    return () => {
      isOff = true;
      callOff();
    };
  }, inputs);
  if (!work) return undefined;
  return last?.inputs.every((input, at) => input === inputs[at]) ? last : ({ done: 0 } as Progress<Value>);
}

/** What a file that fails says goes into the notes, and the others go on. */
async function eachFile(files: File[], notes: string[], work: (file: File) => Promise<void>): Promise<void> {
  for (const file of files) await work(file).catch(({ message }: Refusal) => notes.push(`${file.name}: ${message}`));
}

export function useLeaks(files: File[] | undefined, whose: Whose | undefined, rules: unknown) {
  const survey = useRun(
    files !== undefined &&
      (async (ask, advance) => {
        const [games, notes]: [Players[], string[]] = [[], []];
        await eachFile(files, notes, async (file) => {
          advance(1);
          for (const game of JSON.parse(await ask("players", "", file))) games.push(game);
        });
        return { games, notes };
      }),
    [files],
  );
  const request = whose && JSON.stringify({ ...whose, rules });
  const review = useRun(
    files !== undefined &&
      request !== undefined &&
      (async (ask, advance) => {
        const notes: string[] = [];
        await ask("leaks_begin", request);
        await eachFile(files, notes, async (file) => {
          await ask("leaks_open", file.name, file);
          for (let step: LeaksStep | undefined; step?.waiting !== 0; ) {
            step = JSON.parse(await ask("leaks_step")) as LeaksStep;
            notes.push(...step.notes.map(({ game, text }) => `${file.name}${game ? ` #${game}` : ""}: ${text}`));
            advance(step.taken);
          }
        });
        return { html: await ask("leaks_page"), notes };
      }),
    [files, request],
  );
  return { survey, review };
}
