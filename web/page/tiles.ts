/** Tiles by their canonical names, such as `1m`, `0p` for a red five and `7z`. */

export type TileName = string;

const SUITS = "mpsz";
/** The contest's, which follow the 34 kinds. */
const SPECIALS = ["DOUBLE", "REVERSE", "PASS"];

export const isRed = (tile: TileName): boolean => tile[0] === "0";
/** A red five as a plain one. */
export const kindOf = (tile: TileName): TileName => tile.replace("0", "5");
export const rankOf = (tile: TileName): number => Number(kindOf(tile)[0]);
export const suitOf = (tile: TileName): string => tile.slice(1);
/** From 0 to 36, as the tile art numbers them. */
export const indexOf = (tile: TileName): number =>
  SPECIALS.includes(tile) ? 34 + SPECIALS.indexOf(tile) : 9 * SUITS.indexOf(suitOf(tile)) + rankOf(tile) - 1;
export const isTile = (tile: string): boolean => /^(\d[mps]|[1-7]z)$/.test(tile);

/** The tiles of a text that the engine wrote. */
export function tilesOf(text: string): TileName[] {
  return [...text.matchAll(/(\d+)([mpsz])/g)].flatMap(([, ranks = "", suit]) => [...ranks].map((rank) => rank + suit));
}

/** A tile of a river, with the marks that the engine reads after it. */
export interface MarkedTile {
  tile: TileName;
  riichi?: boolean | undefined;
  drawn?: boolean | undefined;
  called?: boolean | undefined;
}

export function markedTilesOf(river: string): MarkedTile[] {
  return [...river.matchAll(/(\d[mpsz])(\*?)(_?)(\^?)/g)].map(([, tile = "", riichi, drawn, called]) => ({
    tile,
    riichi: Boolean(riichi),
    drawn: Boolean(drawn),
    called: Boolean(called),
  }));
}

export const spellMarked = (river: readonly MarkedTile[]): string =>
  river
    .map(({ tile, riichi, drawn, called }) =>
      [tile, riichi && "*", drawn && "_", called && "^"].filter(Boolean).join(""),
    )
    .join("");

/** For an address. Chat programs end a link at a bracket, or take these marks for their own. */
export const escaped = (text: string): string =>
  text.replace(/[[\]()*^]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

export function spell(tiles: readonly TileName[]): string {
  return tiles.map((tile, at) => (tiles[at + 1]?.endsWith(suitOf(tile)) ? tile[0] : tile)).join("");
}

export function sorted(tiles: readonly TileName[]): TileName[] {
  return [...tiles].sort((a, b) => indexOf(a) - indexOf(b) || a.localeCompare(b));
}

/** Without one copy of a tile. */
export function without(tiles: readonly TileName[], tile: TileName): TileName[] {
  const place = tiles.indexOf(tile);
  return tiles.filter((_, at) => at !== place);
}

export function pickAtRandom(copies: Record<TileName, number>): TileName | undefined {
  const wall = Object.entries(copies).flatMap(([tile, count]) => Array<TileName>(count).fill(tile));
  return wall[Math.floor(Math.random() * wall.length)];
}

export const ALL_KINDS = tilesOf("123456789m123456789p123456789s1234567z");
