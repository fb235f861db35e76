/** The felt: the centre, and each seat's hand, river and plate. */

import type { ComponentProps } from "preact";
import type { LaidMeld, Reviewed } from "../../../package/generated.js";
import { range } from "../../controls.js";
import { Tile } from "../../Tile.js";
import { kindOf, tilesOf } from "../../tiles.js";
import { points, useWords } from "../../words/index.js";
import { isOpen, placeOf, playerName, roundName, type Step, seatsOf, useScene } from "./game.js";

const RIVER_ROW = 6;
/** The last row takes all that remain. */
const RIVER_ROWS = 4;
const INDICATORS = 5;

type TileProps = Omit<ComponentProps<typeof Tile>, "look"> & {
  look?: (string | false | undefined)[];
  turned?: boolean;
};

/** A tile that is golden if it is a dora. */
function TableTile({ tile, look = [], notes = [], turned = false }: TileProps) {
  const [words, { step }] = [useWords(), useScene()];
  const isDora = tile !== null && step.dora.includes(kindOf(tile));
  const drawing = (
    <Tile tile={tile} look={[...look, isDora && "dora"]} notes={[...notes, isDora && words.tileMarks.dora]} />
  );
  return turned ? <span class="turned">{drawing}</span> : drawing;
}

function Meld({ meld: { kind, from, upright, sideways, at }, lit }: { meld: LaidMeld; lit: boolean }) {
  const [words, { game }] = [useWords(), useScene()];
  const tiles = upright.map((tile, place) => <TableTile key={place} tile={tile} />);
  const called = sideways.map((tile, place) => <TableTile key={place} tile={tile} turned />);
  const label =
    words.calls[kind as keyof typeof words.calls] + (from === null ? "" : ` ← ${playerName(words, game, from)}`);
  return (
    <fieldset class={`meld ${lit ? "lit" : ""}`} aria-label={label}>
      {tiles.slice(0, at)}
      {called.length > 0 && <span class="stack">{called}</span>}
      {tiles.slice(at)}
    </fieldset>
  );
}

interface HandProps {
  step: Step;
  seat: number;
  open: boolean;
  /** Its advised and its played discard get marks. */
  decision?: Reviewed | undefined;
}

export function Hand({ step, seat, open, decision }: HandProps) {
  const words = useWords();
  const { tiles, hidden, newest, melds, norths } = placeOf(step, seat);
  const held = [...(hidden ? Array<null>(hidden).fill(null) : tilesOf(tiles)), ...(newest ? [newest] : [])];
  const marked = (mark: "actual" | "advised") => {
    const discard = open && decision?.offered === null && decision.options.find((option) => option[mark])?.discard;
    return discard ? held.lastIndexOf(discard) : -1;
  };
  const isNew = (at: number) => held.length % 3 === 2 && (newest !== null || Boolean(hidden)) && at === held.length - 1;
  const width = ({ upright, sideways }: LaidMeld) => upright.length + (sideways.length ? 4 / 3 : 0) + 0.2;
  // There is always room for a draw, so that the tiles keep their size from turn to turn.
  const units = melds.reduce((sum, meld) => sum + width(meld) - 3, norths ? 17 : 14.5);
  return (
    <fieldset class="hand" aria-label={words.hand} style={{ "--units": units }}>
      <span class="concealed">
        {held.map((tile, at) => (
          <TableTile
            key={at}
            tile={open ? tile : null}
            look={[
              isNew(at) && "newest lit",
              at === marked("actual") && "actual",
              at === marked("advised") && "advised",
            ]}
            notes={[isNew(at) && words.tileMarks.drawn]}
          />
        ))}
      </span>
      <span class="melds">
        {melds.map((meld, at) => (
          <Meld key={at} meld={meld} lit={step.seat === seat && step.meld === at} />
        ))}
        {norths && (
          <fieldset
            class={`meld norths ${step.seat === seat && step.kind === "kita" ? "lit" : ""}`}
            aria-label={words.calls.kita}
          >
            <TableTile tile="4z" />
            <b>×{norths}</b>
          </fieldset>
        )}
      </span>
    </fieldset>
  );
}

function River({ seat }: { seat: number }) {
  const [words, { game, step }] = [useWords(), useScene()];
  const { river } = placeOf(step, seat);
  // A discard stays lit while others win on it.
  const offer = step.kind === "result" ? game.steps[(step.round.results[0]?.step ?? 0) - 1] : step;
  const fresh = offer?.kind === "discard" && offer.seat === seat && step.seat !== null ? river.length - 1 : -1;
  const tiles = river.map(({ tile, drawn, riichi, taken }, at) => (
    <TableTile
      key={at}
      tile={tile}
      turned={Boolean(riichi)}
      look={[drawn && "drawn", taken && "taken", at === fresh && "lit"]}
      notes={[drawn && words.tileMarks.drawn, riichi && words.flags.riichi, taken && words.tileMarks.taken]}
    />
  ));
  const rows = range(1, RIVER_ROWS).map((row) =>
    tiles.slice(RIVER_ROW * (row - 1), row < RIVER_ROWS ? RIVER_ROW * row : undefined),
  );
  return (
    <fieldset class="river" aria-label={words.discards}>
      {rows.map((row, at) => row.length > 0 && <div key={at}>{row}</div>)}
    </fieldset>
  );
}

/** A seat's wind and name. */
export function Who({ seat }: { seat: number }) {
  const [words, { game, step }] = [useWords(), useScene()];
  const wind = words.winds[step.round.winds[seat] ?? "east"];
  return (
    <span class={`who seat${seat}`}>
      <b class={`wind ${seat === step.round.dealer ? "dealer" : ""}`} title={wind}>
        {wind[0]}
      </b>
      <bdi class="name">{playerName(words, game, seat)}</bdi>
    </span>
  );
}

export function Table({ decision, turnTo }: { decision: Reviewed | undefined; turnTo: (seat: number) => void }) {
  const [words, scene] = [useWords(), useScene()];
  const { game, step, viewer } = scene;

  function side(seat: number) {
    const [{ score, stick, shanten, useful, furiten }, open] = [placeOf(step, seat), isOpen(scene, seat)];
    const waits = open && shanten === 0 ? tilesOf(useful) : [];
    return (
      <section
        key={seat}
        class={`side seat${seat} ${seat === viewer ? "near" : ""} ${seat === step.seat ? "active" : ""}`}
        aria-label={playerName(words, game, seat)}
        style={{ "--place": (seat - viewer + 4) % 4 }}
      >
        <button type="button" class="plate" title={words.watchFrom} onClick={() => turnTo(seat)}>
          <Who seat={seat} />
          <span class="score">{points(score)}</span>
          <span class="waits" style={{ "--kinds": Math.max(1, waits.length) }}>
            {waits.map((tile) => (
              <Tile key={tile} tile={tile} notes={[words.wait]} />
            ))}
          </span>
          <span class="furiten">{waits.length > 0 && furiten && words.furitens.discarded}</span>
        </button>
        <span class="stick" role="img" aria-label={words.flags.riichi} hidden={!stick} />
        <Hand step={step} seat={seat} open={open} decision={seat === game.review?.seat ? decision : undefined} />
        <River seat={seat} />
      </section>
    );
  }

  return (
    <div id="table" class="felt">
      <section id="centre" aria-labelledby="name">
        <h2 id="name">{roundName(words, { ...step.round, honba: 0 })}</h2>
        <fieldset id="dora" aria-label={words.piles.dora}>
          {range(0, INDICATORS - 1).map((at) => (
            <Tile key={at} tile={step.indicators[at] ?? null} />
          ))}
        </fieldset>
        <p id="left">{words.left(step.left)}</p>
        <p id="counters">
          <span>{words.honbaCount(step.round.honba)}</span> <span>{words.stickCount(step.sticks)}</span>
        </p>
      </section>
      {seatsOf(game).map(side)}
    </div>
  );
}
