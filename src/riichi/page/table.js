
// The table.

const RIVER_ROW = 6;
// The last row takes all that remain.
const RIVER_ROWS = 4;
const INDICATORS = 5;

function marked(step, face, marks = "", notes = []) {
  const isDora = face !== null && step.dora.includes(face % RED);
  return tile(face, `${marks} ${isDora ? "dora" : ""}`, [notes, isDora && "dora"]);
}

const turned = (element) => html("span", "turned", element);

function meldOf(step, { name, from, upright, sideways, at }, marks) {
  const tiles = upright.map((face) => marked(step, face));
  if (sideways.length) tiles.splice(at, 0, html("span", "stack", sideways.map((face) => turned(marked(step, face)))));
  const meld = html("span", `meld ${marks}`, tiles);
  meld.setAttribute("role", "group");
  meld.setAttribute("aria-label", from === null ? name : `${name} from ${playerName(from)}`);
  return meld;
}

// `fresh` is the meld that has just been made.
function fillHand(hand, step, { tiles, newest, melds }, isOpen, fresh) {
  const seen = (face) => (isOpen ? face : null);
  const length = (meld) => meld.upright.length + (meld.sideways.length ? 4 / 3 : 0) + 0.2;
  // There is always room for a draw, so that the tiles keep their size from turn to turn.
  hand.style.setProperty("--units", melds.reduce((sum, meld) => sum + length(meld) - 3, 14.5));
  fill(hand, [tiles, newest, melds, isOpen, fresh, step.dora], () => [
    html(
      "span",
      "concealed",
      tiles.map((face) => marked(step, seen(face))),
      newest !== null && marked(step, seen(newest), "newest lit", "new"),
    ),
    html("span", "melds", melds.map((meld, at) => meldOf(step, meld, at === fresh ? "lit" : ""))),
  ]);
}

function riverRows(step, river, isFresh) {
  const rows = [];
  river.forEach(({ face, drawn, riichi, taken }, at) => {
    const marks = present([drawn && "drawn", taken && "taken", isFresh && at === river.length - 1 && "lit"]);
    const element = marked(step, face, marks.join(" "), [drawn && "just drawn", riichi && "riichi", taken && "called"]);
    (rows[Math.min(RIVER_ROWS - 1, Math.floor(at / RIVER_ROW))] ??= html("div", "")).append(riichi ? turned(element) : element);
  });
  return rows;
}

const sides = SEATS.map((seat) => {
  const side = $("side").content.firstElementChild.cloneNode(true);
  side.classList.add(`seat${seat}`);
  side.setAttribute("aria-label", playerName(seat));
  side.querySelector(".name").textContent = playerName(seat);
  $("table").append(side);
  return side;
});

function fillWind(badge, round, seat) {
  badge.textContent = round.winds[seat][0];
  badge.title = round.winds[seat];
  badge.classList.toggle("dealer", seat === round.dealer);
  return badge;
}

function drawSide(step, seat) {
  const part = (name) => sides[seat].querySelector(`.${name}`);
  const place = step.places[seat];
  const [acts, open] = [step.seat === seat, isOpen(step, seat)];
  sides[seat].style.setProperty("--place", (seat - watch.seat + 4) % 4);
  sides[seat].classList.toggle("near", seat === watch.seat);
  sides[seat].classList.toggle("active", acts);

  fillHand(part("hand"), step, place, open, acts ? step.meld : undefined);
  // A discard stays lit while others win on it.
  const offer = step.kind === "result" ? steps[step.round.results[0].step - 1] : step;
  const isFresh = offer.kind === "discard" && offer.seat === seat && step.seat !== null;
  fill(part("river"), [place.river, isFresh, step.dora], () => riverRows(step, place.river, isFresh));
  part("stick").hidden = !place.stick;

  fillWind(part("wind"), step.round, seat);
  part("score").textContent = points(place.score);
  const waits = open && place.distance === 1 ? place.useful : [];
  part("waits").style.setProperty("--kinds", Math.max(1, waits.length));
  fill(part("waits"), waits, () => waits.map((face) => tile(face, "", "a wait")));
  part("furiten").textContent = waits.length && place.furiten ? "furiten" : "";
}

function drawTable(step) {
  SEATS.forEach((seat) => drawSide(step, seat));
  const { indicators, left, sticks, round } = step;
  $("name").textContent = round.name;
  fill($("dora"), indicators, () => Array.from({ length: INDICATORS }, (_, at) => tile(indicators[at] ?? null)));
  $("left").replaceChildren(html("b", "", left), " left");
  const counter = (count, name) => html("span", "", html("b", "", count), ` ${name} `);
  $("counters").replaceChildren(counter(round.honba, "honba"), counter(sticks, sticks === 1 ? "stick" : "sticks"));
}
