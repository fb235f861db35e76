import type { ContestPage, RiichiPage } from "../../package/generated.js";

export type PageData = ContestPage | RiichiPage;

/** The game in a page that the library has written. */
export function readPage<Data extends PageData>(page: Document): Data {
  return JSON.parse(page.getElementById("data")?.textContent ?? "");
}
