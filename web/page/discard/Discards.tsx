/** The discards of a full hand, ranked. Each is a button that plays it. */

import { useState } from "preact/hooks";
import type { Chances, Discard } from "../../package/generated.js";
import { Segments } from "../controls.js";
import { discarded, type Position } from "../position.js";
import { Counted, Tile } from "../Tile.js";
import { kindOf } from "../tiles.js";
import { useWords } from "../words/index.js";
import { Aims, Figures, SafetyBadge, Waits } from "./parts.js";
import type { Facts } from "./questions.js";

const FIRST_SHOWN = 4;

interface Props {
  position: Position;
  facts: Facts;
  chances: Chances | undefined;
  working: boolean;
  play: (next: Position) => void;
}

export function Discards({ position, facts, chances, working, play }: Props) {
  const words = useWords();
  const [order, setOrder] = useState<"score" | "width">("score");
  const [all, setAll] = useState(false);

  // Both orders are the engine's. A discard without chances keeps its place behind the others.
  const rated = order === "score" ? (chances?.discards ?? []) : [];
  const place = ({ tile }: Discard) => rated.findIndex((other) => other.tile === tile) + 1 || rated.length + 1;
  const ranked = [...facts.discards].sort((a, b) => place(a) - place(b));
  const settled = !(working && order === "score");
  // Against a threat, the safe tile may be the last of all.
  const shown = all || facts.safety.length > 0 ? ranked : ranked.slice(0, FIRST_SHOWN);

  return (
    <>
      <div class="heading">
        <h2>{words.shanten(facts.shanten)}</h2>
        {chances || working ? (
          <Segments
            label={words.rankBy}
            value={order}
            values={["score", "width"] as const}
            text={(name) => words.orders[name]}
            onChange={setOrder}
          />
        ) : (
          <p class="note">{words.byTilesAlone}</p>
        )}
      </div>
      {chances?.estimated && <p class="note">{words.estimated}</p>}
      <p class="spoken" role="status">
        {settled &&
          ranked[0] &&
          (rated.length > 0 ? words.best : words.widest)(words.shanten(facts.shanten), words.tile(ranked[0].tile))}
      </p>
      <ol class="discards" aria-busy={working}>
        {shown.map((discard, at) => {
          const { tile, shanten, useful, useful_count } = discard;
          const outlook = chances?.discards.find((other) => other.tile === tile);
          const safety = facts.safety.find((other) => other.tile === kindOf(tile));
          return (
            <li key={tile} class={`card choice ${at === 0 && settled ? "best" : ""}`}>
              <button
                type="button"
                class="pick"
                aria-label={words.taps.discard(words.tile(tile))}
                onClick={() => play(discarded(position, tile))}
              >
                <Tile tile={tile} mute />
              </button>
              <p class="reach">
                <b>{words.tiles(useful_count)}</b>
                <span class={shanten > Math.max(0, facts.shanten) ? "retreat" : ""}>{words.shanten(shanten)}</span>
                {facts.furiten_discards.includes(tile) && <span class="badge bad">{words.furiten}</span>}
                {safety && <SafetyBadge safety={safety} />}
              </p>
              {outlook && <Figures numbers={outlook} />}
              <div class="detail">
                {facts.wait_values.some((wait) => wait.discard === tile) ? (
                  <Waits facts={facts} discard={tile} />
                ) : (
                  <Counted tiles={useful} unseen={facts.unseen} />
                )}
                {shanten > 0 && <Aims chances={chances} discard={tile} />}
              </div>
            </li>
          );
        })}
      </ol>
      {facts.safety.length > 0 && <p class="note">{words.safetyNote}</p>}
      {facts.safety.length === 0 && ranked.length > FIRST_SHOWN && (
        <button type="button" class="wide" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? words.fewer : words.allDiscards(ranked.length)}
        </button>
      )}
    </>
  );
}
