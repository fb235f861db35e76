import { range, Select, Toggle } from "../controls.js";
import { Fields, PileField, RulesFields, WindFields } from "../hand/fields.js";
import { LAST_TURN, START } from "../position.js";
import type { Desk } from "../useDesk.js";
import { useWords } from "../words/index.js";

const SIGHTS = ["discards", "against", "seen"] as const;
const FURTHER = ["rules", "three_player", "detour", "no_riichi"] as const;

export function PlaySettings({ desk }: { desk: Desk }) {
  const words = useWords();
  const { position } = desk;
  const used = [
    ...SIGHTS.filter((pile) => position[pile].length),
    ...FURTHER.filter((key) => position[key] !== START[key]),
  ];
  const more = (
    <>
      {SIGHTS.map((pile) => (
        <PileField key={pile} desk={desk} pile={pile} />
      ))}
      <RulesFields desk={desk} />
      {position.three_player && (
        <Select
          label={words.norths}
          value={position.norths}
          values={range(0, 4)}
          text={String}
          onChange={(norths) => desk.change({ norths })}
        />
      )}
      <Select
        label={words.detour}
        value={position.detour}
        values={[null, ...range(0, 4)]}
        text={(tiles) => (tiles === null ? words.automatic : words.extraTiles(tiles))}
        onChange={(detour) => desk.change({ detour })}
      />
      <Toggle label={words.noRiichi} on={position.no_riichi} onChange={(on) => desk.change({ no_riichi: on })} />
    </>
  );
  return (
    <Fields more={more} used={used.length}>
      <PileField desk={desk} pile="dora" />
      <WindFields desk={desk} />
      <Select
        label={words.turn}
        value={position.turn}
        values={range(1, LAST_TURN)}
        text={String}
        onChange={(turn) => desk.change({ turn })}
      />
    </Fields>
  );
}
