/** Distances by a search that shares nothing with the engine. */

const known = new Map<string, number[]>();

/** The fewest tiles that one suit lacks, at index 2 × sets + pairs. */
function lacks(counts: number[], runs: boolean): number[] {
  const key = `${runs}${counts}`;
  if (known.has(key)) return known.get(key) as number[];
  const best = Array<number>(10).fill(99);
  function search(rank: number, ending: number, going: number, shape: number, cost: number): void {
    if (rank === counts.length) best[shape] = Math.min(best[shape] ?? 0, cost);
    if (rank === counts.length) return;
    for (let begun = 0; begun <= (runs && rank < 7 ? 2 : 0); begun++) {
      for (const [tiles, more] of [
        [0, 0],
        [3, 2],
        [2, 1],
      ] as const) {
        const [need, next] = [ending + going + begun + tiles, shape + more + 2 * begun];
        if (need > 4 || next > 9 || (more === 1 && shape % 2)) continue;
        search(rank + 1, going, begun, next, cost + Math.max(0, need - (counts[rank] ?? 0)));
      }
    }
  }
  search(0, 0, 0, 0, 0);
  known.set(key, best);
  return best;
}

/** To sets and a pair. Tiles are kinds from 0, and those past 33 fit nowhere. */
export function distanceOf(tiles: number[]): number {
  const counts = Array.from({ length: 34 }, (_, kind) => tiles.filter((tile) => tile === kind).length);
  const suits = [0, 9, 18, 27].map((first) => lacks(counts.slice(first, first + 9), first < 27));
  const whole = suits.reduce((left, right) =>
    left.map((_, shape) =>
      Math.min(...left.map((cost, part) => (part % 2 > shape % 2 ? 99 : cost + (right[shape - part] ?? 99)))),
    ),
  );
  return whole[2 * Math.floor(tiles.length / 3) + 1] as number;
}
