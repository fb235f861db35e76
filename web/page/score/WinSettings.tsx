import type { Flag } from "../../package/generated.js";
import { range, Segments, Select, Toggle } from "../controls.js";
import { Fields, PileField, RulesFields, WindFields } from "../hand/fields.js";
import { FLAGS, START, WINDS } from "../position.js";
import type { Desk } from "../useDesk.js";
import { useWords } from "../words/index.js";
import { flagsOf, offeredFlags } from "./request.js";

const USUAL: Flag[] = ["riichi", "ippatsu"];
const FURTHER = ["rules", "three_player", "sticks", "liable"] as const;
/** A list offers this many honba or sticks, and more if the address has more. */
const LISTED = 20;

export function WinSettings({ desk }: { desk: Desk }) {
  const words = useWords();
  const { position } = desk;
  const isOn = (flag: Flag) => position.flags.includes(flag);
  const rare = offeredFlags(position).filter((flag) => !USUAL.includes(flag));

  const toggle = (flag: Flag) => (
    <Toggle
      key={flag}
      label={words.flags[flag]}
      on={isOn(flag)}
      onChange={(on) => desk.change({ flags: FLAGS.filter((other) => (other === flag ? on : isOn(other))) })}
    />
  );
  const counter = (key: "honba" | "sticks" | "norths", most: number) => (
    <Select
      label={words[key]}
      value={position[key]}
      values={range(0, Math.max(most, position[key]))}
      text={String}
      onChange={(count) => desk.change({ [key]: count })}
    />
  );

  const more = (
    <>
      {counter("sticks", LISTED)}
      <Select
        label={words.liable}
        value={position.liable}
        values={[null, ...WINDS]}
        text={(wind) => (wind ? words.winds[wind] : words.nobody)}
        onChange={(liable) => desk.change({ liable })}
      />
      <RulesFields desk={desk} />
      {position.three_player && counter("norths", 4)}
      {rare.map(toggle)}
    </>
  );
  const used = rare.filter(isOn).length + FURTHER.filter((key) => position[key] !== START[key]).length;
  return (
    <>
      <div class="fields manner">
        <Segments
          label={words.wonBy}
          value={position.self_draw}
          values={[false, true]}
          text={(drawn) => (drawn ? words.tsumo : words.ron)}
          onChange={(self_draw) => desk.change({ self_draw })}
        />
        {offeredFlags(position)
          .filter((flag) => USUAL.includes(flag))
          .map(toggle)}
        {flagsOf(position).includes("riichi") && <PileField desk={desk} pile="ura" />}
      </div>
      <Fields more={more} used={used}>
        <PileField desk={desk} pile="dora" />
        <WindFields desk={desk} />
        {counter("honba", LISTED)}
      </Fields>
    </>
  );
}
