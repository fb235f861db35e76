/** Beside the table: how a round ended, or how near each hand is. */

import type { Remark, RoundEnd, RoundWin, Score } from "../../../package/generated.js";
import { fuSource, worth, YakuRows } from "../../score/items.js";
import { Counted, Tile } from "../../Tile.js";
import { points, signed, useWords } from "../../words/index.js";
import {
  isOpen,
  mark,
  Named,
  placeOf,
  resultHeading,
  roundName,
  type Step,
  seatsOf,
  useScene,
  worthOf,
} from "./game.js";
import { Hand, Who } from "./Table.js";

export function Cards() {
  const scene = useScene();
  const { step, viewer } = scene;
  if (step.kind === "end") return <Standings />;
  // The latest comes first, so that the second win of a double ron is in view at its step.
  const results = step.round.results.filter((result) => result.step <= step.at).reverse();
  const seats = seatsOf(scene.game, viewer).filter((seat) => !results.length && isOpen(scene, seat));
  return (
    <div id={results.length > 0 ? "results" : "outlooks"}>
      {step.at === 0 && <Remarks look="card" />}
      {results.map((result) => (
        <Result key={result.step} result={result} />
      ))}
      {seats.map((seat) => (
        <Outlook key={seat} seat={seat} />
      ))}
    </div>
  );
}

/** What was mended in the log, or passed over. The engine's own words for a rule are English. */
export function Remarks({ look }: { look: string }) {
  const [words, { game }] = [useWords(), useScene()];
  const worded = ({ kind, rounds, detail, text }: Remark) => {
    const names = words.list(rounds.map((round) => roundName(words, round)));
    const quoted = /^(stopped|other_rules)$/.test(kind) ? detail : "";
    return words.remark({ kind, text, rounds: names, quoted });
  };
  if (game.remarks.length === 0) return null;
  return (
    <section class={`remarks ${look}`} aria-label={words.aboutLog}>
      <h2>{words.aboutLog}</h2>
      {game.remarks.map((remark) => (
        <p key={remark.kind}>{worded(remark)}</p>
      ))}
    </section>
  );
}

function Result({ result }: { result: RoundEnd }) {
  const [words, { game }] = [useWords(), useScene()];
  const [{ win, draw, changes }, step] = [result, game.steps[result.step] as Step];
  const limit = win?.score?.limit && game.names[words.language]?.[win.score.limit];
  return (
    <section class={win ? `card win seat${win.winner}` : "card"}>
      <h2>
        <span>
          <Named>{resultHeading(words, result)}</Named>
        </span>
        {win && <span class="worth">{`${limit ?? ""} ${points(worthOf(result))}`}</span>}
      </h2>
      {win && <Win win={win} step={step} />}
      {draw?.ready && (
        <p>
          <Named>{`${words.shanten(0)}: ${words.list(draw.ready.map(mark)) || words.nobody}`}</Named>
        </p>
      )}
      <table class="payments">
        {changes.map((change, seat) => (
          <tr key={seat}>
            <th scope="row">
              <Who seat={seat} />
            </th>
            <td>{change !== 0 && <b class={change > 0 ? "gain" : "loss"}>{signed(change)}</b>}</td>
            <td>{points(placeOf(step, seat).score)}</td>
          </tr>
        ))}
      </table>
    </section>
  );
}

function Yaku({ score }: { score: Score }) {
  const [words, { game }] = [useWords(), useScene()];
  return (
    <>
      <table class="yaku">
        <YakuRows score={score} names={game.names[words.language]} />
        <tfoot>
          <tr>
            <th scope="row">{words.total}</th>
            <td>{worth(words, score)}</td>
          </tr>
        </tfoot>
      </table>
      <p class="fu">
        {score.fu_items.map((item, at) => (
          <span key={at}>
            {fuSource(words, score, item)} {words.fu(item.fu)}
          </span>
        ))}
      </p>
    </>
  );
}

function Win({ win: { winner, liable, score, ura }, step }: { win: RoundWin; step: Step }) {
  const words = useWords();
  const indicators = (name: string, tiles: string[]) =>
    tiles.length > 0 && [<span key={name}>{name}</span>, tiles.map((tile, at) => <Tile key={at} tile={tile} />)];
  return (
    <>
      <Hand step={step} seat={winner} open />
      {score && <Yaku score={score} />}
      <div class="indicators">
        {indicators(words.piles.dora, step.indicators)}
        {indicators(words.shortPiles.ura, ura)}
      </div>
      {liable !== null && (
        <p>
          <Named>{words.isLiable(mark(liable))}</Named>
        </p>
      )}
    </>
  );
}

function Standings() {
  const [words, { game, step }] = [useWords(), useScene()];
  return (
    <div id="results">
      <section class="card standings">
        <h2>{words.finalScores}</h2>
        <table>
          {game.standings?.map((seat, place) => (
            <tr key={seat}>
              <th scope="row">
                <Named>{`${words.places[place]} ${mark(seat)}`}</Named>
              </th>
              <td>{points(placeOf(step, seat).score)}</td>
              <td class="fu">{signed((game.results?.[seat] ?? 0) / 1000, 1)}</td>
            </tr>
          ))}
        </table>
      </section>
    </div>
  );
}

function Outlook({ seat }: { seat: number }) {
  const [words, { step }] = [useWords(), useScene()];
  const [{ shanten, useful, furiten }, unseen] = [placeOf(step, seat), step.unseen[seat] ?? []];
  const copies = words.tiles(unseen.reduce((sum, copies) => sum + copies, 0));
  return (
    <section class="card outlook">
      <h2>
        <Who seat={seat} />
        <span>
          {furiten && <b class="furiten">{words.furitens[furiten]} · </b>}
          {shanten === null ? words.toDiscard : `${words.shanten(shanten)} · ${copies}`}
        </span>
      </h2>
      <Counted look="useful" tiles={useful} unseen={unseen} />
    </section>
  );
}
