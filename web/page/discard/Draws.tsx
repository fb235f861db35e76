/** A hand that waits for its draw. Each tile that helps is a button that draws it. */

import type { Chances } from "../../package/generated.js";
import { Toolbar } from "../controls.js";
import { drawn, LAST_TURN, type Position } from "../position.js";
import { Tile } from "../Tile.js";
import { pickAtRandom, type TileName, tilesOf } from "../tiles.js";
import { type Desk, hasRedFives } from "../useDesk.js";
import { useWords } from "../words/index.js";
import { Aims, Figures, ownOutlook, SafetyBadge, Waits } from "./parts.js";
import type { Facts } from "./questions.js";

interface Props {
  desk: Desk;
  facts: Facts;
  chances: Chances | undefined;
  play: (next: Position) => void;
}

export function Draws({ desk, facts, chances, play }: Props) {
  const words = useWords();
  const isOver = desk.position.turn === LAST_TURN;
  function draw(tile: TileName | undefined): void {
    const next = tile && drawn(desk.position, tile, hasRedFives(desk.position));
    if (next) play(next);
  }
  const outlook = chances && ownOutlook(chances);

  const buttons = (label: string, tiles: TileName[]) => (
    <Toolbar label={label} class="draws">
      {tiles.map((tile) => {
        const left = facts.unseen[tile] ?? 0;
        const name = words.draw(words.tile(tile), left);
        return (
          <button
            type="button"
            key={tile}
            aria-label={name}
            aria-disabled={left === 0 || isOver}
            onClick={() => left && draw(tile)}
          >
            <Tile tile={tile} mute />
            <small>{left}</small>
          </button>
        );
      })}
    </Toolbar>
  );

  return (
    <>
      <div class="card waiting">
        <div class="heading">
          <div role="status">
            <h2>
              {words.shanten(facts.shanten)} {facts.furiten && <span class="badge bad">{words.furiten}</span>}
            </h2>
            <p class="note">{words.tiles(facts.useful_count)}</p>
          </div>
          {outlook && <Figures numbers={outlook} />}
        </div>
        {chances?.estimated && <p class="note">{words.estimated}</p>}
        <h3>{isOver ? words.lastTurn : words.tapDraw}</h3>
        {buttons(words.useful, tilesOf(facts.useful))}
        {facts.wait_values.length > 0 ? (
          <Waits facts={facts} discard={null} />
        ) : (
          <Aims chances={chances} discard={null} />
        )}
        <div class="actions" hidden={isOver}>
          <button type="button" onClick={() => desk.aim("draw")}>
            {words.drawOther}
          </button>
          <button type="button" onClick={() => draw(pickAtRandom(facts.unseen))}>
            {words.drawRandom}
          </button>
        </div>
      </div>
      {facts.improvements.length > 0 && (
        <div class="card">
          <h3>{words.improvements}</h3>
          {buttons(
            words.improvements,
            facts.improvements.map(({ draw }) => draw),
          )}
        </div>
      )}
      {facts.safety.length > 0 && (
        <div class="card">
          <h3>{words.safety}</h3>
          <ul class="safeties">
            {facts.safety.map((safety) => (
              <li key={safety.tile}>
                <Tile tile={safety.tile} look="inline" /> <SafetyBadge safety={safety} />
              </li>
            ))}
          </ul>
          <p class="note">{words.safetyNote}</p>
        </div>
      )}
    </>
  );
}
