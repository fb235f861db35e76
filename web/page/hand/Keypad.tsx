/** A key for each tile. On a phone it is a sheet at the foot of the screen, and on a laptop it stays while the hand has room. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusAnswer } from "../Answer.js";
import { Icon, Segments, Toolbar } from "../controls.js";
import {
  drawn,
  FULL,
  hasCopies,
  IN_PLAY,
  type Job,
  type Meld,
  PILES,
  type Pile,
  type Position,
  sizeOf,
  spellMeld,
} from "../position.js";
import { Tile } from "../Tile.js";
import { PlayerEditor, withoutLast } from "../table/Players.js";
import { isRed, kindOf, rankOf, suitOf, type TileName, tilesOf } from "../tiles.js";
import { type Desk, HAND_TARGETS, type HandTarget, hasRedFives, PLAYER_TARGETS, type Target } from "../useDesk.js";
import { useWords } from "../words/index.js";

const KEYS = tilesOf("1234567890m1234567890p1234567890s1234567z");
const COLUMNS = 10;
const MOST_INDICATORS = 5;

const pileOf = (target: Target): Pile | undefined => PILES.find((pile) => pile === target);

/** The meld that a key stands for. A run begins with the key's tile, and has a red five if that is switched on. */
function meldOf(target: Target, tile: TileName, red: boolean): Meld | undefined {
  const copies = (count: number) => [tile, ...Array<TileName>(count - 1).fill(kindOf(tile))];
  if (target !== "chow") return { tiles: copies(target === "pong" ? 3 : 4), concealed: target === "concealed_kong" };
  if (suitOf(tile) === "z" || rankOf(tile) > 7) return undefined;
  const ranks = [0, 1, 2].map((step) => rankOf(tile) + step);
  return { tiles: ranks.map((rank) => (red && rank === 5 ? 0 : rank) + suitOf(tile)), concealed: false };
}

/** The position after a key, if there is room and there are copies left for it. */
function pressed(position: Position, job: Job, target: Target, tile: TileName, red: boolean): Position | undefined {
  const inSight: readonly Pile[] = job === "score" ? ["dora", "ura"] : IN_PLAY;
  const [pile, room] = [pileOf(target), FULL - sizeOf(position)];
  if (!hasCopies(position, inSight, [tile])) return undefined;
  if (pile) {
    const closed = (pile === "dora" || pile === "ura") && position[pile].length >= MOST_INDICATORS;
    return closed ? undefined : { ...position, [pile]: [...position[pile], tile] };
  }
  if (target === "draw") return room > 0 ? drawn(position, tile, hasRedFives(position)) : undefined;
  if (target === "tile") return room > 0 ? { ...position, tiles: [...position.tiles, tile] } : undefined;
  const meld = meldOf(target, tile, red);
  const fits = meld && room >= 3 && hasCopies(position, inSight, meld.tiles);
  return fits ? { ...position, melds: [...position.melds, meld] } : undefined;
}

/** The same for a key that adds to a player's river, or to its melds. */
function laid(
  position: Position,
  player: number,
  sort: HandTarget,
  tile: TileName,
  red: boolean,
): Position | undefined {
  const meld = sort === "tile" ? undefined : meldOf(sort, tile, red);
  const [key, text] = meld ? (["melded", spellMeld(meld)] as const) : (["rivers", tile] as const);
  const isFull = meld ? tilesOf(position.melded[player] ?? "").length >= 12 : sort !== "tile";
  if (isFull || !hasCopies(position, IN_PLAY, meld?.tiles ?? [tile])) return undefined;
  return { ...position, [key]: position[key].map((before, at) => (at === player ? before + text : before)) };
}

export function Keypad({ desk, job }: { desk: Desk; job: Job }) {
  const words = useWords();
  const [red, setRed] = useState(false);
  const [sort, setSort] = useState<HandTarget>("tile");
  const sheet = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  const { position } = desk;
  const playing = job === "discard" && !position.table && sizeOf(position) === FULL - 1;
  const target = desk.target ?? (playing ? "draw" : "tile");
  const [pile, full] = [pileOf(target), sizeOf(position) === FULL];
  const player = (PLAYER_TARGETS as readonly Target[]).indexOf(target);
  useLayoutEffect(() => setSort("tile"), [player]);

  // The focus follows the keypad when a button elsewhere calls it up, and goes back as it is put away.
  useLayoutEffect(() => {
    const focused = document.activeElement as HTMLElement;
    const inside = sheet.current?.contains(focused);
    if (desk.target && !inside && focused.matches("button:focus-visible:not(.held > :not(.slots), .meld)")) {
      opener.current = focused;
      sheet.current?.querySelector<HTMLElement>(".keys [tabindex='0']")?.focus();
    } else if (!desk.target && inside && sheet.current?.offsetHeight === 0) {
      if (opener.current?.isConnected) opener.current.focus({ preventScroll: true });
      else focusAnswer();
      opener.current = null;
    }
  }, [desk.target, full]);

  function press(next: Position): void {
    const room = FULL - sizeOf(next);
    setRed(false);
    setSort("tile");
    desk.change(next, pile || player >= 0 ? target : room === 0 ? null : "tile");
  }

  function erase(): void {
    if (player >= 0) desk.change(withoutLast(position, player));
    else if (pile) desk.change({ [pile]: position[pile].slice(0, -1) });
    else if (position.tiles.length > 0) desk.change({ tiles: position.tiles.slice(0, -1) }, "tile");
    else if (position.melds.length > 0) desk.change({ melds: position.melds.slice(0, -1) }, "tile");
  }

  function key(tile: TileName) {
    const switches = isRed(tile) && (sort === "chow" || (target === "chow" && sizeOf(position) <= FULL - 3));
    const after = player >= 0 ? laid(position, player, sort, tile, red) : pressed(position, job, target, tile, red);
    const next = switches ? undefined : after;
    const state = { "aria-disabled": !switches && !next, "aria-pressed": switches ? red : undefined };
    const onClick = () => (switches ? setRed(!red) : next && press(next));
    return (
      <button type="button" key={tile} aria-label={words.tile(tile)} {...state} onClick={onClick}>
        <Tile tile={tile} mute />
      </button>
    );
  }

  const onKeyDown = ({ key }: KeyboardEvent) => (key === "Escape" ? desk.aim(null) : key === "Backspace" && erase());
  return (
    <section
      ref={sheet}
      class={`keypad ${desk.target ? "open" : ""} ${full ? "" : "roomy"}`}
      aria-label={words.keypad}
      onKeyDown={onKeyDown}
    >
      {player >= 0 ? (
        <PlayerEditor desk={desk} player={player} sort={sort} setSort={setSort} />
      ) : pile ? (
        <PileEditor desk={desk} pile={pile} />
      ) : target === "draw" ? (
        <h2>{words.drawWhich}</h2>
      ) : (
        <Segments
          label={words.adds}
          value={target}
          values={HAND_TARGETS}
          text={(name) => words.targets[name as keyof typeof words.targets]}
          onChange={desk.aim}
        />
      )}
      {(target === "chow" || sort === "chow") && <p class="note">{words.chowHint}</p>}
      <Toolbar label={words.keypad} class="keys" columns={COLUMNS}>
        {KEYS.map(key)}
        <button type="button" class="command" aria-label={words.erase} title={words.erase} onClick={erase}>
          <Icon name="erase" />
        </button>
        <button type="button" class={`command done ${desk.target ? "primary" : ""}`} onClick={() => desk.aim(null)}>
          {words.done}
        </button>
      </Toolbar>
    </section>
  );
}

function PileEditor({ desk, pile }: { desk: Desk; pile: Pile }) {
  const words = useWords();
  const tiles = desk.position[pile];
  const remove = (place: number) => desk.change({ [pile]: tiles.filter((_, at) => at !== place) });
  return (
    <div class="pile-editor">
      <h2>{words.piles[pile]}</h2>
      {tiles.length === 0 && <p class="note">{words.pileHints[pile]}</p>}
      <Toolbar label={words.piles[pile]} class="pile">
        {tiles.map((tile, at) => (
          <button type="button" key={at} aria-label={words.taps.remove(words.tile(tile))} onClick={() => remove(at)}>
            <Tile tile={tile} mute />
          </button>
        ))}
      </Toolbar>
    </div>
  );
}
