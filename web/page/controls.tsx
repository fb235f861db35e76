/** Controls that every job uses. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Refusal } from "../package/engine.js";
import { useWords } from "./words/index.js";

const ICONS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  play: "M9 6l9 6-9 6z",
  pause: "M8 6v12h1V6zM15 6v12h1V6z",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  clear: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  close: "M6 6l12 12M18 6L6 18",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  erase: "M9 6h11v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5",
  file: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 14v6h14v-6",
  globe: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  more: "M4 8h9M17 8h3M15 5v6M4 16h3M11 16h9M9 13v6",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
  /** It stays focusable, so that the focus is not lost when a press uses it up. */
  spent?: boolean;
  pressed?: boolean;
}

export function IconButton({ icon, label, onClick, spent = false, pressed }: IconButtonProps) {
  const state = { "aria-label": label, "aria-disabled": spent, "aria-pressed": pressed };
  return (
    <button type="button" class="icon" title={label} {...state} onClick={() => spent || onClick()}>
      <Icon name={icon} />
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  text: (value: Value) => string;
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, value, values, text, onChange }: ChoiceProps<Value>) {
  return (
    <label class="field">
      <small aria-hidden="true">{label}</small>
      <select
        aria-label={label}
        onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] as Value)}
      >
        {values.map((option, at) => (
          <option key={at} selected={option === value}>
            {text(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Segments<Value>({ label, value, values, text, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {values.map((option) => (
        <button type="button" key={String(option)} aria-pressed={option === value} onClick={() => onChange(option)}>
          {text(option)}
        </button>
      ))}
    </fieldset>
  );
}

export function Toggle({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <button type="button" class="toggle" aria-pressed={on} onClick={() => onChange(!on)}>
      {label}
    </button>
  );
}

/** Says why in the page's own words. What only the engine can say, in English, lies folded under that. */
export function Trouble({ lead, refusal: { code = "", message, round, rule } }: { lead: string; refusal: Refusal }) {
  const words = useWords();
  const cause: string | undefined = words.causes[code as keyof typeof words.causes];
  const place = round && `${words.roundName(words.winds[round[0]], round[1] + 1, round[2])}: `;
  return (
    <div class="trouble" role="alert">
      <b>{lead}</b> {place}
      {cause}
      {(!cause || rule || code === "unreadable" || code === "limit") && (
        <details open={words.language === "en"}>
          <summary>{words.details}</summary>
          <span lang="en">{rule ?? message}</span>
        </details>
      )}
    </div>
  );
}

export function Working({ label }: { label?: string }) {
  const words = useWords();
  return (
    <p class="working" role="status">
      {label ?? words.working}
    </p>
  );
}

export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

interface ToolbarProps {
  label: string;
  class: string;
  /** The buttons in a row, if the arrows up and down should work. */
  columns?: number;
  children: ComponentChildren;
}

/** Buttons that are one stop for Tab, with the arrow keys between them. The focus stays when its button goes. */
export function Toolbar({ label, class: look, columns = 0, children }: ToolbarProps) {
  const bar = useRef<HTMLDivElement>(null);
  const place = useRef(0);
  const buttons = () => [...(bar.current?.querySelectorAll("button") ?? [])];
  const hadFocus = bar.current?.contains(document.activeElement);

  function moveTo(at: number, focus: boolean): void {
    const all = buttons();
    place.current = Math.max(0, Math.min(all.length - 1, at));
    for (const [other, button] of all.entries()) button.tabIndex = other === place.current ? 0 : -1;
    if (focus) all[place.current]?.focus({ preventScroll: true });
  }
  useLayoutEffect(() => moveTo(place.current, Boolean(hadFocus) && document.activeElement === document.body));

  function onKeyDown(event: KeyboardEvent): void {
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, Home: -99, End: 99 };
    const step = steps[event.key as keyof typeof steps];
    if (!step) return;
    event.preventDefault();
    moveTo(place.current + step, true);
  }
  const onFocusIn = ({ target }: FocusEvent) => moveTo(buttons().indexOf(target as HTMLButtonElement), false);

  return (
    <div ref={bar} class={look} role="toolbar" aria-label={label} onKeyDown={onKeyDown} onFocusIn={onFocusIn}>
      {children}
    </div>
  );
}
