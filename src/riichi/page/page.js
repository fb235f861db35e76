
// The pickers and the keys.

// What else draws a step: a review does.
const drawers = [];

const stepper = new Stepper({
  last,
  draw(at) {
    const step = steps[at];
    $("panel").scrollTop = 0;
    drawChart(at);
    drawTable(step);
    drawPanel(at);
    fill($("moved"), movedTile(step), () => tile(movedTile(step)));
    $("story").replaceChildren(...present(story(step)));
    $("round").selectedIndex = step.round.index;
    $("viewer").selectedIndex = watch.seat;
    $("hide").setAttribute("aria-pressed", watch.hides);
    drawers.forEach((draw) => draw(at));
    return $("story").textContent;
  },
  focus() {
    // A decision's verdict and the choices that it compares, or else a result.
    const verdict = [...$("decision").querySelectorAll(".lead, tbody:has(.tag)")];
    const cards = verdict.length ? verdict : [...$("results").children].slice(0, 1);
    // Where the table is beside the panel, it is always in view.
    if (getComputedStyle($("table")).position === "fixed") return cards;
    return [verdict.length > 0 && sides[watch.seat].querySelector(".hand"), cards, $("table")];
  },
  span: (at) => [steps[at].round.first, steps[at].round.last],
  pause: (at) => ({ result: 6, riichi: 2, deal: 2 })[steps[at].kind] ?? 1,
  charted: chartedStep,
});

function watchFrom(seat) {
  watch.seat = seat;
  stepper.redraw();
}

function toggleHiding() {
  watch.hides = !watch.hides;
  stepper.redraw();
}

const isOwnTurn = ({ kind, seat }) => kind === "result" || (seat === watch.seat && ["draw", "chi", "pon"].includes(kind));
const ownTurns = () => [0, ...steps.flatMap((step, at) => (isOwnTurn(step) ? [at] : [])), last];
stepper.addKeys("turns", { ArrowUp: () => stepper.jump(ownTurns(), -1), ArrowDown: () => stepper.jump(ownTurns(), 1) });
stepper.addKeys("seat", { S: () => watchFrom((watch.seat + 1) % 4) });
stepper.addKeys("hide", { H: toggleHiding });

const outcome = ({ reason, winner, points: won }) => reason ?? `${playerName(winner)} ${points(won)}`;
for (const round of rounds) {
  $("round").append(html("option", "", [roundName(round), ...round.results.map(outcome)].join(" · ")));
}
$("viewer").append(...SEATS.map((seat) => html("option", "", playerName(seat))));
$("round").addEventListener("change", () => stepper.go(rounds[$("round").selectedIndex].first));
$("viewer").addEventListener("change", () => watchFrom($("viewer").selectedIndex));
$("hide").addEventListener("click", toggleHiding);
sides.forEach((side, seat) => side.querySelector(".plate").addEventListener("click", () => watchFrom(seat)));
for (const [id, label, key] of [["first", "The start of the round", "Home"], ["last", "The end of the round", "End"]]) {
  $(id).setAttribute("aria-label", label);
  $(id).title = `${label} (${key})`;
}
// By then a review's script has run too.
addEventListener("DOMContentLoaded", () => stepper.start());
