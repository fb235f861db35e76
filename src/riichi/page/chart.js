
// The chart of scores. Each round has an equal width, from its first scores on the left to its last on the right.

const MARGIN = { left: 26, right: 6, top: 5, bottom: 15 };
const scoresAt = (at) => steps[at].places.map((place) => place.score);
const course = [scoresAt(0), ...rounds.map((round) => scoresAt(round.last))];
const [lowest, highest] = [Math.min, Math.max].map((pick) => course.flat().reduce((a, b) => pick(a, b)));
const roundWidth = () => ($("chart").getBoundingClientRect().width - MARGIN.left - MARGIN.right) / rounds.length;

// How many rounds, and how much of another, have been played at a step.
function roundsPlayed(at) {
  const { round } = steps[at];
  return round.index + (at - round.first) / Math.max(1, round.last - round.first);
}

function drawChart(at) {
  const { height } = $("chart").getBoundingClientRect();
  const [width, depth] = [roundWidth(), height - MARGIN.top - MARGIN.bottom];
  const [floor, ceiling] = [lowest - 1000, highest + 1000];
  const x = (played) => MARGIN.left + played * width;
  const y = (score) => MARGIN.top + (depth * (ceiling - score)) / (ceiling - floor);
  const { round } = steps[at];
  const finished = round.index + (at >= round.results.at(-1)?.step ? 1 : 0);

  // The least of 1, 2, 5, 10, 20... thousand points that leaves room for its label.
  let unit = 1000;
  for (let turn = 0; (unit * depth) / (ceiling - floor) < 16 && unit < ceiling - floor; turn++) unit *= turn % 3 === 1 ? 2.5 : 2;
  const scale = [];
  for (let score = Math.ceil(floor / unit) * unit; score <= ceiling; score += unit) {
    scale.push(svg("text", { class: "scale", x: MARGIN.left - 4, y: y(score) }, `${score / 1000}k`));
  }
  const bands = rounds.map(({ name }, index) => [
    index % 2 === 0 && svg("rect", { class: "band", x: x(index), y: 0, width: Math.max(0, width), height: height - MARGIN.bottom + 3 }),
    index % Math.ceil(16 / width) === 0 && svg("text", { x: x(index + 0.5), y: height - 5 }, name[0] + name.at(-1)),
  ]);
  const lines = (upTo, className) =>
    SEATS.map((seat) => {
      const line = course.slice(0, upTo + 1).map((scores, index) => `${x(index)},${y(scores[seat])}`);
      return svg("polyline", { class: `seat${seat} ${className}`, points: line.join(" ") });
    });
  $("chart").replaceChildren(
    ...present([bands, scale, lines(rounds.length, "future"), lines(finished, "past")]),
    svg("path", { class: "cursor", d: `M${x(roundsPlayed(at))} 0V${height - MARGIN.bottom + 3}` }),
    ...SEATS.map((seat) => svg("circle", { class: `seat${seat}`, cx: x(finished), cy: y(course[finished][seat]), r: 3 })),
  );
}

function chartedStep(x) {
  const played = (x - MARGIN.left) / roundWidth();
  const index = Math.max(0, Math.min(rounds.length - 1, Math.floor(played)));
  const { first, last } = rounds[index];
  return first + Math.round((played - index) * (last - first));
}

$("chart").setAttribute("aria-label", "The four players’ scores over the game");
$("legend").append(html("h3", "", "Scores"), ...SEATS.map((seat) => html("span", `seat${seat}`, html("bdi", "", playerName(seat)))));
