/** The four distances over the game. The chart shares its horizontal scale with the slider under it. */

import { range } from "../../controls.js";
import { useWords } from "../../words/index.js";
import { type Size, Timeline } from "../frame.js";
import type { Stepper } from "../stepping.js";
import { isClaim, LETTERS, type Step } from "./game.js";

/** Half of the slider's thumb, which its ends stop short by. */
const INSET = 9;

export function Distances({ steps, stepper }: { steps: Step[]; stepper: Stepper }) {
  const { contest } = useWords();
  const { at: now, last } = stepper;
  const furthest = Math.max(...steps.flatMap((step) => step.places.map((place) => place.distance)));

  function draw({ width, height }: Size) {
    const x = (at: number) => INSET + ((width - 2 * INSET) * at) / last;
    const band = height / (furthest + 1);
    const level = (distance: number) => (furthest - distance + 0.5) * band;
    // Each seat keeps to its own lane of a band, so that equal distances do not hide each other.
    const y = (at: number, seat: number) =>
      level(steps[at]?.places[seat]?.distance ?? 0) + (seat - 1.5) * Math.min(2.4, band / 6);
    const lines = (upTo: number, look: string) =>
      LETTERS.map((_, seat) => {
        const points = range(0, upTo).map((at) => `${x(at)},${y(at, seat)}`);
        return <polyline key={seat} class={`seat${seat} ${look}`} points={points.join(" ")} />;
      });
    const dot = (at: number, seat: number, look = "") => (
      <circle key={`${at} ${seat}`} class={`seat${seat} ${look}`} cx={x(at)} cy={y(at, seat)} r="3" />
    );
    return (
      <>
        {range(0, furthest).map((distance) => (
          <g key={distance}>
            {distance % 2 === 0 && (
              <rect
                class="band"
                x={INSET}
                y={level(distance + 0.5)}
                width={Math.max(0, x(last) - INSET)}
                height={band}
              />
            )}
            {(distance % 2 === 0 || band >= 11) && <text y={level(distance)}>{distance}</text>}
          </g>
        ))}
        {lines(last, "future")}
        <path class="cursor" d={`M${x(now)} 0V${height + 8}`} />
        {lines(now, "past")}
        {steps.map((step, at) => at <= now && isClaim(step) && dot(at, step.seat ?? 0, "claim"))}
        {LETTERS.map((_, seat) => dot(now, seat))}
      </>
    );
  }

  const legend = [...LETTERS, contest.claim].map((name, seat) => (
    <span key={name} class={seat < LETTERS.length ? `seat${seat}` : "claim"}>
      {name}
    </span>
  ));
  const scrub = (x: number, { width }: Size) =>
    stepper.go(Math.round(((x - INSET) / (width - 2 * INSET)) * last), false);
  return (
    <Timeline label={contest.chart} legend={legend} scrub={scrub}>
      {draw}
    </Timeline>
  );
}
