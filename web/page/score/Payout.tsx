import type { Wind } from "../../package/generated.js";
import type { Position } from "../position.js";
import { points, useWords } from "../words/index.js";

export type Payer = Wind | "discarder" | "liable" | "dealer" | "other";
export type Debt = [who: Payer, points: number];

interface Props {
  position: Position;
  worth: string;
  limit: string | undefined;
  gain: number;
  debts: Debt[];
}

/** What is called out at the table: the hand's worth, and each payment. */
export function Payout({ position: { honba, sticks, rules }, worth, limit, gain, debts }: Props) {
  const words = useWords();
  const notes = [
    words.underRules(words.presets[rules]),
    honba > 0 && words.withHonba(honba),
    sticks > 0 && words.withSticks(sticks),
  ];
  return (
    <div class="card payout" role="status">
      <div class="heading">
        <h2>
          {limit && <b>{limit} </b>}
          {worth}
        </h2>
        <p class="gain">+{points(gain)}</p>
      </div>
      <dl class="debts">
        {debts.map(([who, owed], at) => (
          <div key={at}>
            <dt>{words.payers[who]}</dt>
            <dd>{points(owed)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{notes.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
