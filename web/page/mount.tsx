import { type ComponentChildren, render } from "preact";
import { Languages } from "./language.js";
import lookStyle from "./styles/look.css";
import tileStyle from "./styles/tiles.css";
import { faceStyles } from "./Tile.js";
import type { Language } from "./words/index.js";

/** Shows a screen, with the look and the languages that all share. */
export function mount(screen: ComponentChildren, language: Language | null = null): void {
  document.head.appendChild(document.createElement("style")).textContent = lookStyle + tileStyle + faceStyles();
  const root = Object.assign(document.createElement("div"), { id: "root" });
  render(<Languages own={language}>{screen}</Languages>, document.body.appendChild(root));
}
