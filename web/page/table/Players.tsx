/** The players' rivers, melds, riichi and scores. */

import { range, Segments, Select, Toggle } from "../controls.js";
import type { Position } from "../position.js";
import { Tile } from "../Tile.js";
import { markedTilesOf, spellMarked, tilesOf } from "../tiles.js";
import { type Desk, HAND_TARGETS, type HandTarget, PLAYER_TARGETS } from "../useDesk.js";
import { useWords } from "../words/index.js";
import { playersAt, sideOf, windOf } from "./request.js";

const MOST_POINTS = 9_999_900;

const changed = <Value,>(values: Value[], player: number, value: Value): Value[] =>
  values.map((other, at) => (at === player ? value : other));

/** Without a player's last discard, or with none left its last meld. */
export function withoutLast({ rivers, melded }: Position, player: number): Partial<Position> {
  const river = markedTilesOf(rivers[player] ?? "");
  if (river.length > 0) return { rivers: changed(rivers, player, spellMarked(river.slice(0, -1))) };
  return { melded: changed(melded, player, (melded[player] ?? "").replace(/[[(][^[(]*$/, "")) };
}

/** A riichi is declared with the last tile so far, so it is switched on just after that tile is tapped. */
function withRiichi({ rivers, declared }: Position, player: number, on: boolean): Partial<Position> {
  const river = markedTilesOf(rivers[player] ?? "").map((it, at, all) => ({
    ...it,
    riichi: on && at === all.length - 1,
  }));
  return { rivers: changed(rivers, player, spellMarked(river)), declared: changed(declared, player, on) };
}

function Shown({ position, player }: { position: Position; player: number }) {
  const words = useWords();
  const melds = (position.melded[player] ?? "").split(/[\])]/).filter(Boolean);
  return (
    <span class="pile">
      {markedTilesOf(position.rivers[player] ?? "").map(({ tile, riichi, called }, at) => (
        <Tile
          key={at}
          tile={tile}
          look={["inline", riichi && "declares", called && "gone"]}
          notes={[riichi && words.calls.riichi, called && words.tileMarks.taken]}
        />
      ))}
      {melds.map((meld, at) => (
        <span key={`meld${at}`} class="laid">
          {tilesOf(meld).map((tile, place) => (
            <Tile key={place} tile={tile} look="inline" />
          ))}
        </span>
      ))}
    </span>
  );
}

function RiichiToggle({ desk, player }: { desk: Desk; player: number }) {
  const on = desk.position.declared[player] === true;
  const onChange = (on: boolean) => desk.change(withRiichi(desk.position, player, on));
  return <Toggle label={useWords().flags.riichi} on={on} onChange={onChange} />;
}

export function Players({ desk }: { desk: Desk }) {
  const words = useWords();
  const { position } = desk;

  function setScore(player: number, { valueAsNumber }: HTMLInputElement): void {
    const score = Math.abs(valueAsNumber) <= MOST_POINTS ? Math.round(valueAsNumber) : null;
    desk.change({ scores: changed(position.scores, player, score) });
  }

  return (
    <div class="players">
      {PLAYER_TARGETS.slice(0, playersAt(position)).map((target, player) => {
        const [name, open] = [
          `${words.players[PLAYER_TARGETS[sideOf(position, player)] ?? target]} · ${words.winds[windOf(position, player)]}`,
          desk.target === target,
        ];
        return (
          <fieldset key={target} class={`fields ${target}`} aria-label={name}>
            <button
              type="button"
              class="field river"
              aria-pressed={open}
              onClick={() => desk.aim(open ? null : target)}
            >
              <small>{name}</small>
              {position.rivers[player] || position.melded[player] ? (
                <Shown position={position} player={player} />
              ) : (
                <span aria-hidden="true">+</span>
              )}
            </button>
            <RiichiToggle desk={desk} player={player} />
            {position.three_player && (
              <Select
                label={words.norths}
                value={position.extracted[player] ?? 0}
                values={range(0, 4)}
                text={String}
                onChange={(norths) => desk.change({ extracted: changed(position.extracted, player, norths) })}
              />
            )}
            <label class="field">
              <small>{words.heldPoints}</small>
              <input
                type="number"
                step={100}
                placeholder="–"
                value={position.scores[player] ?? ""}
                onChange={({ currentTarget }) => setScore(player, currentTarget)}
              />
            </label>
          </fieldset>
        );
      })}
    </div>
  );
}

interface EditorProps {
  desk: Desk;
  player: number;
  sort: HandTarget;
  setSort(sort: HandTarget): void;
}

/** Above the keys, where a phone's sheet would hide the player's own row. */
export function PlayerEditor({ desk, player, sort, setSort }: EditorProps) {
  const words = useWords();
  return (
    <>
      <div class="pile-editor player-editor">
        <h2>{words.winds[windOf(desk.position, player)]}</h2>
        <Shown position={desk.position} player={player} />
        <RiichiToggle desk={desk} player={player} />
      </div>
      {player > 0 && (
        <Segments
          label={words.adds}
          value={sort}
          values={HAND_TARGETS.filter((name) => !(desk.position.three_player && name === "chow"))}
          text={(name) => (name === "tile" ? words.discards : words.targets[name])}
          onChange={setSort}
        />
      )}
    </>
  );
}
