/** What the first job asks the engine: at once for the analysis, and in the worker for the chances. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { Analysis, Chances, WaitValue } from "../../package/generated.js";
import type { Outcome, Task } from "../background.js";
import { attempt, engine } from "../engine.js";
import { FULL, type Position, START, sizeOf, spellHeld } from "../position.js";
import { useTask } from "../useTask.js";
import { type Language, useWords } from "../words/index.js";

/** Further from a win, a chosen detour can take seconds and hundreds of megabytes, so it waits for a tap. */
const MOST_SHANTEN_UNASKED = 4;
/** The explanation takes several times as long as the numbers. */
const MOST_HANDS_EXPLAINED = 300_000;

export interface Facts extends Analysis {
  /** The wait values in riichi. Empty for a hand that the engine does not let declare it. */
  inRiichi: WaitValue[];
}

function table(position: Position) {
  const { dora, discards, seen, seat, round, rules, three_player } = position;
  const norths = three_player ? position.norths : 0;
  return { hand: spellHeld(position), dora, discards, seen, seat, round, rules, three_player, norths };
}

function factsOf(position: Position, lang: Language): Outcome<Facts> {
  const { against } = position;
  const request = { ...table(position), against: against.length ? against : null, lang };
  return attempt(() => {
    const silent = engine.ask<Analysis>("analyze", request);
    const declared = silent.wait_values.length
      ? attempt(() => engine.ask<Analysis>("analyze", { ...request, riichi: true })).value
      : undefined;
    return { ...silent, inRiichi: declared?.wait_values ?? [] };
  });
}

export type Findings = ReturnType<typeof useFindings>;

/** Takes the position, or false while there is none. With undefined it goes on with the last one. */
export function useFindings(shown: Position | false | undefined) {
  const lang = useWords().language;
  const last = useRef<Position | false>(false);
  last.current = shown ?? last.current;
  const position = last.current || START;
  const facts = useMemo(() => (last.current ? factsOf(position, lang) : undefined), [position, lang]);

  const [asked, setAsked] = useState<string>();
  const { turn, detour, no_riichi, seen, against } = position;
  const request = { ...table(position), seen: [...seen, ...against], turn, detour, no_riichi, by_turn: true };
  const task = (more = {}): Task => ({ question: "chances", request: JSON.stringify({ ...request, ...more }) });
  const covered = facts?.value && sizeOf(position) >= FULL - 1;
  const wanted =
    covered && (detour === null || facts.value.shanten <= MOST_SHANTEN_UNASKED || asked === task().request);
  const first = useTask<Chances>(wanted ? task() : undefined, JSON.parse);
  const small = first?.value && first.value.hands <= MOST_HANDS_EXPLAINED;
  const second = useTask<Chances>(small ? task({ explain: true, lang }) : undefined, JSON.parse);
  return {
    facts,
    chances: second?.value ?? first?.value,
    error: first?.error,
    working: Boolean(wanted && !first),
    /** Present while the work waits to be asked for. */
    ask: covered && !wanted ? () => setAsked(task().request) : undefined,
  };
}
