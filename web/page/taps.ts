const DOUBLE_MS = 350;
const DOUBLE_PIXELS = 12;

/** A tap may move another control under the finger. The second half of a double tap is not meant for that one. */
export function ignoreSecondTaps(): void {
  let last = { time: -Infinity, x: 0, y: 0, name: "" as string | null | undefined };
  function judge(event: MouseEvent): void {
    const control = (event.target as Element).closest("button, select, input, label, summary");
    const tap = {
      time: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
      name: control?.getAttribute("aria-label") ?? control?.textContent,
    };
    // A key, or a label on behalf of its field, clicks without a pointer.
    if (event.detail === 0 || control?.matches("input[type=file]")) return;
    const isSecond = tap.time - last.time < DOUBLE_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_PIXELS;
    if (isSecond && tap.name !== last.name) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") last = tap;
  }
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
}
