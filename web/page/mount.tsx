import { type ComponentChildren, render } from "preact";
import { Languages } from "./language.js";
import lookStyle from "./styles/look.css";
import tileStyle from "./styles/tiles.css";
import { faceStyles } from "./Tile.js";

/** Shows a screen, with the look and the languages that all share. */
export function mount(screen: ComponentChildren): void {
  document.head.appendChild(document.createElement("style")).textContent = lookStyle + tileStyle + faceStyles();
  const root = Object.assign(document.createElement("div"), { id: "root" });
  render(<Languages>{screen}</Languages>, document.body.appendChild(root));
}
