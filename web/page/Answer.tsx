import type { ComponentChildren } from "preact";
import type { Job } from "./position.js";
import { useWords } from "./words/index.js";

/** Where a job on a hand shows its answer. */
export function Answer({ job, children }: { job: Job; children: ComponentChildren }) {
  return (
    <section class="answer" aria-label={useWords().titles[job]} tabIndex={-1}>
      {children}
    </section>
  );
}

/** For when the control that had the focus goes away. */
export function focusAnswer(): void {
  document.querySelector<HTMLElement>(".answer")?.focus({ preventScroll: true });
}
