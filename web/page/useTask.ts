import { useLayoutEffect, useState } from "preact/hooks";
import type { Outcome, Task } from "./background.js";
import { workers } from "./engine.js";

/**
 * The outcome of a task in the worker, or undefined while there is none. An outcome is kept with its task, and is
 * given out only for that very task, so no render can show the answer to an earlier question.
 */
export function useTask<Value>(task: Task | undefined, read: (text: string) => Value): Outcome<Value> | undefined {
  const [last, setLast] = useState<{ task: Task; outcome: Outcome<Value> }>();
  useLayoutEffect(() => {
    if (!task) return;
    return workers[task.log ? "logs" : "chances"].run(task, ({ value, error }) =>
      setLast({ task, outcome: error === undefined ? { value: read(value) } : { error } }),
    );
  }, [task?.question, task?.request, task?.log]);
  const same = task && last && (["question", "request", "log"] as const).every((key) => last.task[key] === task[key]);
  return same ? last.outcome : undefined;
}
