import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../controls.js";
import { useWords } from "../words/index.js";

const SAVING_MS = 60_000;

/** The review's page, over the whole window. It holds a stranger's names, so its frame has an origin of its own. */
export function Viewer({ html, name, onClose }: { html: string; name: string; onClose: () => void }) {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function save(): void {
    const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href, download: `${name.replace(/\..*/, "")}-review.html` }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  }

  return (
    <dialog ref={dialog} class="viewer" aria-label={words.titles.review} onClose={onClose}>
      <div class="bar">
        <button type="button" onClick={() => dialog.current?.close()}>
          <Icon name="back" /> {words.back}
        </button>
        <button type="button" onClick={save}>
          <Icon name="save" /> {words.save}
        </button>
      </div>
      <iframe
        title={words.titles.review}
        sandbox="allow-scripts allow-forms"
        srcdoc={html}
        onLoad={({ currentTarget }) => currentTarget.focus()}
      />
    </dialog>
  );
}
