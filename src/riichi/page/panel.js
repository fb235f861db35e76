
// Beside the table: how a round ended, and how near each hand is.

const row = (heading, ...cells) => html("tr", "", html("th", "", heading), cells.map((cell) => html("td", "", cell)));
const who = (round, seat) => html("span", `who seat${seat}`, fillWind(html("b", "wind"), round, seat), player(seat));

function payments(step, changes) {
  const line = (seat) =>
    row(
      who(step.round, seat),
      changes[seat] !== 0 && html("b", changes[seat] > 0 ? "gain" : "loss", signed(changes[seat])),
      points(step.places[seat].score),
    );
  return html("table", "payments", SEATS.map(line));
}

function winCard(step, result) {
  const { winner, liable, limit, total, fu, yaku, fuItems, ura, changes } = result;
  const hand = html("div", "hand");
  fillHand(hand, step, step.places[winner], true);
  const line = ([name, english, value]) => row([html("span", "", name), english !== name && html("small", "", ` ${english}`)], value);
  const indicators = (name, faces) => faces.length > 0 && [html("span", "", name), faces.map((face) => tile(face))];
  return html(
    "section",
    `card win seat${winner}`,
    html("h2", "", html("span", "", resultHeading(result)), html("span", "worth", limit && `${limit} `, points(result.points))),
    hand,
    html("table", "yaku", html("tbody", "", yaku.map(line)), html("tfoot", "", row("Total", fu ? `${total} ${fu} fu` : total))),
    fu > 0 && html("p", "fu", "Fu: ", withTiles(fuItems.map(([item, fu]) => `${item} (${fu})`).join(", "))),
    html("div", "indicators", indicators("Dora indicators", step.indicators), indicators("Ura", ura)),
    liable !== null && html("p", "", player(liable), " fed the last set, and is liable"),
    payments(step, changes),
  );
}

function drawnCard(step, { reason, ready, changes }) {
  const names = ready && html("p", "", `Ready: ${listed(ready.map(playerName)) || "nobody"}`);
  return html("section", "card", html("h2", "", reason), names, payments(step, changes));
}

function standingsCard(step) {
  const result = (seat) => html("small", "", ` ${signed(DATA.results[seat] / 1000)}`);
  const line = (seat, at) => row([`${["1st", "2nd", "3rd", "4th"][at]} `, player(seat)], [points(step.places[seat].score), result(seat)]);
  return html("section", "card standings", html("h2", "", "Final scores"), html("table", "", DATA.standings.map(line)));
}

const outlooks = SEATS.map(() => html("section", "card outlook", html("h2", ""), html("div", "useful")));

function drawOutlook(step, seat) {
  const { distance, useful, furiten } = step.places[seat];
  const unseen = step.unseen[seat];
  const total = html("b", "", unseen.reduce((sum, copies) => sum + copies, 0));
  const ready = [furiten && [html("b", "furiten", furiten), " · "], html("b", "", "ready"), " · ", total, " unseen"];
  const further = ["distance ", html("b", "", distance), " · ", total, " useful"];
  const state = distance === null ? "to discard" : distance === 1 ? ready : further;
  const [heading, tiles] = outlooks[seat].children;
  fill(heading, [step.round.index, distance, furiten, total.textContent], () => [who(step.round, seat), html("span", "", state)]);
  fillUseful(tiles, useful, unseen);
}

function drawPanel(at) {
  const step = steps[at];
  // The latest comes first, so that the second win of a double ron is in view at its step.
  const results = step.round.results.filter((result) => result.step <= at).reverse();
  fill($("results"), results.length && at, () =>
    step.kind === "end" ? standingsCard(step) : results.map((result) => (result.reason ? drawnCard : winCard)(steps[result.step], result)),
  );
  const seats = SEATS.map((place) => (watch.seat + place) % 4);
  const shown = seats.filter((seat) => !results.length && isOpen(step, seat));
  shown.forEach((seat) => drawOutlook(step, seat));
  fill($("outlooks"), shown, () => shown.map((seat) => outlooks[seat]));
}
