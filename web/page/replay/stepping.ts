/** Where a replay stands, and what moves it: play, the keys and the address. */

import { useLayoutEffect, useState } from "preact/hooks";

const PLAY_MS = 650;
/** Browsers ration changes of address. */
const ADDRESS_MS = 300;

export interface Course {
  last: number;
  /** The first and last step of the part of the game that the slider covers. */
  span(at: number): [number, number];
  /** How many times the usual time a step lasts in play. */
  pause(at: number): number;
  /** The elements that must be in view, the most needed first. */
  inView(): (Element | null)[];
}

export interface Stepper extends Course {
  at: number;
  playing: boolean;
  go(at: number, reveals?: boolean): void;
  /** Goes to the nearest of these ascending steps in a direction, if there is one. */
  jump(stops: number[], direction: 1 | -1): void;
  moves: Record<"first" | "previous" | "play" | "next" | "last", () => void>;
}

export function useStepper(course: Course, first: number): Stepper {
  const { last, span } = course;
  const within = (at: number) => Math.max(0, Math.min(last, at));
  const [now, set] = useState({ at: within(first), playing: false, reveals: first > 0 });
  const move = (to: (at: number) => number, reveals = true) =>
    set(({ at }) => ({ at: within(to(at)), playing: false, reveals }));

  useLayoutEffect(() => {
    if (now.reveals) course.inView().reverse().forEach(reveal);
    if (!now.playing) return;
    const next = { at: now.at + 1, playing: now.at + 1 < last, reveals: true };
    const timer = setTimeout(() => set(next), PLAY_MS * course.pause(now.at));
    return () => clearTimeout(timer);
  }, [now]);

  return {
    ...course,
    ...now,
    go: (at, reveals) => move(() => at, reveals),
    jump: (stops, direction) =>
      move((at) => (direction > 0 ? stops.find((stop) => stop > at) : stops.findLast((stop) => stop < at)) ?? at),
    moves: {
      first: () => move((at) => span(within(at - 1))[0]),
      previous: () => move((at) => at - 1),
      play: () => set(({ at, playing }) => ({ at: at === last ? 0 : at, playing: !playing, reveals: true })),
      next: () => move((at) => at + 1),
      last: () => move((at) => span(within(at + 1))[1]),
    },
  };
}

/** Scrolls as little as puts an element between the caption and the controls. `scrollIntoView` would move a notebook too. */
function reveal(element: Element | null): void {
  if (!element) return;
  const covered = (selector: string) =>
    [...document.querySelectorAll(selector)]
      .find((bar) => getComputedStyle(bar).position === "sticky")
      ?.getBoundingClientRect().height ?? 0;
  const { top, bottom } = element.getBoundingClientRect();
  const beyond = Math.ceil(bottom - innerHeight + covered("#controls, footer"));
  scrollBy(0, Math.min(Math.floor(top - covered("#caption")), Math.max(0, beyond)));
}

export type Keys = Record<string, () => void>;

export function useKeys(keys: Keys): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    const press = (event: KeyboardEvent) => {
      const action = keys[event.key.length === 1 ? event.key.toUpperCase() : event.key];
      const opensControl = event.key === " " && document.activeElement?.matches("button, select, summary");
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (!action || opensControl || modified || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!(event.repeat && event.key === " ")) action();
    };
    // After a click no button has the focus, so that Space plays or stops and does nothing else.
    const click = (event: MouseEvent) => {
      if (!(event.target as Element).closest("button")) return;
      event.preventDefault();
      (document.activeElement as HTMLElement | null)?.blur();
    };
    document.addEventListener("keydown", press, stop);
    document.addEventListener("mousedown", click, stop);
    return () => stop.abort();
  });
}

/** The step of an address that begins with a number. */
export const numberedStep = (): number => Number.parseInt(location.hash.slice(1), 10) || 0;

/** Keeps the step and the settings in the address, and calls `follow` when the user changes that. */
export function useAddress(step: string, settings: (string | false)[], follow: (() => void) | undefined): void {
  const rest = settings.filter(Boolean).map((setting) => `&${setting}`);
  // A page in a notebook's frame has no address of its own.
  const write = () => void (follow && window === top && history.replaceState(null, "", `#${step}${rest.join("")}`));
  useLayoutEffect(write, [rest.join("")]);
  useLayoutEffect(() => {
    const [timer, stop] = [setTimeout(write, ADDRESS_MS), new AbortController()];
    if (follow) addEventListener("hashchange", follow, stop);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [step, rest.join("")]);
}

/** Puts back each seat's place that the data leaves out, because it is as in the step before. */
export function restored<Place, Step>(steps: (Step & { places: (Place | null)[] })[]) {
  let before: Place[] = [];
  return steps.map((step) => {
    before = step.places.map((place, seat) => (place ?? before[seat]) as Place);
    return { ...(step as Omit<Step, "places">), places: before };
  });
}
