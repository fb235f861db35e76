import { App } from "./App.js";
import { start } from "./engine.js";
import { mount } from "./mount.js";
import { ignoreSecondTaps } from "./taps.js";
import { preferredLanguage, WORDS } from "./words/index.js";

start().then(
  () => mount(<App />),
  (error) => document.body.append(`${WORDS[preferredLanguage()].oldBrowser} (${error})`),
);
ignoreSecondTaps();
