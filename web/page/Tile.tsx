/** Tiles, drawn with the art of `src/page/tiles.svg`. */

import { indexOf, isRed, isTile, type TileName, tilesOf } from "./tiles.js";
import { useWords, type Words } from "./words/index.js";

/** Makes each drawing an image for the class of its id. A `use` in each of 200 tiles would copy all its shapes. */
export function faceStyles(): string {
  const art = document.getElementById("faces") as Element;
  const withParts = (shape: Element): Element[] => {
    const used = [...shape.querySelectorAll("use")].map((use) => document.getElementById(use.href.baseVal.slice(1)));
    return [shape, ...used.flatMap((part) => (part ? withParts(part) : []))];
  };
  const xml = (shape: Element): string => new XMLSerializer().serializeToString(shape);
  const inks = xml(art.querySelector("style") as Element);
  const rules = [...art.querySelectorAll("[id]")]
    .filter(({ id }) => /^([tr]\d+|back)$/.test(id))
    .map((drawing) => {
      const [face, ...used] = [...new Set(withParts(drawing))].map(xml);
      const image = `<svg xmlns="${art.namespaceURI}" viewBox="0 0 60 80">${inks}<defs>${used.join("")}</defs>${face}</svg>`;
      return `.${drawing.id}::before { background-image: url("data:image/svg+xml,${encodeURIComponent(image)}"); }`;
    });
  art.remove();
  return rules.join("");
}

type Marks = (string | false | undefined)[];

interface TileProps {
  /** Null for the back. */
  tile: TileName | null;
  /** Further classes, and what those show in words. */
  look?: string | Marks;
  notes?: Marks;
  /** For a tile inside a control that has its own name. */
  mute?: boolean;
}

export const tileName = (words: Words, tile: TileName | null): string =>
  tile === null ? words.hiddenTile : isTile(tile) ? words.tile(tile) : tile;

export function Tile({ tile, look = "", notes = [], mute = false }: TileProps) {
  const name = [tileName(useWords(), tile), ...notes].filter(Boolean).join(", ");
  const face = tile === null ? "back" : `${isRed(tile) ? "r" : "t"}${indexOf(tile)}`;
  const classes = ["tile", face, look].flat().filter(Boolean).join(" ");
  return mute ? <span class={classes} /> : <span class={classes} role="img" aria-label={name} title={name} />;
}

/** Useful tiles, each above its unseen copies. Those are given by name, or in the tiles' order. */
export function Counted(props: { tiles: string; unseen: Record<string, number> | number[]; look?: string }) {
  const { unseen, look = "counted" } = props;
  const tiles = tilesOf(props.tiles).map(
    (tile, at) => [tile, Array.isArray(unseen) ? unseen[at] : unseen[tile]] as const,
  );
  return (
    <span class={look} style={{ "--kinds": Math.max(1, tiles.length) }}>
      {tiles.map(([tile, copies]) => (
        <span key={tile}>
          <Tile tile={tile} look={copies ? "" : "gone"} />
          <small>{copies}</small>
        </span>
      ))}
    </span>
  );
}

/** One of the engine's sentences, with the tiles that it names drawn in their place. */
export function WithTiles({ text }: { text: string }) {
  const drawn = (part: string) => tilesOf(part).map((tile, at) => <Tile key={at} tile={tile} look="inline" />);
  return <>{text.split(/\b((?:\d+[mpsz])+)\b/).map((part, at) => (at % 2 ? drawn(part) : part))}</>;
}
