import { useLayoutEffect, useMemo } from "preact/hooks";
import type { LeaksPage, RiichiPage } from "../../package/generated.js";
import { IconButton } from "../controls.js";
import { Leaks } from "../replay/coach/Leaks.js";
import { readPage } from "../replay/page.js";
import { Riichi } from "../replay/riichi/Riichi.js";
import { useWords } from "../words/index.js";
import { Notes } from "./ChoosePlayer.js";
import type { Logs } from "./useLogs.js";

const SAVING_MS = 60_000;

/** A review in place of the analyser. It is an entry of the browser's history, so that Back returns to the log. */
export function OpenReview({ html, logs }: { html: string; logs: Logs }) {
  const words = useWords();
  const data = useMemo(
    () => readPage<RiichiPage | LeaksPage>(new DOMParser().parseFromString(html, "text/html")),
    [html],
  );
  useLayoutEffect(() => {
    if (history.state !== "review") history.pushState("review", "");
    scrollTo(0, 0);
    const stop = new AbortController();
    addEventListener("popstate", () => logs.change({ seat: undefined, whose: undefined }), stop);
    return () => stop.abort();
  }, []);

  function save(): void {
    const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    const download = "reports" in data ? "leaks.html" : `${logs.name?.replace(/\..*/, "")}-review.html`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  }

  const buttons = (
    <>
      <IconButton icon="save" label={words.save} onClick={save} />
      <IconButton icon="close" label={words.back} onClick={() => history.back()} />
    </>
  );
  const notes = <Notes notes={logs.leaks.review?.outcome?.value?.notes ?? []} />;
  return "reports" in data ? <Leaks {...{ data, buttons, notes }} /> : <Riichi {...{ data, buttons }} />;
}
