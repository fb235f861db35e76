import { render } from "preact";
import { App } from "./App.js";
import { start } from "./engine.js";
import { defineFaces } from "./Tile.js";
import { preferredLanguage, WORDS } from "./words/index.js";

const root = document.getElementById("app") as HTMLElement;
start().then(
  () => render(<App />, root),
  (error) => root.append(`${WORDS[preferredLanguage()].oldBrowser} (${error})`),
);
defineFaces();
