/** The chart of scores. Each round has an equal width, from its first scores on the left to its last on the right. */

import type { Verdict } from "../../../package/generated.js";
import { range } from "../../controls.js";
import { useWords } from "../../words/index.js";
import { type Size, Timeline } from "../frame.js";
import type { Stepper } from "../stepping.js";
import { placeOf, playerName, type Round, type Step, seatsOf, useScene } from "./game.js";

const MARGIN = { left: 26, right: 6, top: 5, bottom: 15 };
/** The pixels that a label needs. */
const ROOM = 16;

export function Scores({ stepper, ticks }: { stepper: Stepper; ticks: { step: number; verdict: Verdict }[] }) {
  const [words, { game, step }] = [useWords(), useScene()];
  const { rounds, steps } = game;
  const course = [0, ...rounds.map(({ last }) => last)].map((at) =>
    seatsOf(game).map((seat) => placeOf(steps[at] as Step, seat).score),
  );
  const [floor, ceiling] = [Math.min(...course.flat()) - 1000, Math.max(...course.flat()) + 1000];
  const roundWidth = ({ width }: Size) => Math.max(1, (width - MARGIN.left - MARGIN.right) / rounds.length);
  const finished = step.round.index + Number(step.at >= (step.round.results.at(-1)?.step ?? Infinity));

  function draw(size: Size) {
    const [width, foot] = [roundWidth(size), size.height - MARGIN.bottom];
    const x = (played: number) => MARGIN.left + played * width;
    const y = (score = 0) => MARGIN.top + ((foot - MARGIN.top) * (ceiling - score)) / (ceiling - floor);
    const xOf = ({ round, at }: Step) => x(round.index + (at - round.first) / Math.max(1, round.last - round.first));
    const units = range(3, 8).flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
    const unit = units.find((unit) => y(0) - y(unit) >= ROOM) ?? ceiling - floor;
    const lines = (upTo: number, look: string) =>
      seatsOf(game).map((seat) => {
        const points = course.slice(0, upTo + 1).map((scores, index) => `${x(index)},${y(scores[seat])}`);
        return <polyline key={seat} class={`seat${seat} ${look}`} points={points.join(" ")} />;
      });
    return (
      <>
        {rounds.map(({ index, wind, dealer }) => (
          <g key={index}>
            {index % 2 === 0 && <rect class="band" x={x(index)} width={width} height={foot + 3} />}
            {index % Math.ceil(ROOM / width) === 0 && (
              <text x={x(index + 0.5)} y={size.height - 5}>{`${words.winds[wind][0]}${dealer + 1}`}</text>
            )}
          </g>
        ))}
        {range(Math.ceil(floor / unit), Math.floor(ceiling / unit)).map((count) => (
          <text key={count} class="scale" x={MARGIN.left - 4} y={y(count * unit)}>{`${(count * unit) / 1000}k`}</text>
        ))}
        {lines(rounds.length, "future")}
        {lines(finished, "past")}
        <path class="cursor" d={`M${xOf(step)} 0V${foot + 3}`} />
        {seatsOf(game).map((seat) => (
          <circle key={seat} class={`seat${seat}`} cx={x(finished)} cy={y(course[finished]?.[seat])} r="3" />
        ))}
        {ticks.map(({ step, verdict }) => (
          <path
            key={step}
            class={`tick ${verdict}`}
            d={`M${xOf(steps[step] as Step)} 0v${verdict === "close" ? 4 : 10}`}
          />
        ))}
      </>
    );
  }

  function scrub(x: number, size: Size): void {
    const played = (x - MARGIN.left) / roundWidth(size);
    const { index, first, last } = rounds[Math.max(0, Math.min(rounds.length - 1, Math.floor(played)))] as Round;
    stepper.go(first + Math.round((played - index) * (last - first)), false);
  }
  const legend = seatsOf(game).map((seat) => (
    <span key={seat} class={`seat${seat}`}>
      <bdi>{playerName(words, game, seat)}</bdi>
    </span>
  ));
  return (
    <Timeline label={words.scores} legend={legend} scrub={scrub}>
      {draw}
    </Timeline>
  );
}
