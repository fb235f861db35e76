/** The replay of one of the contest's games. */

import { useMemo } from "preact/hooks";
import type { ContestPage } from "../../../package/generated.js";
import { useLanguageSetting } from "../../language.js";
import contestStyle from "../../styles/contest.css";
import stepperStyle from "../../styles/stepper.css";
import { Tile } from "../../Tile.js";
import { useWords } from "../../words/index.js";
import { Controls, Header } from "../frame.js";
import { numberedStep, restored, useAddress, useStepper } from "../stepping.js";
import { Distances } from "./Distances.js";
import { isClaim, LETTERS, type Step, story } from "./game.js";
import { SeatPanel } from "./SeatPanel.js";

/** The tiles that are left after the deal. */
const DRAWS = 96;

export function Contest({ data }: { data: ContestPage }) {
  const words = useWords();
  const steps: Step[] = useMemo(() => restored(data.steps), [data]);
  const last = steps.length - 1;
  const inView = () => [document.querySelector(".seat.active")];
  const stepper = useStepper({ last, span: () => [0, last], pause: () => 1, inView }, numberedStep());
  useAddress(String(stepper.at), [useLanguageSetting()], () => stepper.go(numberedStep()));
  const [step, end] = [steps[stepper.at] as Step, steps[last] as Step];
  const claims = [0, ...steps.flatMap((step, at) => (isClaim(step) ? [at] : [])), last];

  return (
    <>
      <style>{stepperStyle + contestStyle}</style>
      <Header title={data.title}>
        <button type="button" id="result" class={`seat${end.seat}`} onClick={() => stepper.go(last)}>
          {story(words, end)}
        </button>
      </Header>
      <main id="table" class="felt">
        <div id="caption" class={`seat${step.seat}`}>
          <div id="dial">
            <svg
              id="direction"
              class={step.forward ? "" : "backward"}
              viewBox="0 0 100 100"
              role="img"
              aria-label={(step.forward ? LETTERS : [...LETTERS].reverse()).join(" → ")}
            >
              <circle cx="50" cy="50" r="38" />
              <circle cx="50" cy="50" r="38" id="wall" pathLength={DRAWS} stroke-dasharray={`${step.left} ${DRAWS}`} />
              <path d="M16.8 16.8A47 47 0 0 1 83.2 16.8m-1-6.5l1 6.5l-6.5-1M83.2 83.2A47 47 0 0 1 16.8 83.2m1 6.5l-1-6.5l6.5 1" />
            </svg>
            <b id="left">{step.left}</b>
            <span>{words.contest.inWall}</span>
          </div>
          <div id="moved">
            <Tile tile={step.tile} mute />
          </div>
          <p id="story" aria-live="polite">
            {story(words, step)}
          </p>
          <code id="line">{step.line}</code>
        </div>
        {data.players.map((name, seat) => (
          <SeatPanel key={seat} name={name} seat={seat} step={step} end={end} />
        ))}
      </main>
      <footer>
        <Distances steps={steps} stepper={stepper} />
        <Controls
          stepper={stepper}
          story={story(words, step)}
          keys={{ claims: { ArrowUp: () => stepper.jump(claims, -1), ArrowDown: () => stepper.jump(claims, 1) } }}
        />
      </footer>
    </>
  );
}
