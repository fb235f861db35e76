
// A review: each decision of one seat beside the adviser's.

const { review } = DATA;
const { decisions } = review;
decisions.forEach((decision, at) => (decision.step = DATA.reviewed[at]));
const decisionAt = new Map(decisions.map((decision) => [decision.step, decision]));
const disagreements = decisions.filter((decision) => !decision.agrees).map((decision) => decision.step);
const VERDICTS = { agrees: "Agrees", close: "Close call", mistake: "Likely mistake" };
// A review is of what the seat could see.
watch.hides = true;
let showsAllTiles = false;

const rounded = (number) => points(Math.round(number) || 0);
const percent = (chance) => `${(100 * chance).toFixed(chance > 0 && chance < 0.0995 ? 1 : 0)}%`;
const cost = (decision) => html("span", "verdict", `${rounded(-decision.cost)} points`);

const COLUMNS = [
  ["Dist.", "The distance to a win after it: 1 is ready", (option) => option.distance],
  ["Useful", "The unseen copies of its useful tiles", (option) => option.unseen],
  ["Win", "The chance of winning this round", (option) => percent(option.win)],
  ["Score", "The points expected from winning", (option) => rounded(option.score)],
  ["Risk", "The chance that it deals in", (option) => percent(option.risk)],
  ["Value", "All things weighed, in points beside the best choice", (option, best) => rounded(option.value - best.value)],
];

function heading(text, scope, title = "") {
  return Object.assign(html("th", "", text), { scope, title });
}

function optionRows(option, best) {
  const tags = [option.advised && html("span", "tag advised", " advised"), option.actual && html("span", "tag actual", " played")];
  // A plain discard is known by its tile.
  const name = withTiles(option.name.replace(/^discard (?=\S+$)/, ""));
  const showsTiles = option.useful && (showsAllTiles || option.advised || option.actual);
  const useful = showsTiles && html("div", "useful", faces(option.useful).map((face) => tile(face)));
  return html(
    "tbody",
    "",
    html("tr", "", heading([name, tags], "row"), COLUMNS.map(([, , figure]) => html("td", "", figure(option, best)))),
    useful && html("tr", "", Object.assign(html("td", "tiles", useful), { colSpan: COLUMNS.length + 1 })),
  );
}

function decisionCard(decision) {
  const { verdict, agrees, reason, options, turn } = decision;
  // The two that are compared come first, where a phone shows them.
  const rank = (option) => (option.advised ? 0 : option.actual ? 1 : 2);
  const rows = options.toSorted((a, b) => rank(a) - rank(b)).map((option) => optionRows(option, options[0]));
  const columns = html("tr", "", heading("Choice", "col"), COLUMNS.map(([name, title]) => heading(name, "col", title)));
  const more = Object.assign(html("button", "", `${showsAllTiles ? "Hide the others’" : "Show each choice’s"} useful tiles`), { id: "more", type: "button" });
  more.addEventListener("click", () => {
    const [hadFocus, scrolled] = [document.activeElement === more, $("panel").scrollTop];
    showsAllTiles = !showsAllTiles;
    stepper.redraw();
    $("panel").scrollTop = scrolled;
    if (hadFocus) $("more").focus();
  });
  const title = html("h2", "", html("span", "", html("span", "verdict", VERDICTS[verdict]), ` · turn ${turn}`), !agrees && cost(decision));
  return html(
    "section",
    `card decision ${verdict}`,
    html("div", "lead", title, reason && html("p", "reason", withTiles(reason))),
    html("table", "options", html("thead", "", columns), rows),
    options.some((option) => rank(option) === 2) && more,
  );
}

function markHand(step, decision) {
  const { tiles, newest } = step.places[review.seat];
  const isMarked = decision && decision.offered === null && isOpen(step, review.seat);
  for (const mark of ["actual", "advised"]) {
    const discard = isMarked && decision.options.find((option) => option[mark])?.discard;
    const place = discard ? [...tiles, newest].lastIndexOf(faces(discard)[0]) : -1;
    sides[review.seat].querySelectorAll(".concealed .tile").forEach(({ classList }, at) => classList.toggle(mark, at === place));
  }
}

function drawReview(at) {
  const decision = decisionAt.get(at);
  fill($("decision"), [decision?.step, showsAllTiles], () => decision && decisionCard(decision));
  if (decision) $("story").append(html("span", "spoken", `. ${VERDICTS[decision.verdict]}. ${decision.reason}`));
  markHand(steps[at], decision);

  const [place, count] = [disagreements.indexOf(at), disagreements.length];
  $("tally").textContent = place < 0 ? `${count} disagreement${count === 1 ? "" : "s"}` : `Disagreement ${place + 1} of ${count}`;
  $("earlier").setAttribute("aria-disabled", !(disagreements[0] < at));
  $("later").setAttribute("aria-disabled", !(disagreements.at(-1) > at));

  const width = roundWidth();
  const tick = (step) => {
    const { verdict } = decisionAt.get(step);
    return svg("path", { class: `tick ${verdict}`, d: `M${MARGIN.left + roundsPlayed(step) * width} 0v${verdict === "close" ? 4 : 10}` });
  };
  $("chart").append(...disagreements.map(tick));
}

function toDisagreement(direction) {
  watch.seat = review.seat;
  stepper.jump(disagreements, direction);
}

function costly(decision) {
  const where = html("span", "where", html("span", "", `${roundName(steps[decision.step].round)}, turn ${decision.turn}`), cost(decision));
  const button = html("button", decision.verdict, where, html("span", "", withTiles(decision.reason)));
  button.addEventListener("click", () => {
    watch.seat = review.seat;
    stepper.go(decision.step);
  });
  return html("li", "", button);
}

const counted = (verdict) => decisions.filter((decision) => decision.verdict === verdict).length;
$("headline").append("Review of ", player(review.seat));
$("agreement").append(
  html("b", "", `${review.agreed} of ${decisions.length}`),
  decisions.length ? ` decisions agree with the adviser (${percent(review.agreement)}).` : " decisions agree.",
  ` Close calls: ${counted("close")}. Likely mistakes: ${counted("mistake")}.`,
);
$("costliest").append(...review.costliest.map((at) => costly(decisions[at])));

const showSummary = () => $("summary").showModal();
$("controls").prepend($("jumps").content);
$("earlier").addEventListener("click", () => toDisagreement(-1));
$("later").addEventListener("click", () => toDisagreement(1));
$("tally").addEventListener("click", showSummary);
stepper.addKeys("disagreements", { P: () => toDisagreement(-1), N: () => toDisagreement(1) });
stepper.addKeys("summary", { R: showSummary });
drawers.push(drawReview);
// An address that names a step is a bookmark.
if (!(Number.parseInt(location.hash.slice(1), 10) > 0)) showSummary();
