/** The state that the two jobs on a hand share: the position, its past, and what a tap on a tile means. */

import { useState } from "preact/hooks";
import type { Refusal } from "../package/engine.js";
import { engine, readHand } from "./engine.js";
import { FULL, type Job, type Pile, type Position, type Preset, sizeOf, withHand, withRedFives } from "./position.js";

export const HAND_TARGETS = ["tile", "chow", "pong", "kong", "concealed_kong"] as const;
export type HandTarget = (typeof HAND_TARGETS)[number];
export const PLAYER_TARGETS = ["own", "right", "across", "left"] as const;
/** Where a tapped key's tile goes. A `draw` also moves the turn on, and a player's is its river or its melds. */
export type Target = HandTarget | "draw" | Pile | (typeof PLAYER_TARGETS)[number];

const MOST_UNDONE = 200;

interface State {
  position: Position;
  /** Each with its target, so that an undo brings back the answer or the keypad that went with it. */
  past: Pick<State, "position" | "target">[];
  /** Null while the keypad is put away. Then a tap on a full hand plays, and does not take a tile back. */
  target: Target | null;
  /** The text being typed, the reason if it cannot be read, and the position as the typing began. */
  draft: { text: string; error: Refusal | undefined; before: Position } | null;
}

export interface Desk extends State {
  change(changes: Partial<Position>, target?: Target | null): void;
  aim(target: Target | null): void;
  type(text: string): void;
  stopTyping(): void;
  undo(): void;
}

/** A short hand has its discards too, but no score. */
export function targetFor(position: Position, job: Job): Target | null {
  const size = sizeOf(position);
  return size >= FULL - 1 || (job === "discard" ? size % 3 !== 0 : size === 0 && position.han !== null) ? null : "tile";
}

const redFives: Partial<Record<Preset, boolean>> = {};
export function hasRedFives({ rules }: Position): boolean {
  redFives[rules] ??= JSON.parse(engine.tell("rules", JSON.stringify(rules))).red_fives;
  return redFives[rules] === true;
}
const settled = (position: Position): Position => (hasRedFives(position) ? withRedFives(position) : position);

export function useDesk(first: Position, job: Job): Desk {
  const [state, set] = useState<State>(() => ({
    position: settled(first),
    past: [],
    target: targetFor(first, job),
    draft: null,
  }));
  const pushed = ({ past, position, target }: State) => [...past.slice(1 - MOST_UNDONE), { position, target }];
  return {
    ...state,
    change: (changes, target) =>
      set((now) => ({
        position: settled({ ...now.position, ...changes }),
        past: pushed(now),
        target: target === undefined ? now.target : target,
        draft: null,
      })),
    aim: (target) => set((now) => ({ ...now, target })),
    type(text) {
      const { value, error } = readHand(text);
      // All that is typed in one go is one step to undo.
      set((now) => {
        const before = now.draft?.before ?? now.position;
        return {
          position: value ? settled(withHand(before, value)) : now.position,
          past: now.draft ? now.past : pushed(now),
          target: null,
          draft: { text, error, before },
        };
      });
    },
    stopTyping: () => set((now) => (now.draft?.error ? now : { ...now, draft: null })),
    undo: () => set((now) => ({ ...now, ...now.past.at(-1), past: now.past.slice(0, -1), draft: null })),
  };
}

/** Whether there is a hand to ask about. A short one counts once the keypad is put away, as on the command line. */
export function isEntered({ position, target, draft }: Desk): boolean {
  const size = sizeOf(position);
  const adding = HAND_TARGETS.some((name) => name === target);
  return !draft?.error && (size >= FULL - 1 || (size % 3 !== 0 && !adding));
}
