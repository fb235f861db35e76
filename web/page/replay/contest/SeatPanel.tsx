import type { ContestPlace } from "../../../package/generated.js";
import { Counted, Tile } from "../../Tile.js";
import { useWords } from "../../words/index.js";
import { isClaim, LETTERS, type Step } from "./game.js";

export function SeatPanel({ name, seat, step, end }: { name: string; seat: number; step: Step; end: Step }) {
  const words = useWords();
  const { tiles, newest, best, melds, discards, taken, distance, useful } = step.places[seat] as ContestPlace;
  const [acts, unseen, held] = [step.seat === seat, step.unseen[seat] ?? [], newest ? [...tiles, newest] : tiles];
  const dealtIn = step.kind === "ron" && step.other === seat;
  const losesTurn = step.passed[seat] && step.left > 0 && step !== end;
  const isBest = (at: number) => best !== null && at === held.lastIndexOf(best);
  // The discards to come are there but hidden, and blanks make all rows equally long, so that nothing ever moves.
  const all = end.places[seat]?.discards ?? [];
  const blanks = Math.max(...end.places.map((place) => place.discards.length)) - all.length;
  const fresh = acts && step.kind === "discard" ? discards.length - 1 : -1;

  return (
    <section class={`seat seat${seat} ${acts ? "active" : ""}`} data-distance={distance}>
      <h2>
        <span class="letter">{LETTERS[seat]}</span>
        <bdi class="name" title={name}>
          {name || words.player(LETTERS[seat] ?? "")}
        </bdi>
        <span class="note">{dealtIn ? words.contest.dealtIn : losesTurn && words.contest.losesTurn}</span>
        <span class="distance">
          {words.contest.distances[Math.min(2, distance)]}
          <b>{distance}</b>
        </span>
      </h2>
      <div class="hand">
        <div class="concealed">
          {held.map((tile, at) => (
            <Tile
              key={at}
              tile={tile}
              look={[at === tiles.length && "newest lit", isBest(at) && "best"]}
              notes={[isBest(at) && words.contest.best]}
            />
          ))}
        </div>
        {melds.map((meld, at) => (
          <div key={at} class={acts && isClaim(step) && at === melds.length - 1 ? "meld lit" : "meld"}>
            {meld.map((tile, place) => (
              <Tile key={place} tile={tile} />
            ))}
          </div>
        ))}
      </div>
      <div class="row">
        <h3 title={words.contest.usefulMeans}>
          {words.contest.useful} <b class="unseen">{useful && unseen.reduce((sum, copies) => sum + copies)}</b>
        </h3>
        <Counted look="useful" tiles={useful} unseen={unseen} />
      </div>
      <div class="row">
        <h3>{words.discards}</h3>
        <div class="discards">
          {all.map((tile, at) => (
            <Tile
              key={at}
              tile={tile}
              look={[at >= discards.length && "later", taken.includes(at) && "taken", at === fresh && "lit"]}
            />
          ))}
          {Array.from({ length: blanks }, (_, at) => (
            <span key={at} class="tile blank later" />
          ))}
        </div>
      </div>
    </section>
  );
}
