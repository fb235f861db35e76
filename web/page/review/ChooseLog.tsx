/** The third job: a log, its rules, and the seat to review. */

import { Icon, Select, Trouble, Working } from "../controls.js";
import { attempt, engine } from "../engine.js";
import { PRESETS, type Preset, WINDS } from "../position.js";
import { useWords } from "../words/index.js";
import type { Logs } from "./useLogs.js";

/** `sample.json`, as text. `tools/bundle.ts` fills it in. */
declare const SAMPLE_LOG: string;

export function ChooseLog({ logs }: { logs: Logs }) {
  const words = useWords();
  const { name, log, refusal, dragging, takeFile, takeText } = logs;
  return (
    <div class="review">
      <label class={`dropzone felt ${dragging ? "dragging" : ""} ${log ? "taken-in" : ""}`}>
        <Icon name="file" />
        <b>{name ?? words.chooseLog}</b>
        <small>{log ? words.chooseAnother : words.logFormats}</small>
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
      {log && <Seats logs={logs} />}
      <textarea
        rows={2}
        aria-label={words.pasteLog}
        placeholder={words.pasteLog}
        spellcheck={false}
        onInput={({ currentTarget: { value } }) => takeText(words.pasted, value)}
      />
      <button type="button" class="wide" onClick={() => takeText(words.sampleName, SAMPLE_LOG)}>
        {words.sample}
      </button>
      <p class="note">{words.reviewNote}</p>
    </div>
  );
}

function Seats({ logs: { players: games, game, preset, house, seat, page, change } }: { logs: Logs }) {
  const words = useWords();
  if (!games) return <Working />;
  if (!games.value) return <Trouble lead={words.badLog} refusal={games.error} />;
  const all = games.value;
  return (
    <div class="card">
      <h2>{words.whose}</h2>
      <div class="seats">
        {WINDS.map((wind, at) => (
          <button
            type="button"
            key={wind}
            class={`seat${at}`}
            aria-pressed={seat === at}
            disabled={all[game]?.shown.includes(true) && !all[game].shown[at]}
            onClick={() => change({ seat: at })}
          >
            <small>{words.startedAs(words.winds[wind])}</small>
            <bdi>{all[game]?.names[at] || words.player(at)}</bdi>
          </button>
        ))}
      </div>
      {seat !== undefined && !page && <Working label={words.reviewing} />}
      {page?.error && <Trouble lead={words.badGame} refusal={page.error} />}
      <div class="fields">
        {all.length > 1 && (
          <Select
            label={words.game}
            value={game}
            values={[...all.keys()]}
            text={(at) => `${at + 1}: ${all[at]?.names.join(", ").slice(0, 60)}`}
            onChange={(game) => change({ game })}
          />
        )}
        <Select<Preset | "house" | null>
          label={words.rules}
          value={house?.value ? "house" : preset}
          values={[null, ...PRESETS, ...(house?.value ? (["house"] as const) : [])]}
          text={(name) => (name === "house" ? words.houseRules : name ? words.presets[name] : words.ownRules)}
          onChange={(name) => name !== "house" && change({ preset: name, house: undefined })}
        />
        <label class="field house">
          <small>{words.houseRules}</small>
          <span>{words.chooseFile}</span>
          <input
            type="file"
            class="spoken"
            onChange={async ({ currentTarget: input }) => {
              const text = (await input.files?.[0]?.text()) ?? "";
              change({ house: attempt(() => JSON.parse(engine.tell("rules", text))) });
              input.value = "";
            }}
          />
        </label>
      </div>
      {house?.error && <Trouble lead={words.badRules} refusal={house.error} />}
    </div>
  );
}
