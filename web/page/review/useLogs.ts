/** The state of the third job: a log, what to review in it, and the page of that review. */

import { useLayoutEffect, useState } from "preact/hooks";
import { MOST_LOG_BYTES } from "../../package/engine.js";
import type { Outcome } from "../background.js";
import type { Preset } from "../position.js";
import { useTask } from "../useTask.js";
import { useWords } from "../words/index.js";

interface State {
  name?: string;
  log?: Uint8Array;
  refusal?: "tooLarge" | "cannotOpen";
  game: number;
  preset: Preset | null;
  house?: Outcome<object> | undefined;
  seat?: number | undefined;
}

const EMPTY: State = { game: 0, preset: null };

export type Logs = ReturnType<typeof useLogs>;

/** A file may be dropped on any job, which `show` then leaves. Text is taken only while this one is `shown`. */
export function useLogs(shown: boolean, show: () => void) {
  const words = useWords();
  const [state, set] = useState(EMPTY);
  const [dragging, setDragging] = useState(false);
  const change = (changes: Partial<State>) => set((now) => ({ ...now, ...changes }));
  const takeText = (name: string, text: string) =>
    set(text ? { ...EMPTY, name, log: new TextEncoder().encode(text) } : EMPTY);

  async function takeFile(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MOST_LOG_BYTES) return set({ ...EMPTY, refusal: "tooLarge" });
    await file.arrayBuffer().then(
      (buffer) => set({ ...EMPTY, name: file.name, log: new Uint8Array(buffer) }),
      () => set({ ...EMPTY, refusal: "cannotOpen" }),
    );
  }

  // A log never enters the text box, where a long one would be slow.
  useLayoutEffect(() => {
    const isLog = (data: DataTransfer | null) => shown || data?.types.includes("Files");
    const receive = (event: Event, data: DataTransfer | null) => {
      if (!data || !isLog(data)) return;
      event.preventDefault();
      setDragging(false);
      show();
      if (data.files[0]) takeFile(data.files[0]);
      else takeText(words.pasted, data.getData("text"));
    };
    const hover = (event: DragEvent) => {
      if (isLog(event.dataTransfer)) event.preventDefault();
      setDragging(event.type === "dragover");
    };
    const stop = new AbortController();
    addEventListener("paste", (event) => shown && receive(event, event.clipboardData), stop);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), stop);
    addEventListener("dragover", hover, stop);
    addEventListener("dragleave", hover, stop);
    return () => stop.abort();
  }, [shown, words]);

  const { name: title, log, seat, game, preset, house } = state;
  const request = JSON.stringify({ seat, game, rules: house?.value ?? preset, title });
  const players = useTask<{ names: string[]; shown: boolean[] }[]>(
    log && { question: "players", request: "", log },
    JSON.parse,
  );
  const page = useTask(log && seat !== undefined ? { question: "review_page", request, log } : undefined, String);
  return { ...state, dragging, players, page, change, takeFile, takeText };
}
