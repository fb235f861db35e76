/** The page's three languages. The engine names the yaku and limits in each. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../../package/generated.js";
import { en, type Words } from "./en.js";
import { ja } from "./ja.js";
import { zh } from "./zh.js";

export const LANGUAGES = ["en", "ja", "zh"] as const;
export type { Language, Words };
export const WORDS: Record<Language, Words> = { en, ja, zh };

export const WordsContext = createContext(en);
export const useWords = (): Words => useContext(WordsContext);

const STORED = "suitwise-language";

/** The last one chosen, or else the browser's. Storage may be barred, and is then done without. */
export function preferredLanguage(): Language {
  const wishes = [...navigator.languages];
  try {
    wishes.unshift(localStorage.getItem(STORED) ?? "");
  } catch {}
  return wishes.flatMap((wish) => LANGUAGES.filter((name) => name === wish.split("-")[0]))[0] ?? "en";
}

export function remember(language: Language): Language {
  try {
    localStorage.setItem(STORED, language);
  } catch {}
  return language;
}

/** All three languages group digits in this way. */
export const points = (value: number, decimals = 0): string =>
  value
    .toFixed(decimals)
    .replace(/\B(?=(\d{3})+$)/g, ",")
    .replace("-", "−");

export const signed = (value: number, decimals = 0): string => (value > 0 ? "+" : "") + points(value, decimals);

/** It reads 0 or 100 only if it is exactly that. */
export function percent(chance: number): string {
  if (chance <= 0 || chance >= 1) return `${100 * Math.round(chance)}%`;
  return chance < 0.0005 ? "<0.1%" : chance >= 0.9995 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}
