import { render } from "preact";
import { App } from "./App.js";
import { start } from "./engine.js";
import { defineFaces } from "./Tile.js";
import { preferredLanguage, WORDS } from "./words/index.js";

const root = document.getElementById("app") as HTMLElement;
defineFaces();
try {
  start();
  render(<App />, root);
} catch (error) {
  root.textContent = `${WORDS[preferredLanguage()].oldBrowser} (${error})`;
}
