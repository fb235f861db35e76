
// Stepping through a game: the slider, the buttons, the keys, the chart's pointer and the address.

const PLAY_MS = 650;
const ADDRESS_MS = 300;
// How far a finger must go sideways before it drags the chart, in pixels.
const SLOP = 8;

// Puts back each seat's place that the data leaves out because it is as in the step before.
function restore(steps) {
  steps.forEach((step, at) => {
    step.places = step.places.map((place, seat) => place ?? steps[at - 1].places[seat]);
  });
}

// The page gives:
//   last         the number of the last step
//   draw(at)     shows a step, and returns its sentence
//   focus(at)    the elements that must be in view for it, the most needed first
//   charted(x)   the step at x pixels from the chart's left edge
//   span(at)     the first and last step of the part of the game that the slider covers; by default, all of it
//   pause(at)    how many times the usual time a step lasts in play; by default, once
// Its #caption, which holds the sentence, sticks to the top of the window.
class Stepper {
  current = 0;
  #page;
  #keys = {};
  #playTimer = null;
  #addressTimer = null;

  constructor(page) {
    this.#page = { span: () => [0, page.last], pause: () => 1, ...page };
    const actions = {
      first: () => this.go(this.#page.span(Math.max(0, this.current - 1))[0]),
      previous: () => this.go(this.current - 1),
      play: () => this.#togglePlay(),
      next: () => this.go(this.current + 1),
      last: () => this.go(this.#page.span(Math.min(page.last, this.current + 1))[1]),
    };
    for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
    Object.assign(this.#keys, { Home: actions.first, End: actions.last });
    this.addKeys("step", { ArrowLeft: actions.previous, ArrowRight: actions.next });
    this.addKeys("play", { " ": actions.play });

    document.addEventListener("keydown", (event) => this.#press(event));
    // After a click no control has the focus, so that Space plays or stops and does nothing else.
    document.addEventListener("mousedown", (event) => {
      if (!event.target.closest("button")) return;
      event.preventDefault();
      document.activeElement?.blur();
    });
    $("slider").addEventListener("input", () => this.go(this.#page.span(this.current)[0] + $("slider").valueAsNumber));
    this.#listenToChart();
    addEventListener("hashchange", () => this.start());
    addEventListener("resize", () => this.redraw());
  }

  // Shows the step that the address names.
  start() {
    const at = Number.parseInt(location.hash.slice(1), 10) || 0;
    this.go(at, at > 0);
  }

  go(at, reveal = true) {
    this.#setPlaying(false);
    this.#show(at, reveal);
  }

  // Goes to the nearest of these ascending steps in a direction, 1 or -1, if there is one.
  jump(stops, direction) {
    const { current } = this;
    this.go((direction > 0 ? stops.find((at) => at > current) : stops.findLast((at) => at < current)) ?? current);
  }

  redraw() {
    this.#show(this.current, false);
  }

  // Gives keys their actions, and lists them under the buttons.
  addKeys(label, actions) {
    const signs = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": "Space" };
    Object.assign(this.#keys, actions);
    $("keys").append(html("span", "", Object.keys(actions).map((key) => html("kbd", "", signs[key] ?? key)), ` ${label}`));
  }

  #show(at, reveal) {
    const { last, draw, span, focus } = this.#page;
    this.current = Math.max(0, Math.min(last, at));
    const sentence = draw(this.current);
    const [from, to] = span(this.current);
    const [done, length] = [this.current - from, to - from];
    Object.assign($("slider"), { max: length, value: done });
    $("slider").setAttribute("aria-valuetext", `${done}: ${sentence}`);
    $("slider").style.setProperty("--done", done / Math.max(1, length));
    $("count").replaceChildren(html("span", "", "Step "), html("b", "", done), ` / ${length}`);
    for (const id of ["first", "previous"]) $(id).setAttribute("aria-disabled", this.current === 0);
    for (const id of ["next", "last"]) $(id).setAttribute("aria-disabled", this.current === last);
    if (reveal) present(focus(this.current)).reverse().forEach(Stepper.#reveal);
    // Browsers ration changes of address, and a page in a notebook's frame has none of its own.
    clearTimeout(this.#addressTimer);
    const note = () => history.replaceState(null, "", `#${this.current}`);
    if (window === top) this.#addressTimer = setTimeout(note, ADDRESS_MS);
  }

  // Scrolls as little as puts an element between the caption and the controls. `scrollIntoView` would also move
  // a notebook that frames the page.
  static #reveal(element) {
    const box = (of) => of.getBoundingClientRect();
    const covers = (bar) => getComputedStyle(bar).position === "sticky";
    const foot = [$("controls"), document.querySelector("footer")].find(covers);
    const ceiling = covers($("caption")) ? box($("caption")).height : 0;
    const floor = innerHeight - (foot ? box(foot).height : 0);
    const { top, bottom } = box(element);
    scrollBy(0, Math.min(Math.floor(top - ceiling), Math.max(0, Math.ceil(bottom - floor))));
  }

  #setPlaying(playing) {
    clearTimeout(this.#playTimer);
    const advance = () => {
      this.#show(this.current + 1, true);
      this.#setPlaying(this.current < this.#page.last);
    };
    this.#playTimer = playing ? setTimeout(advance, PLAY_MS * this.#page.pause(this.current)) : null;
    $("play").setAttribute("aria-pressed", playing);
  }

  #togglePlay() {
    if (this.current === this.#page.last) this.#show(0, true);
    this.#setPlaying(this.#playTimer === null);
  }

  #press(event) {
    const { key, target } = event;
    const action = this.#keys[key.length === 1 ? key.toUpperCase() : key];
    // A list keeps every key but the two that step, a button keeps Space, and an open dialog keeps all.
    const isTaken = target.matches?.("select") ? !/^Arrow(Left|Right)$/.test(key) : key === " " && target.matches?.("button");
    if (!action || isTaken || document.querySelector("dialog[open]") || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!(event.repeat && key === " ")) action();
  }

  // A mouse drags at once. A finger may mean to scroll, so it must tap, or move sideways first.
  #listenToChart() {
    const chart = $("chart");
    const scrub = (event) => this.go(this.#page.charted(event.clientX - chart.getBoundingClientRect().left), false);
    let press = null;
    chart.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      press = { x: event.clientX, y: event.clientY, drags: event.pointerType === "mouse" };
      chart.setPointerCapture(event.pointerId);
      if (press.drags) scrub(event);
    });
    chart.addEventListener("pointermove", (event) => {
      if (!press) return;
      press.drags ||= Math.abs(event.clientX - press.x) > Math.max(SLOP, Math.abs(event.clientY - press.y));
      if (press.drags) scrub(event);
    });
    chart.addEventListener("pointerup", (event) => {
      if (press && Math.abs(event.clientY - press.y) <= SLOP) scrub(event);
      press = null;
    });
    chart.addEventListener("pointercancel", () => (press = null));
  }
}
