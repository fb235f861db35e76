/** The third job: logs, their rules, and the seat or the player to review. */

import type { ComponentChildren } from "preact";
import { Icon, Select, Trouble, Working } from "../controls.js";
import { attempt, engine } from "../engine.js";
import { PRESETS, type Preset, WINDS } from "../position.js";
import { useWords } from "../words/index.js";
import { ChoosePlayer } from "./ChoosePlayer.js";
import type { Logs } from "./useLogs.js";

/** `sample.json`, as text. `tools/bundle.ts` fills it in. */
declare const SAMPLE_LOG: string;

export function ChooseLog({ logs }: { logs: Logs }) {
  const words = useWords();
  const { name, files, log, refusal, dragging, takeFiles, takeText } = logs;
  return (
    <div class="review">
      <label class={`dropzone felt ${dragging ? "dragging" : ""} ${files[0] ? "taken-in" : ""}`}>
        <Icon name="file" />
        <b>{name ?? (files[0] ? words.fileCount(files.length) : words.chooseLog)}</b>
        <small>{files[0] ? words.chooseAnother : words.logFormats}</small>
        <input
          type="file"
          multiple
          class="spoken"
          onChange={({ currentTarget }) => {
            takeFiles(currentTarget.files);
            currentTarget.value = "";
          }}
        />
      </label>
      {refusal && (
        <p class="trouble" role="alert">
          {words[refusal]}
        </p>
      )}
      <ChoosePlayer logs={logs} />
      {log && <Seats logs={logs} />}
      {files.length > 1 && (
        <div class="card">
          <RuleFields logs={logs} />
        </div>
      )}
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

function Seats({ logs }: { logs: Logs }) {
  const [words, { players: games, game, seat, page, change }] = [useWords(), logs];
  if (!games) return <Working />;
  if (!games.value) return <Trouble lead={words.badLog} refusal={games.error} />;
  const all = games.value;
  return (
    <div class="card">
      <h2>{words.whose}</h2>
      <div class="seats">
        {WINDS.slice(0, all[game]?.names.length).map((wind, at) => (
          <button
            type="button"
            key={wind}
            class={`seat${at}`}
            aria-pressed={seat === at}
            disabled={all[game]?.shown.includes(true) && !all[game].shown[at]}
            onClick={() => change({ seat: at, whose: undefined })}
          >
            <small>{words.startedAs(words.winds[wind])}</small>
            <bdi>{all[game]?.names[at] || words.player(at)}</bdi>
          </button>
        ))}
      </div>
      {seat !== undefined && !page && <Working label={words.reviewing} />}
      {page?.error && <Trouble lead={words.badGame} refusal={page.error} />}
      <RuleFields logs={logs}>
        {all.length > 1 && (
          <Select
            label={words.game}
            value={game}
            values={[...all.keys()]}
            text={(at) => `${at + 1}: ${all[at]?.names.join(", ").slice(0, 60)}`}
            onChange={(game) => change({ game })}
          />
        )}
      </RuleFields>
    </div>
  );
}

function RuleFields({ logs: { preset, house, change }, children }: { logs: Logs; children?: ComponentChildren }) {
  const words = useWords();
  return (
    <>
      <div class="fields">
        {children}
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
    </>
  );
}
