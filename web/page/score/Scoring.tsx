/** The second job: what a win is worth, and who pays. */

import type { Analysis, NoScore, Score } from "../../package/generated.js";
import { Answer, focusAnswer } from "../Answer.js";
import { Toolbar, Trouble } from "../controls.js";
import { attempt, engine } from "../engine.js";
import { FULL, sizeOf, spellHeld } from "../position.js";
import { Tile } from "../Tile.js";
import { tilesOf } from "../tiles.js";
import type { Desk } from "../useDesk.js";
import { useWords } from "../words/index.js";
import { fuSource, worth, YakuRows } from "./items.js";
import { type Debt, Payout } from "./Payout.js";
import { QuickPay } from "./QuickPay.js";
import { scoreRequest } from "./request.js";

export function Scoring({ desk }: { desk: Desk }) {
  const words = useWords();
  const size = desk.draft?.error ? undefined : sizeOf(desk.position);
  return (
    <Answer job="score">
      {size === FULL && <Result desk={desk} />}
      {size === FULL - 1 && <WinningTiles desk={desk} tiles={desk.position.tiles} />}
      {size !== undefined && size < FULL - 1 && <p class="welcome">{words.scoreWelcome}</p>}
      {size === 0 && <QuickPay desk={desk} />}
    </Answer>
  );
}

/** The waits of a hand that lacks its last tile, as buttons that add it. */
function WinningTiles({ desk, tiles }: { desk: Desk; tiles: string[] }) {
  const words = useWords();
  const request = { hand: spellHeld({ ...desk.position, tiles }), three_player: desk.position.three_player };
  const { value: facts, error } = attempt(() => engine.ask<Analysis>("analyze", request));
  if (!facts) return <Trouble lead={words.impossible} refusal={error} />;
  if (facts.shanten > 0)
    return (
      <p class="card" role="status">
        {words.notReady(words.shanten(facts.shanten))}
      </p>
    );
  return (
    <div class="card">
      <h2>{words.whichWin}</h2>
      <Toolbar label={words.whichWin} class="draws">
        {tilesOf(facts.useful)
          .flatMap((tile) => (/5[mps]/.test(tile) ? [tile, tile.replace("5", "0")] : tile))
          .map((tile) => (
            <button
              type="button"
              key={tile}
              aria-label={words.taps.win(words.tile(tile))}
              onClick={() => {
                desk.change({ tiles: [...tiles, tile] }, null);
                focusAnswer();
              }}
            >
              <Tile tile={tile} mute />
            </button>
          ))}
      </Toolbar>
    </div>
  );
}

function Result({ desk }: { desk: Desk }) {
  const words = useWords();
  const request = scoreRequest(desk.position, words.language);
  const { value: score, error } = attempt(() => engine.ask<Score | NoScore>("score", request));
  if (!score) return <Trouble lead={words.impossibleWin} refusal={error} />;
  if (score.error !== undefined) {
    return (
      <>
        <p class="trouble" role="status">
          {words.noScore[score.error === "no_yaku" ? "no_yaku" : "not_winning"]}
        </p>
        {score.error === "not_winning" && <WinningTiles desk={desk} tiles={desk.position.tiles.slice(0, -1)} />}
      </>
    );
  }

  const limit = score.limit && score.yakuman === 0 ? score.names?.[score.limit] : undefined;
  const fu = score.fu_items.reduce((sum, item) => sum + item.fu, 0);
  return (
    <>
      <Payout
        position={desk.position}
        worth={worth(words, score)}
        limit={limit}
        gain={score.payments[0]}
        debts={engine.ask<Debt[]>("debts", request)}
      />
      <table class="card items">
        <caption>{words.yaku}</caption>
        <YakuRows score={score} names={score.names} />
      </table>
      {score.yakuman === 0 && (
        <table class="card items">
          <caption>{words.fuTitle}</caption>
          <tbody>
            {score.fu_items.map((item) => (
              <tr key={item.name + item.tile}>
                <th scope="row">{fuSource(words, score, item)}</th>
                <td>{words.fu(item.fu)}</td>
              </tr>
            ))}
            <tr class="total">
              <th scope="row">{fu === score.fu ? words.total : words.roundedUp(fu)}</th>
              <td>{words.fu(score.fu)}</td>
            </tr>
          </tbody>
        </table>
      )}
    </>
  );
}
