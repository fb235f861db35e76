import type { Remark } from "../../../package/generated.js";

/** The players and the tile of a move, in words. */
interface Move {
  who: string;
  whom: string;
  what: string;
}

/** A remark on a log: its English text, its rounds in words, and any options or server's message that it quotes. */
export type WordedRemark = Pick<Remark, "kind" | "text"> & Record<"rounds" | "quoted", string>;

const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const replay = {
  list,
  replay: "Replay",
  step: "Step",
  moves: { first: "The start", previous: "Back", play: "Play", next: "Next", last: "The end" },
  keys: {
    step: "step",
    play: "play",
    claims: "claims",
    turns: "turns",
    seat: "seat",
    hide: "hide",
    disagreements: "disagreements",
    mistakes: "mistakes only",
    summary: "summary",
  },
  hiddenTile: "hidden tile",
  someTile: "a tile",
  discards: "Discards",

  contest: {
    story: ({ who, whom, what }: Move) => ({
      deal: "The hands are dealt",
      draw: `${who} draws ${what}`,
      discard: `${who} discards ${what}`,
      DOUBLE: `${who} takes another turn`,
      REVERSE: `${who} reverses the direction`,
      PASS: `${who} makes ${whom} lose a turn`,
      pong: `${who} pongs ${whom}’s ${what}`,
      chow: `${who} chows ${whom}’s ${what}`,
      ron: `${who} wins on ${whom}’s discard`,
      self_drawn: `${who} wins, self-drawn`,
      exhausted: "Nobody wins: the wall ran out",
    }),
    idle: ({ who, what }: Move, why: string) => `${who}’s ${what} has no effect: ${why}`,
    whyIdle: ({ whom }: Move) => ({
      wall_empty: "the wall is empty",
      passed_already: `${whom} is already to lose a turn`,
      extra_turn_lost: "a PASS takes the extra turn",
    }),
    skipped: (seats: string[]) => `${list(seats)} ${seats.length > 1 ? "are" : "is"} skipped. `,
    inWall: "in the wall",
    dealtIn: "dealt in",
    losesTurn: "loses a turn",
    distances: ["win", "ready", "distance"],
    best: "the best discard",
    useful: "Useful",
    usefulMeans: "The tiles that would shorten the distance, and their copies that this player cannot see",
    chart: "Distance to a win",
    claim: "claim",
  },

  story: ({ who, whom, what }: Move, round: string) => ({
    deal: `${round}: ${who} deals`,
    draw: `${who} draws ${what}`,
    discard: `${who} discards ${what}`,
    tsumogiri: `${who} discards ${what}, just drawn`,
    riichi: `${who} declares riichi`,
    chi: `${who} calls chi on ${whom}’s ${what}`,
    pon: `${who} calls pon on ${whom}’s ${what}`,
    open_kan: `${who} calls kan on ${whom}’s ${what}`,
    added_kan: `${who} adds ${what} to make a kan`,
    closed_kan: `${who} declares a closed kan of ${what}`,
    kita: `${who} extracts a north`,
    dora: `A new dora indicator: ${what}`,
    end: `The game is over: ${who} is first`,
  }),
  askMoment: "Ask about this moment",
  pasteMoment: "Copy this, and paste it as the analyser’s hand",
  aboutLog: "About this log",
  remark: ({ text }: WordedRemark) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,
  breaksOff: ". The log breaks off here",
  calls: {
    riichi: "riichi",
    chi: "chi",
    pon: "pon",
    open_kan: "open kan",
    added_kan: "added kan",
    closed_kan: "closed kan",
    kita: "kita",
    tsumo: "tsumo",
    ron: "ron",
    nine_terminals: "nine terminals",
    pass: "pass",
  },
  roundName: (wind: string, number: number, honba: number) => `${wind} ${number}${honba ? `, ${honba} honba` : ""}`,
  winsByTsumo: (who: string) => `${who} wins by tsumo`,
  winsByRon: (who: string, whom: string) => `${who} wins by ron from ${whom}`,
  isLiable: (who: string) => `${who} fed the last set, and is liable`,
  draws: {
    exhaustive_draw: "The wall ran out",
    nagashimangan: "Nagashi mangan",
    kyushu_kyuhai: "Drawn: nine terminals",
    sufuurenta: "Drawn: four winds",
    suucha_riichi: "Drawn: four riichi",
    suukansansen: "Drawn: four kans",
    sanchaho: "Drawn: triple ron",
  },
  tileMarks: { held: "from the hand", drawn: "just drawn", taken: "called", dora: "dora" },
  furitens: { discarded: "furiten", temporary: "temporary furiten", riichi: "riichi furiten" },
  left: (tiles: number) => `${tiles} left`,
  honbaCount: (count: number) => `${count} honba`,
  stickCount: (count: number) => `${count} stick${count === 1 ? "" : "s"}`,
  toDiscard: "to discard",
  scores: "Scores",
  finalScores: "Final scores",
  places: ["1st", "2nd", "3rd", "4th"],
  whichRound: "Round",
  watchFrom: "Watch from this seat",
  hideHands: "Hide hands",
  details: "Details",

  reviewOf: (who: string) => `Review of ${who}`,
  agreement: (agreed: number, all: number, share: string) =>
    `${agreed} of ${all} decisions agree with the adviser (${share}).`,
  differences: (close: number, mistakes: number) => `Close calls: ${close}. Mistakes: ${mistakes}.`,
  adviser:
    "The adviser sees only what this seat could. Its figures are estimates, and a strong player will sometimes know better. A close call is no mistake.",
  toTable: "Go to the table",
  verdicts: { agrees: "Agrees", close: "Close call", mistake: "Mistake" },
  rating: "Rating",
  repeated: (turns: number) => `${turns} turns in a row`,
  practice: {
    name: "Practice",
    begin: (count: number) => `Practise ${count} mistake${count === 1 ? "" : "s"}`,
    ask: "What do you play?",
    askOffered: (whom: string, what: string) => `${whom} offers ${what}. What do you do?`,
    verdicts: { agrees: "Right", close: "Close enough", mistake: "Not that one" },
    yours: "yours",
    inGame: "In the game",
    next: "Next",
    finish: "Finish",
    score: (right: number, tried: number) => `${right} of ${tried} right`,
  },
  leaks: {
    title: "Leaks",
    games: (count: number) => `${count} game${count === 1 ? "" : "s"}`,
    absent: (count: number) => `${count} more without this player`,
    aGame: (points: string) => `${points} a game`,
    interval: (low: string, high: string) => `95%: ${low} to ${high}`,
    counts: (mistakes: number, decisions: number) => `Mistakes: ${mistakes} in ${decisions} decisions`,
    trend: "From the first game to the last",
    none: "No mistakes were found.",
    units: "A cost is in points of the final result, with uma.",
  },
  pointCount: (points: string) => `${points} points`,
  choice: "Choice",
  advised: "advised",
  played: "played",
  columns: {
    shanten: ["Shanten", "The steps from ready after it; 0 is ready"],
    useful: ["Useful", "The unseen copies of its useful tiles"],
    win: ["Win", "The chance of winning this round"],
    worth: ["Worth", "The mean points of a win"],
    risk: ["Risk", "The chance that it deals in"],
    value: ["Value", "All things weighed, in points beside the best choice"],
  },
  whatColumns: "What the columns mean",
  allUseful: "Show each choice’s useful tiles",
  earlier: "The previous disagreement",
  later: "The next disagreement",
  tally(mistakes: boolean, place: number, count: number): string {
    const name = mistakes ? "Mistake" : "Disagreement";
    return place ? `${name} ${place} of ${count}` : `${count} ${name.toLowerCase()}${count === 1 ? "" : "s"}`;
  },
};

export type ReplayWords = typeof replay;
