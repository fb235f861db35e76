/** The settings that both jobs on a hand have. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, Select, Toggle } from "../controls.js";
import { type Pile, PRESETS, WINDS } from "../position.js";
import { Tile } from "../Tile.js";
import type { Desk } from "../useDesk.js";
import { useWords } from "../words/index.js";

export function PileField({ desk, pile }: { desk: Desk; pile: Pile }) {
  const words = useWords();
  const [tiles, open] = [desk.position[pile], desk.target === pile];
  return (
    <button type="button" class={`field ${pile}`} aria-pressed={open} onClick={() => desk.aim(open ? null : pile)}>
      <small>{words.shortPiles[pile]}</small>
      <span class="pile">
        {tiles.map((tile, at) => (
          <Tile key={at} tile={tile} look="inline" />
        ))}
        {tiles.length === 0 && <span aria-hidden="true">+</span>}
      </span>
    </button>
  );
}

export function WindFields({ desk }: { desk: Desk }) {
  const words = useWords();
  return (
    <>
      {(["round", "seat"] as const).map((key) => (
        <Select
          key={key}
          label={key === "seat" && desk.position.seat === "east" ? words.dealerSeat : words[key]}
          value={desk.position[key]}
          values={WINDS}
          text={(wind) => words.winds[wind]}
          onChange={(wind) => desk.change({ [key]: wind })}
        />
      ))}
    </>
  );
}

function PresetField({ desk }: { desk: Desk }) {
  const words = useWords();
  return (
    <Select
      label={words.rules}
      value={desk.position.rules}
      values={PRESETS}
      text={(preset) => words.presets[preset]}
      onChange={(rules) => desk.change({ rules })}
    />
  );
}

export function RulesFields({ desk }: { desk: Desk }) {
  const onChange = (on: boolean) => desk.change({ three_player: on });
  return (
    <>
      <PresetField desk={desk} />
      <Toggle label={useWords().threePlayers} on={desk.position.three_player} onChange={onChange} />
    </>
  );
}

interface FieldsProps {
  children: ComponentChildren;
  more: ComponentChildren;
  /** How many of the further settings are in use, so that none acts unseen. */
  used: number;
}

/** A row of the usual settings, and a button for the others. */
export function Fields({ children, more, used }: FieldsProps) {
  const words = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <div class="fields">
        {children}
        <button type="button" class="field more" aria-expanded={open} onClick={() => setOpen(!open)}>
          <small>{words.more}</small>
          <Icon name="more" />
          {used > 0 && <b>{used}</b>}
        </button>
      </div>
      {open && <div class="fields further">{more}</div>}
    </>
  );
}
