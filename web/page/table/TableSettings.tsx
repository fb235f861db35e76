import { MOST_COUNTERS } from "../address.js";
import { range, Select } from "../controls.js";
import { Fields, PileField, RulesFields, WindFields } from "../hand/fields.js";
import { LAST_TURN, LENGTHS, START } from "../position.js";
import { type Desk, PLAYER_TARGETS } from "../useDesk.js";
import { useWords } from "../words/index.js";
import { Players } from "./Players.js";
import { playersAt, sideOf } from "./request.js";

const FURTHER = ["number", "length", "rules", "three_player", "honba", "sticks", "draws_left", "from"] as const;

export function TableSettings({ desk }: { desk: Desk }) {
  const words = useWords();
  const { position } = desk;
  const field = <Key extends (typeof FURTHER)[number] | "turn">(
    key: Key,
    label: string,
    values: readonly (typeof position)[Key][],
    text: (value: (typeof position)[Key]) => string = String,
  ) => (
    <Select
      label={label}
      value={position[key]}
      values={values}
      text={text}
      onChange={(value) => desk.change({ [key]: value })}
    />
  );
  const more = (
    <>
      {field("number", words.whichRound, range(1, playersAt(position)), (number) =>
        words.roundName(words.winds[position.round], number, 0),
      )}
      {field("from", words.answerFrom, range(0, playersAt(position) - 1), (from) =>
        from ? words.players[PLAYER_TARGETS[sideOf(position, from)] ?? "own"] : words.nobody,
      )}
      {field("honba", words.honba, range(0, MOST_COUNTERS))}
      {field("sticks", words.earlierSticks, range(0, MOST_COUNTERS))}
      {field("draws_left", words.drawsLeft, [null, ...range(0, 69)], (left) => String(left ?? words.automatic))}
      {field("length", words.game, LENGTHS, (length) => words.lengths[length])}
      <RulesFields desk={desk} />
    </>
  );
  return (
    <>
      <Fields more={more} used={FURTHER.filter((key) => position[key] !== START[key]).length}>
        <PileField desk={desk} pile="dora" />
        <WindFields desk={desk} />
        {field("turn", words.turn, range(1, LAST_TURN))}
      </Fields>
      <Players desk={desk} />
    </>
  );
}
