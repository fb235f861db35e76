
// The game, and the words for it.

const { players, rounds, steps } = DATA;
const last = steps.length - 1;
restore(steps);
rounds.forEach((round, at) => {
  round.index = at;
  round.last = (rounds[at + 1]?.first ?? steps.length) - 1;
  for (let step = round.first; step <= round.last; step++) steps[step].round = round;
});

const SEATS = [0, 1, 2, 3];
// Whose side is nearest, and whether the other hands are face down.
const watch = { seat: DATA.seat, hides: false };
const isOpen = (step, seat) => !watch.hides || seat === watch.seat || step.places[seat].shown;

const points = (number) => number.toLocaleString("en").replace("-", "−");
const signed = (number) => (number > 0 ? `+${points(number)}` : points(number));
const playerName = (seat) => players[seat] || `Seat ${seat}`;
const player = (seat) => html("bdi", `name seat${seat}`, playerName(seat));
const roundName = ({ name, honba }) => (honba ? `${name}, ${honba} honba` : name);

// The tile that a step moves, as the watcher sees it.
const movedTile = (step) => (step.kind === "draw" && !isOpen(step, step.seat) ? null : (step.tile ?? null));

function resultHeading({ winner, from, reason }) {
  if (reason) return [reason];
  return from === winner ? [player(winner), " wins by tsumo"] : [player(winner), " wins by ron from ", player(from)];
}

function story(step) {
  const [who, what] = [player(step.seat), movedTile(step) === null ? "a tile" : tileName(step.tile)];
  const calls = (call) => [who, ` calls ${call} on `, player(step.other), `’s ${what}`];
  const result = step.round.results.find((result) => steps[result.step] === step);
  const sentence = {
    deal: () => [`${roundName(step.round)}: `, who, " deals"],
    draw: () => [who, ` draws ${what}`],
    discard: () => [who, ` discards ${what}`, step.places[step.seat].river.at(-1).drawn && ", just drawn"],
    riichi: () => [who, " declares riichi"],
    chi: () => calls("chi"),
    pon: () => calls("pon"),
    open_kong: () => calls("a kong"),
    added_kong: () => [who, ` adds ${what} to make a kong`],
    closed_kong: () => [who, ` declares a closed kong of ${what}`],
    dora: () => [`A new dora indicator: ${what}`],
    result: () => [resultHeading(result), result.points > 0 && `: ${points(result.points)}`],
    end: () => ["The game is over: ", who, " is first"],
  }[step.kind]();
  return [sentence, step === steps[last] && DATA.breaksOff && ". The log breaks off here"];
}
