"use strict";

const SEATS = ["A", "B", "C", "D"];
const NAMES = [
  ...["characters", "circles", "bamboo"].flatMap((suit) => [..."123456789"].map((rank) => `${rank} of ${suit}`)),
  ...["east", "south", "west", "north"].map((wind) => `${wind} wind`),
  ...["white", "green", "red"].map((dragon) => `${dragon} dragon`),
  "DOUBLE", "REVERSE", "PASS",
];
const [DOUBLE, REVERSE, PASS] = [34, 35, 36];
const PLAY_MS = 650;
const ADDRESS_MS = 300;

const $ = (id) => document.getElementById(id);
const { players, steps } = JSON.parse($("game").textContent);
const last = steps.length - 1;
// The data leaves out a place that is as it was in the step before.
steps.forEach((step, at) => {
  step.places = step.places.map((place, seat) => place ?? steps[at - 1].places[seat]);
});

let current = 0;
let playTimer = null;
let addressTimer = null;

function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function tile(kind, marks = "") {
  const face = svg("svg", { viewBox: "0 0 60 80" }, svg("use", { href: `#t${kind}` }));
  const element = html("span", `tile ${marks}`, face);
  element.title = NAMES[kind];
  element.setAttribute("role", "img");
  return element;
}

// Tiles are dear to lay out, so a row is made afresh only when what it shows has changed.
function fill(row, facts, children) {
  const key = JSON.stringify(facts);
  if (row.dataset.key !== key) row.replaceChildren(...children());
  row.dataset.key = key;
}

const isClaim = (step) => step.kind === "pong" || step.kind === "chow";

function story({ kind, seat, tile, other }) {
  const [who, whom, what] = [SEATS[seat], SEATS[other], NAMES[tile]];
  const special = {
    [DOUBLE]: `${who} takes another turn`,
    [REVERSE]: `${who} reverses the direction`,
    [PASS]: `${who} makes ${whom} lose a turn`,
  };
  return {
    deal: "The hands are dealt",
    draw: `${who} draws ${what}`,
    discard: special[tile] ?? `${who} discards ${what}`,
    pong: `${who} pongs ${whom}’s ${what}`,
    chow: `${who} chows ${whom}’s ${what}`,
    ron: `${who} wins on ${whom}’s discard`,
    selfDrawn: `${who} wins, self-drawn`,
    exhausted: "Nobody wins: the wall ran out",
  }[kind];
}

// The table

const mostDiscards = Math.max(...steps[last].places.map((place) => place.discards.length));
const panels = SEATS.map((letter, seat) => {
  const panel = $("seat").content.firstElementChild.cloneNode(true);
  panel.classList.add(letter);
  panel.querySelector(".letter").textContent = letter;
  panel.querySelector(".name").textContent = players[seat] || `Seat ${letter}`;
  // Blanks make every seat's discards as long as the longest, so that seats side by side line up.
  const { discards } = steps[last].places[seat];
  const blanks = Array.from({ length: mostDiscards - discards.length }, () => html("span", "tile blank"));
  panel.querySelector(".discards").append(...discards.map((kind) => tile(kind)), ...blanks);
  $("table").append(panel);
  return panel;
});

function drawSeat(step, seat) {
  const part = (name) => panels[seat].querySelector(`.${name}`);
  const { tiles, newest, melds, discards, taken, distance, useful } = step.places[seat];
  const did = (kind) => step.seat === seat && step.kind === kind;
  panels[seat].classList.toggle("active", step.seat === seat);
  panels[seat].dataset.distance = distance;

  const dealtIn = step.kind === "ron" && step.other === seat;
  part("note").textContent = dealtIn ? "dealt in" : step.passed[seat] && step !== steps[last] ? "loses a turn" : "";
  part("distance").replaceChildren(["win", "ready"][distance] ?? "distance", html("b", "", distance));

  const freshMeld = did("pong") || did("chow") ? melds.length - 1 : null;
  fill(part("hand"), [tiles, newest, melds, freshMeld], () => [
    html("div", "concealed", ...tiles.map((kind) => tile(kind)), newest === null ? "" : tile(newest, "newest lit")),
    ...melds.map((meld, at) => html("div", at === freshMeld ? "meld lit" : "meld", ...meld.map((kind) => tile(kind)))),
  ]);

  const unseen = step.unseen[seat];
  part("unseen").textContent = useful.length ? unseen.reduce((sum, copies) => sum + copies) : "";
  fill(part("useful"), useful, () => useful.map((kind) => html("span", "", tile(kind), html("small", ""))));
  unseen.forEach((copies, at) => {
    part("useful").children[at].className = copies ? "" : "gone";
    part("useful").children[at].lastChild.textContent = copies;
  });

  // The discards to come are there but hidden, so that nothing moves from step to step.
  [...part("discards").children].forEach(({ classList }, at) => {
    classList.toggle("later", at >= discards.length);
    classList.toggle("taken", taken.includes(at));
    classList.toggle("lit", did("discard") && at === discards.length - 1);
  });
}

function drawHub(step) {
  $("hub").className = SEATS[step.seat] ?? "";
  $("left").textContent = step.left;
  $("wall").style.strokeDasharray = `${step.left} 96`;
  $("direction").classList.toggle("backward", !step.forward);
  $("direction").setAttribute("aria-label", step.forward ? "Play goes A, B, C, D" : "Play goes D, C, B, A");
  $("moved").replaceChildren(step.tile === null ? html("span", "tile back") : tile(step.tile));
  $("story").textContent = story(step);
  $("line").textContent = step.line;
}

// The chart. It shares its horizontal scale with the slider under it.

const furthest = Math.max(...steps.flatMap((step) => step.places.map((place) => place.distance)));
// Half of the slider's thumb, which its ends stop short by.
const INSET = 9;

function drawChart() {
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
    SEATS.map((letter, seat) => {
      const points = steps.slice(0, upTo + 1).map((_, at) => `${x(at)},${y(at, seat)}`);
      return svg("polyline", { class: `${letter} ${className}`, points: points.join(" ") });
    });
  const claims = steps.slice(0, current + 1).flatMap((step, at) =>
    isClaim(step) ? [svg("circle", { class: `${SEATS[step.seat]} claim`, cx: x(at), cy: y(at, step.seat), r: 3 })] : [],
  );
  $("chart").replaceChildren(
    ...grid.flat().filter(Boolean),
    ...lines(last, "future"),
    svg("path", { class: "cursor", d: `M${x(current)} 0V${height + 8}` }),
    ...lines(current, "past"),
    ...claims,
    ...SEATS.map((letter, seat) => svg("circle", { class: letter, cx: x(current), cy: y(current, seat), r: 3 })),
  );
}

// Stepping

function show(at) {
  current = Math.max(0, Math.min(last, at));
  const step = steps[current];
  SEATS.forEach((_, seat) => drawSeat(step, seat));
  drawHub(step);
  drawChart();
  $("slider").value = current;
  $("slider").setAttribute("aria-valuetext", `${current}: ${story(step)}`);
  $("slider").style.setProperty("--done", current / last);
  $("count").replaceChildren(html("span", "", "Step "), html("b", "", current), ` / ${last}`);
  for (const id of ["first", "back"]) $(id).setAttribute("aria-disabled", current === 0);
  for (const id of ["next", "last"]) $(id).setAttribute("aria-disabled", current === last);
  // Browsers ration changes of address, and a page in a notebook's frame has none of its own.
  clearTimeout(addressTimer);
  if (window === top) addressTimer = setTimeout(() => history.replaceState(null, "", `#${current}`), ADDRESS_MS);
}

function setPlaying(playing) {
  clearInterval(playTimer);
  playTimer = playing ? setInterval(() => (current + 1 < last ? show(current + 1) : go(last)), PLAY_MS) : null;
  $("play").setAttribute("aria-pressed", playing);
}

function go(at) {
  setPlaying(false);
  show(at);
}

function togglePlay() {
  if (current === last) show(0);
  setPlaying(playTimer === null);
}

const stops = [0, ...steps.flatMap((step, at) => (isClaim(step) ? [at] : [])), last];
const actions = {
  first: () => go(0),
  back: () => go(current - 1),
  play: togglePlay,
  next: () => go(current + 1),
  last: () => go(last),
  result: () => go(last),
};
const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  " ": actions.play,
  ArrowRight: actions.next,
  End: actions.last,
  ArrowUp: () => go(stops.findLast((at) => at < current) ?? 0),
  ArrowDown: () => go(stops.find((at) => at > current) ?? last),
};

for (const [id, action] of Object.entries(actions)) {
  $(id).addEventListener("click", action);
  // A click leaves no focus behind, so that Space still plays.
  $(id).addEventListener("mousedown", (event) => event.preventDefault());
}
document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
$("slider").addEventListener("input", () => go($("slider").valueAsNumber));

function scrub(event) {
  if (event.buttons !== 1) return;
  const { left, width } = $("chart").getBoundingClientRect();
  $("chart").setPointerCapture(event.pointerId);
  go(Math.round(((event.clientX - left - INSET) / (width - 2 * INSET)) * last));
}
$("chart").addEventListener("pointerdown", scrub);
$("chart").addEventListener("pointermove", scrub);

const followAddress = () => go(Number.parseInt(location.hash.slice(1), 10) || 0);
addEventListener("hashchange", followAddress);
addEventListener("resize", drawChart);

$("slider").max = last;
$("result").textContent = story(steps[last]);
$("result").className = SEATS[steps[last].seat] ?? "";
$("legend").append(...SEATS.map((letter) => html("span", letter, letter)), html("span", "claim", "claim"));
followAddress();
