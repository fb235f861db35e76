/** The state of the third job: one log or many, what to review there, and the page of that review. */

import { useLayoutEffect, useState } from "preact/hooks";
import { MOST_LOG_BYTES } from "../../package/engine.js";
import type { Outcome } from "../background.js";
import type { Preset } from "../position.js";
import { useTask } from "../useTask.js";
import { useWords } from "../words/index.js";
import { type Players, useLeaks, type Whose } from "./useLeaks.js";

interface State {
  name?: string;
  files: File[];
  /** The content of a lone file. */
  log?: Uint8Array;
  refusal?: "tooLarge" | "cannotOpen";
  game: number;
  preset: Preset | null;
  house?: Outcome<object> | undefined;
  seat?: number | undefined;
  whose?: Whose | undefined;
}

const EMPTY: State = { files: [], game: 0, preset: null };

export type Logs = ReturnType<typeof useLogs>;

/** A file may be dropped on any job, which `show` then leaves. Text is taken only while this one is `shown`. */
export function useLogs(shown: boolean, show: () => void) {
  const words = useWords();
  const [state, set] = useState(EMPTY);
  const [dragging, setDragging] = useState(false);
  const change = (changes: Partial<State>) => set((now) => ({ ...now, ...changes }));
  const takeText = (name: string, text: string) =>
    set(text ? { ...EMPTY, name, files: [new File([text], name)], log: new TextEncoder().encode(text) } : EMPTY);

  async function takeFiles(list: FileList | null): Promise<void> {
    // Sites name a log by its date, so this is the order of play.
    const files = [...(list ?? [])].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const [file] = files;
    if (!file) return;
    if (files.length > 1) return set({ ...EMPTY, files });
    if (file.size > MOST_LOG_BYTES) return set({ ...EMPTY, refusal: "tooLarge" });
    await file.arrayBuffer().then(
      (buffer) => set({ ...EMPTY, name: file.name, files, log: new Uint8Array(buffer) }),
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
      if (data.files[0]) takeFiles(data.files);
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

  const { name: title, files, log, seat, whose, game, preset, house } = state;
  const rules = house?.value ?? preset;
  const request = JSON.stringify({ seat, game, rules, title });
  const players = useTask<Players[]>(log && { question: "players", request: "", log }, JSON.parse);
  const page = useTask(log && seat !== undefined ? { question: "review_page", request, log } : undefined, String);
  const isMany = files.length > 1 || (players?.value?.length ?? 0) > 1;
  const leaks = useLeaks(isMany ? files : undefined, whose, rules);
  return { ...state, dragging, players, page, leaks, change, takeFiles, takeText };
}
