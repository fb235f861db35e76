/** The third job: a log, a seat, and the page of its review. */

import { useLayoutEffect, useState } from "preact/hooks";
import { MOST_LOG_BYTES } from "../../package/engine.js";
import { Icon, Select, Trouble, Working } from "../controls.js";
import { attempt, engine, type Outcome } from "../engine.js";
import { PRESETS, type Preset, WINDS } from "../position.js";
import { useTask } from "../useTask.js";
import { useWords } from "../words/index.js";
import { Viewer } from "./Viewer.js";

/** `sample.json`, as text. `tools/bundle.ts` fills it in. */
declare const SAMPLE_LOG: string;

interface Source {
  name: string;
  bytes: Uint8Array;
}

export function Review({ shown }: { shown: boolean }) {
  const words = useWords();
  const [source, setSource] = useState<Source>();
  const [refusal, setRefusal] = useState<"tooLarge" | "cannotOpen">();
  const [dragging, setDragging] = useState(false);

  function take(name: string, bytes: Uint8Array): void {
    setRefusal(undefined);
    setSource({ name, bytes });
  }
  const takeText = (name: string, text: string) => take(name, new TextEncoder().encode(text));

  async function takeFile(file: File | undefined): Promise<void> {
    if (!file) return;
    setSource(undefined);
    if (file.size > MOST_LOG_BYTES) return setRefusal("tooLarge");
    await file.arrayBuffer().then(
      (buffer) => take(file.name, new Uint8Array(buffer)),
      () => setRefusal("cannotOpen"),
    );
  }

  // A log may be dropped or pasted anywhere. It never enters the text box, where a long one would be slow.
  useLayoutEffect(() => {
    if (!shown) return;
    const receive = (event: Event, data: DataTransfer | null) => {
      event.preventDefault();
      setDragging(false);
      const text = data?.getData("text");
      if (data?.files[0]) takeFile(data.files[0]);
      else if (text) takeText(words.pasted, text);
    };
    const hover = (event: DragEvent) => {
      event.preventDefault();
      setDragging(event.type === "dragover");
    };
    const stop = new AbortController();
    addEventListener("paste", (event) => receive(event, event.clipboardData), stop);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), stop);
    addEventListener("dragover", hover, stop);
    addEventListener("dragleave", hover, stop);
    return () => stop.abort();
  }, [shown, words]);

  if (!shown) return null;
  return (
    <div class="review">
      <label class={`dropzone felt ${dragging ? "dragging" : ""} ${source ? "taken-in" : ""}`}>
        <Icon name="file" />
        <b>{source?.name ?? words.chooseLog}</b>
        <small>{source ? words.chooseAnother : words.logFormats}</small>
        <input
          type="file"
          class="spoken"
          onChange={({ currentTarget }) => {
            takeFile(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
      </label>
      {refusal && (
        <p class="trouble" role="alert">
          {words[refusal]}
        </p>
      )}
      {source && <Seats key={source} source={source} />}
      <textarea
        rows={2}
        aria-label={words.pasteLog}
        placeholder={words.pasteLog}
        spellcheck={false}
        onInput={({ currentTarget: { value } }) => (value ? takeText(words.pasted, value) : setSource(undefined))}
      />
      <button type="button" class="wide" onClick={() => takeText(words.sampleName, SAMPLE_LOG)}>
        {words.sample}
      </button>
      <p class="note">{words.reviewNote}</p>
    </div>
  );
}

function Seats({ source: { name, bytes: log } }: { source: Source }) {
  const words = useWords();
  const [game, setGame] = useState(0);
  const [preset, setPreset] = useState<Preset | null>(null);
  const [house, setHouse] = useState<Outcome<object>>();
  const rules = house?.value ?? preset;
  const [seat, setSeat] = useState<number>();
  const games = useTask<string[][]>({ question: "players", request: "", log }, JSON.parse);
  const request = JSON.stringify({ seat, game, rules, title: name });
  const page = useTask(seat === undefined ? undefined : { question: "review_page", request, log }, String);

  if (!games) return <Working />;
  if (!games.value) return <Trouble lead={words.badLog} message={games.error} />;
  const all = games.value;
  return (
    <div class="card">
      <h2>{words.whose}</h2>
      <div class="seats">
        {WINDS.map((wind, at) => (
          <button type="button" key={wind} class={`seat${at}`} aria-pressed={seat === at} onClick={() => setSeat(at)}>
            <small>{words.startedAs(words.winds[wind])}</small>
            <bdi>{all[game]?.[at] || words.player(at)}</bdi>
          </button>
        ))}
      </div>
      {seat !== undefined && !page && <Working label={words.reviewing} />}
      {page?.error && <Trouble lead={words.badGame} message={page.error} />}
      <div class="fields">
        {all.length > 1 && (
          <Select
            label={words.game}
            value={game}
            values={[...all.keys()]}
            text={(at) => `${at + 1}: ${all[at]?.join(", ").slice(0, 60)}`}
            onChange={setGame}
          />
        )}
        <Select<Preset | "house" | null>
          label={words.rules}
          value={house?.value ? "house" : preset}
          values={[null, ...PRESETS, ...(house?.value ? (["house"] as const) : [])]}
          text={(name) => (name === "house" ? words.houseRules : name ? words.presets[name] : words.ownRules)}
          onChange={(name) => {
            setHouse(undefined);
            if (name !== "house") setPreset(name);
          }}
        />
        <label class="field house">
          <small>{words.houseRules}</small>
          <span>{words.chooseFile}</span>
          <input
            type="file"
            class="spoken"
            onChange={async ({ currentTarget: input }) => {
              const text = (await input.files?.[0]?.text()) ?? "";
              setHouse(attempt(() => JSON.parse(engine.tell("rules", text))));
              input.value = "";
            }}
          />
        </label>
      </div>
      {house?.error && <Trouble lead={words.badRules} message={house.error} />}
      {page?.value && <Viewer html={page.value} name={name} onClose={() => setSeat(undefined)} />}
    </div>
  );
}
