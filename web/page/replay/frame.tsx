/** What stands around the table of either game: the heading, the chart, the slider and the buttons. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../controls.js";
import { LanguagePicker } from "../language.js";
import { useWords, type Words } from "../words/index.js";
import { type Keys, type Stepper, useKeys } from "./stepping.js";

/** How far a finger must go sideways before it drags the chart, in pixels. */
const SLOP = 8;
const SIGNS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": "Space" };
const SHORTCUTS = { first: "Home", previous: "←", play: "Space", next: "→", last: "End" };

export function Header({ title, children }: { title: string | null; children?: ComponentChildren }) {
  const words = useWords();
  return (
    <header>
      <span class="brand">suitwise</span>
      <h1>{title ?? words.replay}</h1>
      {children}
      <LanguagePicker />
    </header>
  );
}

export interface Size {
  width: number;
  height: number;
}

interface TimelineProps {
  label: string;
  legend: ComponentChildren;
  /** Goes to the step at so many pixels from the left edge. */
  scrub(x: number, size: Size): void;
  children(size: Size): ComponentChildren;
}

/** A mouse drags the chart at once. A finger may mean to scroll, so it must tap, or move sideways first. */
export function Timeline({ label, legend, scrub, children }: TimelineProps) {
  const chart = useRef<SVGSVGElement>(null);
  const press = useRef<{ x: number; y: number; drags: boolean } | null>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (chart.current) observer.observe(chart.current);
    return () => observer.disconnect();
  }, []);

  function onPointer({ type, button, pointerId, pointerType, clientX: x, clientY: y }: PointerEvent): void {
    if (type === "pointerdown" && button === 0) {
      press.current = { x, y, drags: pointerType === "mouse" };
      chart.current?.setPointerCapture(pointerId);
    }
    const [start, box] = [press.current, chart.current?.getBoundingClientRect()];
    if (type === "pointerup" || type === "pointercancel") press.current = null;
    if (!start || !box || type === "pointercancel") return;
    start.drags ||= Math.abs(x - start.x) > Math.max(SLOP, Math.abs(y - start.y));
    if (start.drags || (type === "pointerup" && Math.abs(y - start.y) <= SLOP)) scrub(x - box.left, box);
  }
  const pointer = { onPointerDown: onPointer, onPointerMove: onPointer, onPointerUp: onPointer };

  return (
    <div id="timeline">
      <div id="legend">
        <h3>{label}</h3>
        {legend}
      </div>
      <svg id="chart" ref={chart} role="img" aria-label={label} {...pointer} onPointerCancel={onPointer}>
        {size && children(size)}
      </svg>
    </div>
  );
}

interface ControlsProps {
  stepper: Stepper;
  /** The step in words. */
  story: string;
  /** The game's own keys, by what they do. */
  keys: Partial<Record<keyof Words["keys"], Keys>>;
  children?: ComponentChildren;
}

export function Controls({ stepper, story, keys, children }: ControlsProps) {
  const words = useWords();
  const { at, last, moves } = stepper;
  const [from, to] = stepper.span(at);
  const all = { step: { ArrowLeft: moves.previous, ArrowRight: moves.next }, play: { " ": moves.play }, ...keys };
  useKeys(Object.assign({ Home: moves.first, End: moves.last }, ...Object.values(all)));
  const spent = { first: at === 0, previous: at === 0, play: false, next: at === last, last: at === last };
  return (
    <nav id="controls" aria-label={words.step}>
      {children}
      <input
        id="slider"
        type="range"
        max={to - from}
        value={at - from}
        aria-label={words.step}
        aria-valuetext={`${at - from}: ${story}`}
        style={{ "--done": (at - from) / Math.max(1, to - from) }}
        onInput={({ currentTarget }) => stepper.go(from + currentTarget.valueAsNumber)}
      />
      <p id="count">
        <span>{words.step} </span>
        <b>{at - from}</b> / {to - from}
      </p>
      <div id="buttons">
        {(Object.keys(moves) as (keyof typeof moves)[]).map((move) => (
          <button
            type="button"
            key={move}
            id={move}
            title={`${words.moves[move]} (${SHORTCUTS[move]})`}
            aria-label={words.moves[move]}
            aria-disabled={spent[move]}
            aria-pressed={move === "play" ? stepper.playing : undefined}
            onClick={moves[move]}
          >
            <Icon name={move === "play" && stepper.playing ? "pause" : move} />
          </button>
        ))}
      </div>
      <p id="keys">
        {Object.entries(all).map(([name, group]) => (
          <span key={name}>
            {Object.keys(group).map((key) => (
              <kbd key={key}>{SIGNS[key] ?? key}</kbd>
            ))}{" "}
            {words.keys[name as keyof Words["keys"]]}
          </span>
        ))}
      </p>
    </nav>
  );
}
