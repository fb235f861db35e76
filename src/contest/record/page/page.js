
const SEATS = ["A", "B", "C", "D"];
const [DOUBLE, REVERSE, PASS] = [34, 35, 36];

const { players, steps } = DATA;
const last = steps.length - 1;
restore(steps);

const isClaim = (step) => step.kind === "pong" || step.kind === "chow";
const colour = (seat) => (seat === null ? "" : `seat${seat}`);

function story({ kind, seat, tile, other, idle, skipped }) {
  const [who, whom, what] = [SEATS[seat], SEATS[other], TILE_NAMES[tile]];
  const why = {
    wallEmpty: "the wall is empty",
    passedAlready: `${whom} is already to lose a turn`,
    extraTurnLost: "a PASS takes the extra turn",
  }[idle];
  if (why) return `${who}’s ${what} has no effect: ${why}`;
  const special = {
    [DOUBLE]: `${who} takes another turn`,
    [REVERSE]: `${who} reverses the direction`,
    [PASS]: `${who} makes ${whom} lose a turn`,
  };
  const skips = skipped.length ? `${listed(skipped.map((seat) => SEATS[seat]))} ${skipped.length > 1 ? "are" : "is"} skipped. ` : "";
  return {
    deal: "The hands are dealt",
    draw: `${skips}${who} draws ${what}`,
    discard: special[tile] ?? `${who} discards ${what}`,
    pong: `${who} pongs ${whom}’s ${what}`,
    chow: `${who} chows ${whom}’s ${what}`,
    ron: `${who} wins on ${whom}’s discard`,
    self_drawn: `${who} wins, self-drawn`,
    exhausted: "Nobody wins: the wall ran out",
  }[kind];
}

// The table

const mostDiscards = Math.max(...steps[last].places.map((place) => place.discards.length));
const panels = SEATS.map((letter, seat) => {
  const panel = $("seat").content.firstElementChild.cloneNode(true);
  panel.classList.add(colour(seat));
  panel.querySelector(".letter").textContent = letter;
  panel.querySelector(".name").textContent = panel.querySelector(".name").title = players[seat] || `Seat ${letter}`;
  // Blanks make every seat's discards as long as the longest, so that seats side by side line up.
  const { discards } = steps[last].places[seat];
  const blanks = Array.from({ length: mostDiscards - discards.length }, () => html("span", "tile blank"));
  panel.querySelector(".discards").append(...discards.map((kind) => tile(kind)), ...blanks);
  $("table").append(panel);
  return panel;
});

function concealed({ tiles, newest, best }) {
  const all = present([tiles, newest]);
  return all.map((kind, at) => {
    const isBest = at === all.lastIndexOf(best);
    return tile(kind, `${at === tiles.length ? "newest lit" : ""} ${isBest ? "best" : ""}`, [isBest && "the best discard"]);
  });
}

function drawSeat(step, seat) {
  const part = (name) => panels[seat].querySelector(`.${name}`);
  const place = step.places[seat];
  const { tiles, newest, best, melds, discards, taken, distance, useful } = place;
  const did = (kind) => step.seat === seat && step.kind === kind;
  panels[seat].classList.toggle("active", step.seat === seat);
  panels[seat].dataset.distance = distance;

  const dealtIn = step.kind === "ron" && step.other === seat;
  part("note").textContent = dealtIn ? "dealt in" : step.passed[seat] && step.left > 0 && step !== steps[last] ? "loses a turn" : "";
  part("distance").replaceChildren(["win", "ready"][distance] ?? "distance", html("b", "", distance));

  const freshMeld = did("pong") || did("chow") ? melds.length - 1 : null;
  fill(part("hand"), [tiles, newest, best, melds, freshMeld], () => [
    html("div", "concealed", concealed(place)),
    melds.map((meld, at) => html("div", at === freshMeld ? "meld lit" : "meld", meld.map((kind) => tile(kind)))),
  ]);

  const unseen = step.unseen[seat];
  part("unseen").textContent = useful.length ? unseen.reduce((sum, copies) => sum + copies) : "";
  fillUseful(part("useful"), useful, unseen);

  // The discards to come are there but hidden, so that nothing moves from step to step.
  [...part("discards").children].forEach(({ classList }, at) => {
    classList.toggle("later", at >= discards.length);
    classList.toggle("taken", taken.includes(at));
    classList.toggle("lit", did("discard") && at === discards.length - 1);
  });
}

function drawCaption(step) {
  $("caption").className = colour(step.seat);
  $("left").textContent = step.left;
  $("wall").style.strokeDasharray = `${step.left} 96`;
  $("direction").classList.toggle("backward", !step.forward);
  $("direction").setAttribute("aria-label", step.forward ? "Play goes A, B, C, D" : "Play goes D, C, B, A");
  fill($("moved"), step.tile, () => tile(step.tile));
  $("story").textContent = story(step);
  $("line").textContent = step.line;
}

// The chart. It shares its horizontal scale with the slider under it.

const furthest = Math.max(...steps.flatMap((step) => step.places.map((place) => place.distance)));
// Half of the slider's thumb, which its ends stop short by.
const INSET = 9;

function drawChart(current) {
  const { width, height } = $("chart").getBoundingClientRect();
  const x = (at) => INSET + ((width - 2 * INSET) * at) / last;
  const band = height / (furthest + 1);
  const level = (distance) => (furthest - distance + 0.5) * band;
  // Each seat keeps to its own lane of a band, so that equal distances do not hide each other.
  const lane = Math.min(2.4, band / 6);
  const y = (at, seat) => level(steps[at].places[seat].distance) + (seat - 1.5) * lane;

  const grid = Array.from({ length: furthest + 1 }, (_, distance) => [
    distance % 2 === 0 &&
      svg("rect", { class: "band", x: INSET, y: level(distance + 0.5), width: Math.max(0, x(last) - INSET), height: band }),
    (distance % 2 === 0 || band >= 11) && svg("text", { x: 0, y: level(distance) }, distance),
  ]);
  const lines = (upTo, className) =>
    SEATS.map((_, seat) => {
      const points = steps.slice(0, upTo + 1).map((_, at) => `${x(at)},${y(at, seat)}`);
      return svg("polyline", { class: `seat${seat} ${className}`, points: points.join(" ") });
    });
  const claims = steps.slice(0, current + 1).flatMap((step, at) =>
    isClaim(step) ? [svg("circle", { class: `seat${step.seat} claim`, cx: x(at), cy: y(at, step.seat), r: 3 })] : [],
  );
  $("chart").replaceChildren(
    ...present(grid),
    ...lines(last, "future"),
    svg("path", { class: "cursor", d: `M${x(current)} 0V${height + 8}` }),
    ...lines(current, "past"),
    ...claims,
    ...SEATS.map((_, seat) => svg("circle", { class: `seat${seat}`, cx: x(current), cy: y(current, seat), r: 3 })),
  );
}

// Stepping

const stepper = new Stepper({
  last,
  draw(at) {
    drawChart(at);
    SEATS.forEach((_, seat) => drawSeat(steps[at], seat));
    drawCaption(steps[at]);
    return story(steps[at]);
  },
  focus: (at) => [panels[steps[at].seat]],
  charted: (x) => Math.round(((x - INSET) / ($("chart").getBoundingClientRect().width - 2 * INSET)) * last),
});

const claims = [0, ...steps.flatMap((step, at) => (isClaim(step) ? [at] : [])), last];
stepper.addKeys("claims", { ArrowUp: () => stepper.jump(claims, -1), ArrowDown: () => stepper.jump(claims, 1) });

const result = html("button", colour(steps[last].seat), story(steps[last]));
Object.assign(result, { id: "result", type: "button", title: "Go to the end", onclick: () => stepper.go(last) });
document.querySelector("header").append(result);
$("chart").setAttribute("aria-label", "The four players’ distances over the game");
$("legend").append(
  html("h3", "", "Distance to a win"),
  ...SEATS.map((letter, seat) => html("span", colour(seat), letter)),
  html("span", "claim", "claim"),
);
stepper.start();
