/** The language of every screen: the address's, the page's own, the last one chosen, or the browser's. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "./controls.js";
import { LANGUAGES, type Language, preferredLanguage, remember, useWords, WORDS, WordsContext } from "./words/index.js";

const Stated = createContext<[Language | undefined, (language: Language) => void]>([undefined, () => {}]);

const inAddress = () => LANGUAGES.find((name) => name === new URLSearchParams(location.hash.slice(1)).get("lang"));

export function Languages({ own, children }: { own: Language | null; children: ComponentChildren }) {
  const [stated, state] = useState(inAddress);
  const words = WORDS[stated ?? own ?? preferredLanguage()];
  useLayoutEffect(() => addEventListener("hashchange", () => state((before) => inAddress() ?? before)), []);
  document.documentElement.lang = words.locale;
  return (
    <Stated.Provider value={[stated, state]}>
      <WordsContext.Provider value={words}>{children}</WordsContext.Provider>
    </Stated.Provider>
  );
}

/** The part of an address that keeps a language which was asked for. */
export function useLanguageSetting(): string | false {
  const [stated] = useContext(Stated);
  return stated !== undefined && `lang=${stated}`;
}

export function LanguagePicker() {
  const [words, [, state]] = [useWords(), useContext(Stated)];
  const choose = (list: HTMLSelectElement) => state(remember(list.value as Language));
  return (
    <label class="language">
      <Icon name="globe" />
      <span aria-hidden="true">{words.name}</span>
      <select
        aria-label="Language · 言語 · 语言"
        value={words.language}
        onChange={({ currentTarget }) => choose(currentTarget)}
      >
        {LANGUAGES.map((name) => (
          <option key={name} value={name} lang={WORDS[name].locale}>
            {WORDS[name].name}
          </option>
        ))}
      </select>
    </label>
  );
}
