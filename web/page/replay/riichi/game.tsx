/** A riichi game as the components read it, and the sentences about it. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { RiichiPage, RiichiPlace, RiichiRound, RiichiStep, RoundEnd } from "../../../package/generated.js";
import { tileName } from "../../Tile.js";
import { points, useWords, type Words } from "../../words/index.js";
import { restored } from "../stepping.js";

/** The seats in turn order, from this one on. */
export const seatsOf = ({ players }: Pick<RiichiPage, "players">, first = 0): number[] =>
  players.map((_, turns) => (first + turns) % players.length);

export type Round = RiichiRound & { index: number; last: number };
export type Step = Omit<RiichiStep, "places"> & { places: RiichiPlace[]; round: Round; at: number };
export type Game = Omit<RiichiPage, "rounds" | "steps"> & { rounds: Round[]; steps: Step[] };

export function readGame(page: RiichiPage): Game {
  const lastOf = (index: number) => (page.rounds[index + 1]?.first ?? page.steps.length) - 1;
  const rounds = page.rounds.map((round, index) => ({ ...round, index, last: lastOf(index) }));
  const roundAt = rounds.flatMap((round) => Array<Round>(round.last - round.first + 1).fill(round));
  const steps = restored<RiichiPlace, RiichiStep>(page.steps);
  return { ...page, rounds, steps: steps.map((step, at) => ({ ...step, round: roundAt[at] as Round, at })) };
}

/** One step, as it is watched. */
export interface Scene {
  game: Game;
  step: Step;
  /** The seat whose side is nearest. */
  viewer: number;
  /** Whether the other hands are face down. */
  hides: boolean;
}

export const SceneContext = createContext({} as Scene);
export const useScene = (): Scene => useContext(SceneContext);

export const placeOf = (step: Step, seat: number) => step.places[seat] as RiichiPlace;
export const isOpen = ({ step, viewer, hides }: Scene, seat: number): boolean =>
  placeOf(step, seat).hidden == null && (!hides || seat === viewer || Boolean(placeOf(step, seat).shown));

/** The tile that a step moves, as the watcher sees it. */
export const movedTile = (scene: Scene): string | null =>
  scene.step.kind === "draw" && !isOpen(scene, scene.step.seat ?? 0) ? null : (scene.step.tile ?? null);

export function playerName(words: Words, { players }: Game, seat: number): string {
  const name = players[seat];
  if (!name) return words.player(seat);
  return players.indexOf(name) === players.lastIndexOf(name) ? name : `${name} (${words.player(seat)})`;
}

/** Sentences name a player by this mark, so that no name is ever read as anything but text. */
export const mark = (seat: number | null | undefined): string => `{${seat}}`;

export const spoken = (words: Words, game: Game, sentence: string): string =>
  sentence.replace(/\{(\d)\}/g, (_, seat) => playerName(words, game, Number(seat)));

/** A sentence with its players' names in their colours. */
export function Named({ children }: { children: string }) {
  const [words, { game }] = [useWords(), useScene()];
  const name = (seat: string) => <bdi class={`name seat${seat}`}>{playerName(words, game, Number(seat))}</bdi>;
  return <>{children.split(/\{(\d)\}/).map((part, at) => (at % 2 ? name(part) : part))}</>;
}

export const roundName = (words: Words, { wind, dealer, honba }: Pick<Round, "wind" | "dealer" | "honba">): string =>
  words.roundName(words.winds[wind], dealer + 1, honba);

export function resultHeading(words: Words, { win, draw }: RoundEnd): string {
  if (win)
    return win.from === win.winner
      ? words.winsByTsumo(mark(win.winner))
      : words.winsByRon(mark(win.winner), mark(win.from));
  const reason = words.draws[draw?.reason ?? "exhaustive_draw"];
  return draw?.nagashi.length ? `${reason}: ${words.list(draw.nagashi.map(mark))}` : reason;
}

export const resultLine = (words: Words, result: RoundEnd): string =>
  resultHeading(words, result) + (result.win ? `: ${points(worthOf(result))}` : "");

/** A hidden hand's own worth is not known, so its honba and sticks are in it. */
export const worthOf = ({ win, changes }: RoundEnd): number =>
  win?.score?.payments[0] ?? changes[win?.winner ?? 0] ?? 0;

export function story(words: Words, scene: Scene): string {
  const { step } = scene;
  const tile = movedTile(scene);
  const move = { who: mark(step.seat), whom: mark(step.other), what: tile ? tileName(words, tile) : words.someTile };
  const result = step.round.results.find((result) => result.step === step.at);
  const isDrawn = step.kind === "discard" && placeOf(step, step.seat ?? 0).river.at(-1)?.drawn;
  const sentence =
    step.kind === "result"
      ? result && resultLine(words, result)
      : words.story(move, roundName(words, step.round))[isDrawn ? "tsumogiri" : step.kind];
  return (
    sentence +
    (step.at === step.round.last && step.kind !== "end" && step.round.results.length === 0 ? words.breaksOff : "")
  );
}
