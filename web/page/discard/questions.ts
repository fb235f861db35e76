/** What the first job asks the engine: at once for the analysis, and in the worker for the chances. */

import { useMemo, useState } from "preact/hooks";
import type { Analysis, Chances, WaitValue } from "../../package/answers.js";
import type { Task } from "../background.js";
import { attempt, engine, type Outcome } from "../engine.js";
import { FULL, type Position, sizeOf, spellHeld } from "../position.js";
import { useTask } from "../useTask.js";
import type { Language } from "../words/index.js";

/** Further from a win, the chances can take seconds and hundreds of megabytes, so they wait for a tap. */
const MOST_SHANTEN_UNASKED = 4;
/** The explanation takes several times as long as the numbers. */
const MOST_HANDS_EXPLAINED = 300_000;

export interface Facts extends Analysis {
  /** The wait values in riichi. Empty for a hand that the engine does not let declare it. */
  inRiichi: WaitValue[];
}

function table(position: Position) {
  const { dora, discards, seen, seat, round, rules } = position;
  return { hand: spellHeld(position), dora, discards, seen, seat, round, rules };
}

export function useFacts(position: Position, lang: Language): Outcome<Facts> {
  return useMemo(() => {
    const { against, three_player } = position;
    const request = { ...table(position), against: against.length ? against : null, three_player, lang };
    return attempt(() => {
      const silent = engine.ask<Analysis>("analyze", request);
      const declared = silent.wait_values.length
        ? attempt(() => engine.ask<Analysis>("analyze", { ...request, flags: ["riichi"] })).value
        : undefined;
      return { ...silent, inRiichi: declared?.wait_values ?? [] };
    });
  }, [position, lang]);
}

export interface Forecast {
  chances: Chances | undefined;
  error: string | undefined;
  working: boolean;
  /** Present while the work waits to be asked for. */
  ask: (() => void) | undefined;
}

export function useForecast(position: Position, facts: Facts, lang: Language): Forecast {
  const [asked, setAsked] = useState<Position>();
  const { turn, detour, no_riichi, seen, against } = position;
  const request = { ...table(position), seen: [...seen, ...against], turn, detour, no_riichi };
  const task = (more: object): Task => ({ question: "chances", request: JSON.stringify({ ...request, ...more }) });

  const covered = sizeOf(position) >= FULL - 1 && !position.three_player;
  const wanted = covered && (facts.shanten <= MOST_SHANTEN_UNASKED || asked === position);
  const first = useTask<Chances>(wanted ? task({ by_turn: true }) : undefined, JSON.parse);
  const small = first?.value && first.value.hands <= MOST_HANDS_EXPLAINED;
  // Without a language the reason names yaku as English-speaking players do.
  const names = lang === "en" ? {} : { lang };
  const second = useTask<Chances>(small ? task({ by_turn: true, explain: true, ...names }) : undefined, JSON.parse);
  return {
    chances: second?.value ?? first?.value,
    error: first?.error,
    working: wanted && !first,
    ask: covered && !wanted ? () => setAsked(position) : undefined,
  };
}
