import type { ContestPage, LeaksPage, RiichiPage } from "../../package/generated.js";

export type PageData = ContestPage | RiichiPage | LeaksPage;

/** The data of a page that the library has written. */
export function readPage<Data extends PageData>(page: Document): Data {
  return JSON.parse(page.getElementById("data")?.textContent ?? "");
}
