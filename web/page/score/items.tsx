/** The parts of a score that both the analyser and a replay show. */

import type { FuItem, Score } from "../../package/generated.js";
import { Tile } from "../Tile.js";
import { useWords, type Words } from "../words/index.js";

export const worth = (words: Words, { yakuman, han, fu }: Score): string =>
  yakuman > 0 ? words.yakuman(yakuman) : words.hanFu(han, fu);

export function fuSource(words: Words, score: Score, { name, tile }: FuItem) {
  return (
    <>
      {name === "wait" ? words.waits[score.wait] : words.fuSources[name as keyof Words["fuSources"]]}{" "}
      {tile && <Tile tile={tile} look="inline" />}
    </>
  );
}

export function YakuRows({ score, names }: { score: Score; names: Record<string, string> | undefined }) {
  const words = useWords();
  return (
    <tbody>
      {score.yaku_items.map(({ name, english, han, yakuman }) => {
        const called = words.yakuName(name, names?.[name] ?? name);
        return (
          <tr key={name}>
            <th scope="row">
              {called} {words.language === "en" && called !== english && <small class="note">{english}</small>}
            </th>
            <td>{yakuman > 0 ? words.yakuman(yakuman) : words.han(han)}</td>
          </tr>
        );
      })}
    </tbody>
  );
}
