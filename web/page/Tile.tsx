/** Tiles, drawn with the art and the style sheet of the replay pages. */

import { indexOf, isRed, type TileName, tilesOf } from "./tiles.js";
import { useWords } from "./words/index.js";

/** Makes each drawing an image for the class of its id. A `use` in each of 200 tiles would copy all its shapes. */
export function defineFaces(): void {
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
  document.head.append(Object.assign(document.createElement("style"), { textContent: rules.join("") }));
}

interface TileProps {
  tile: TileName;
  /** Further classes. */
  look?: string;
  /** For a tile inside a control that has its own name. */
  mute?: boolean;
}

export function Tile({ tile, look = "", mute = false }: TileProps) {
  const words = useWords();
  // A called kong and a concealed one differ only by the backs, so those are a look too.
  const face = look === "back" ? "" : `${isRed(tile) ? "r" : "t"}${indexOf(tile)}`;
  const classes = `tile ${face} ${look}`;
  return mute ? <span class={classes} /> : <span class={classes} role="img" aria-label={words.tile(tile)} />;
}

/** Useful tiles, each above its unseen copies. */
export function Counted({ tiles, unseen }: { tiles: string; unseen: Record<string, number> }) {
  return (
    <span class="counted">
      {tilesOf(tiles).map((tile) => (
        <span key={tile}>
          <Tile tile={tile} look={unseen[tile] ? "" : "gone"} />
          <small>{unseen[tile]}</small>
        </span>
      ))}
    </span>
  );
}

/** One of the engine's sentences, with the tiles that it names drawn in their place. */
export function WithTiles({ text }: { text: string }) {
  const drawn = (part: string) => tilesOf(part).map((tile) => <Tile key={tile} tile={tile} look="inline" />);
  return <>{text.split(/\b(\d[mps]|[1-7]z)\b/).map((part, at) => (at % 2 ? drawn(part) : part))}</>;
}
