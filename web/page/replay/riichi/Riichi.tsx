/** The replay of a riichi game, with its review if it has one. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { RiichiPage } from "../../../package/generated.js";
import { useLanguageSetting } from "../../language.js";
import moveStyle from "../../styles/moves.css";
import reviewStyle from "../../styles/review.css";
import riichiStyle from "../../styles/riichi.css";
import stepperStyle from "../../styles/stepper.css";
import tableStyle from "../../styles/table.css";
import { Tile } from "../../Tile.js";
import { useWords } from "../../words/index.js";
import { Controls, Header } from "../frame.js";
import { type Course, numberedStep, useAddress, useStepper } from "../stepping.js";
import { Ask } from "./Ask.js";
import { Cards } from "./Cards.js";
import {
  type Game,
  movedTile,
  Named,
  playerName,
  readGame,
  resultLine,
  roundName,
  SceneContext,
  type Step,
  seatsOf,
  spoken,
  story,
} from "./game.js";
import { Practice } from "./Practice.js";
import { type Decision, DecisionCard, decisionsOf, Jumps, mistakesAmong, Summary } from "./review.js";
import { Scores } from "./Scores.js";
import { Table } from "./Table.js";

const PAUSES: Partial<Record<Step["kind"], number>> = { result: 6, riichi: 2, deal: 2 };

function courseOf({ steps }: Game): Course {
  const find = (selector: string) => document.querySelector(selector);
  return {
    last: steps.length - 1,
    span: (at) => [(steps[at] as Step).round.first, (steps[at] as Step).round.last],
    pause: (at) => PAUSES[(steps[at] as Step).kind] ?? 1,
    inView() {
      const [table, verdict, result] = [find("#table") as Element, find(".lead"), find("#results > *")];
      // Where the table is beside the panel, it is always in view.
      if (getComputedStyle(table).position === "fixed") return [verdict ?? result];
      return verdict ? [table, verdict] : [result, table];
    },
  };
}

/** An address counts rounds from 1, and steps within the round, as the counter does. A bare number counts in the game. */
function readAddress(game: Game, fragment: string) {
  const parts = new URLSearchParams(fragment.slice(1));
  const round = game.rounds[Number(parts.get("round")) - 1];
  const within = round && Math.min(round.last, round.first + (Number.parseInt(parts.get("step") ?? "", 10) || 0));
  return {
    at: within ?? (fragment ? numberedStep() : 0),
    viewer: seatsOf(game).find((seat) => parts.get("seat") === String(seat)) ?? game.seat,
    // A review is of what the seat could see.
    hides: parts.has("hide") ? parts.get("hide") === "true" : game.review !== null,
  };
}

/** With `buttons` it is a part of the analyser, whose address it leaves alone. */
export function Riichi({ data, buttons }: { data: RiichiPage; buttons?: ComponentChildren }) {
  const words = useWords();
  const game = useMemo(() => readGame(data), [data]);
  const decisions = useMemo(() => decisionsOf(game, words), [game, words]);
  const [practises, setPractises] = useState(false);
  if (!practises) return <Replay {...{ game, decisions, buttons }} practise={() => setPractises(true)} />;
  const problems = mistakesAmong(decisions).map((decision) => ({ game, decision }));
  return <Practice problems={problems} close={() => setPractises(false)} />;
}

interface ReplayProps {
  game: Game;
  decisions: Decision[];
  buttons: ComponentChildren;
  practise(): void;
}

function Replay({ game, decisions, buttons, practise }: ReplayProps) {
  const words = useWords();
  const { review, rounds, steps } = game;
  const [first] = useState(() => readAddress(game, buttons ? "" : location.hash));
  const [viewer, setViewer] = useState(first.viewer);
  const [hides, setHides] = useState(first.hides);
  const [mistakesOnly, setMistakesOnly] = useState(false);
  // An address that names a step is a bookmark.
  const [summarises, setSummarises] = useState(first.at === 0);
  const stepper = useStepper(courseOf(game), first.at);
  const step = steps[stepper.at] as Step;
  const scene = { game, step, viewer, hides };

  function follow(): void {
    const address = readAddress(game, location.hash);
    stepper.go(address.at);
    if (!numberedStep()) setViewer(address.viewer);
    if (!numberedStep()) setHides(address.hides);
  }
  const settings = [viewer !== game.seat && `seat=${viewer}`, hides !== (review !== null) && `hide=${hides}`];
  const place = `round=${step.round.index + 1}&step=${step.at - step.round.first}`;
  useAddress(place, [...settings, useLanguageSetting()], buttons ? undefined : follow);
  useLayoutEffect(() => document.getElementById("panel")?.scrollTo(0, 0), [step]);

  const decision = decisions.find((decision) => decision.step === step.at);
  const disagreements = decisions.filter(({ agrees }) => !agrees);
  const stops = disagreements.filter(({ verdict }) => !mistakesOnly || verdict === "mistake").map(({ step }) => step);
  function toDecision(go: () => void): void {
    setViewer(game.seat);
    go();
  }
  const [P, N] = [() => toDecision(() => stepper.jump(stops, -1)), () => toDecision(() => stepper.jump(stops, 1))];
  const [M, R] = [() => setMistakesOnly((only) => !only), () => setSummarises(true)];

  const isOwnTurn = ({ kind, seat }: Step) => kind === "result" || (seat === viewer && /^(draw|chi|pon)$/.test(kind));
  const turns = [0, ...steps.filter(isOwnTurn).map(({ at }) => at), stepper.last];
  const keys = {
    turns: { ArrowUp: () => stepper.jump(turns, -1), ArrowDown: () => stepper.jump(turns, 1) },
    seat: { S: () => setViewer((seat) => (seat + 1) % game.players.length) },
    hide: { H: () => setHides((hides) => !hides) },
    ...(review && { disagreements: { P, N }, mistakes: { M }, summary: { R } }),
  };
  const sentence = story(words, scene);
  const outcomes = rounds.map((round) => [
    roundName(words, round),
    ...round.results.map((end) => resultLine(words, end)),
  ]);

  return (
    <SceneContext.Provider value={scene}>
      <style>{stepperStyle + tableStyle + riichiStyle + (review ? moveStyle + reviewStyle : "")}</style>
      <Header title={game.title}>{buttons}</Header>
      <nav id="pickers" aria-label={words.whichRound}>
        <Picker
          id="round"
          label={words.whichRound}
          options={outcomes.map((parts) => spoken(words, game, parts.join(" · ")))}
          value={step.round.index}
          onChange={(index) => stepper.go(rounds[index]?.first ?? 0)}
        />
        <Picker
          id="viewer"
          label={words.watchFrom}
          options={seatsOf(game).map((seat) => playerName(words, game, seat))}
          value={viewer}
          onChange={setViewer}
        />
        <button type="button" id="hide" aria-pressed={hides} onClick={keys.hide.H}>
          {words.hideHands}
        </button>
      </nav>
      <div id="caption">
        <div id="moved">
          <Tile tile={movedTile(scene)} mute />
        </div>
        <p id="story" aria-live="polite">
          <Named>{sentence}</Named>
          {decision && <span class="spoken">{`. ${words.verdicts[decision.verdict]}. ${decision.worded.reason}`}</span>}
        </p>
      </div>
      <main>
        <Table decision={decision} turnTo={setViewer} />
        <section id="panel" aria-label={words.details} tabIndex={-1}>
          <DecisionCard decision={decision} />
          <Cards />
          <Ask inAnalyser={Boolean(buttons)} />
          <p id="marks">
            {Object.entries(words.tileMarks).map(([look, meaning]) => (
              <span key={look}>
                <i class={`tile ${look}`} />
                {meaning}
              </span>
            ))}
          </p>
        </section>
      </main>
      <footer>
        <Scores stepper={stepper} ticks={disagreements} />
        <Controls stepper={stepper} story={spoken(words, game, sentence)} keys={keys}>
          {review && <Jumps stops={stops} mistakesOnly={mistakesOnly} actions={{ P, N, M, R }} />}
        </Controls>
      </footer>
      {review && summarises && (
        <Summary
          review={review}
          decisions={decisions}
          practise={practise}
          close={(at) => {
            setSummarises(false);
            if (at !== undefined) toDecision(() => stepper.go(at));
          }}
        />
      )}
    </SceneContext.Provider>
  );
}

interface PickerProps {
  id: string;
  label: string;
  options: string[];
  value: number;
  onChange(value: number): void;
}

/** It gives up the focus once it has been used, so that all the keys are the table's again. */
function Picker({ id, label, options, value, onChange }: PickerProps) {
  const pick = (list: HTMLSelectElement) => {
    onChange(list.selectedIndex);
    list.blur();
  };
  return (
    <select id={id} aria-label={label} value={value} onChange={({ currentTarget }) => pick(currentTarget)}>
      {options.map((text, at) => (
        <option key={at} value={at}>
          {text}
        </option>
      ))}
    </select>
  );
}
