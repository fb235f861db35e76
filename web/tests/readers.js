// What pages show, read in the browser from their elements alone.
const all = (root, selector) => [...root.querySelectorAll(selector)];
const text = (root, selector) => root.querySelector(selector).textContent;
const number = (element) => Number.parseFloat(element.textContent.replace(/[,<>]/g, "").replace("−", "-"));

// What the page shows, read from its elements alone.
function contest() {
  const kinds = (root, selector) => all(root, selector).map((tile) => Number(tile.className.match(/\bt(\d+)\b/)[1]));
  const story = text(document, "#story");
  return {
    step: Number(text(document, "#count b")),
    slider: document.querySelector("#slider").valueAsNumber,
    charted: all(document, "#chart .past").map((line) => line.points.length),
    line: text(document, "#line"),
    left: Number(text(document, "#left")),
    forward: !document.querySelector("#direction.backward"),
    skipped: [...(story.match(/^(.*) skipped\./)?.[1].match(/[A-D]/g) ?? [])].map((letter) => "ABCD".indexOf(letter)),
    idle: story.includes("no effect"),
    seats: all(document, ".seat").map((seat) => ({
      tiles: kinds(seat, ".concealed .tile").sort((a, b) => a - b),
      melds: all(seat, ".meld").map((meld) => kinds(meld, ".tile")),
      discards: kinds(seat, ".discards .tile:not(.later)"),
      taken: kinds(seat, ".taken"),
      passed: text(seat, ".note") === "loses a turn",
      distance: Number(text(seat, ".distance b")),
      useful: kinds(seat, ".useful .tile"),
      unseen: all(seat, ".useful small").map((count) => Number(count.textContent)),
      total: Number(text(seat, ".unseen")),
    })),
  };
}

// What is wrong with the layout: elements of `inView` that are off the screen or covered, elements of `uncut`
// whose content does not fit, a page that scrolls sideways, and tiles of `legible` that are too small to read.
function layout(inView, uncut, legible) {
  const name = (element) => element.id || element.className || element.tagName;
  const covers = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const edges = [
      [(left + right) / 2, top + 2],
      [(left + right) / 2, bottom - 2],
    ];
    const hits = edges.map(([x, y]) => document.elementFromPoint(x, y)).filter((hit) => !element.contains(hit));
    return hits.map((hit) => `${name(element)} is ${hit ? `behind ${name(hit)}` : "off the screen"}`);
  };
  const spills = (element) => element.scrollWidth > element.clientWidth + 3;
  return [
    ...all(document, inView).flatMap(covers),
    ...all(document, `html, ${uncut}`)
      .filter(spills)
      .map((element) => `${name(element)} spills`),
    ...all(document, legible)
      .filter((tile) => tile.offsetWidth > 0 && tile.offsetWidth < 16)
      .map((tile) => `${tile.title} is tiny`),
  ];
}

// What a review shows of a decision, read from its elements alone. Tiles are in mpsz.
function review() {
  const name = (tile) => {
    const [id, kind] = [tile.classList[1], Number(tile.classList[1].slice(1))];
    return `${id[0] === "r" ? 0 : (kind % 9) + 1}${"mpsz"[Math.floor(kind / 9)]}`;
  };
  const spelled = (element) =>
    [...element.childNodes]
      .map((node) => (node.matches?.(".tile") ? name(node) : node.matches?.(".tag") ? "" : node.textContent))
      .join("");
  const card = document.querySelector(".decision");
  return {
    hand: all(document, ".near .concealed .tile").map(name),
    advised: all(document, ".near .advised").map(name)[0] ?? null,
    verdict: card.classList[2],
    cost: number(card.querySelector("h2 > .verdict")),
    reason: spelled(card.querySelector(".reason")),
    options: all(card, "tbody").map((option) => ({
      name: spelled(option.querySelector("th")),
      figures: all(option, "tr:first-child td").map(number),
      useful: all(option, ".useful .tile").map(name),
    })),
  };
}

// What the riichi table shows, read from its elements alone. A tile is its MJAI name, and then its marks.
function riichi() {
  const name = (tile) => {
    const id = tile.classList[1];
    const kind = Number(id.slice(1));
    if (id === "back") return "?";
    return kind < 27
      ? `${(kind % 9) + 1}${"mps"[Math.floor(kind / 9)]}${id[0] === "r" ? "r" : ""}`
      : "ESWNPFC"[kind - 27];
  };
  const marked = (tile) =>
    [name(tile), ...["turned", "drawn", "taken"].filter((mark) => tile.closest(`.${mark}`))].join(" ");
  const tiles = (root, selector) => all(root, selector).map(marked);
  return {
    round: document.querySelector("#name").textContent,
    indicators: tiles(document, "#dora .tile:not(.back)"),
    counts: all(document, "#left, #counters span").map(number),
    seats: all(document, ".side").map((side) => ({
      tiles: tiles(side, ".concealed .tile:not(.newest)"),
      newest: tiles(side, ".newest")[0] ?? null,
      melds: all(side, ".meld").map((meld) => tiles(meld, ".tile")),
      river: all(side, ".river > div").map((row) => tiles(row, ".tile")),
      score: number(side.querySelector(".score")),
      stick: !side.querySelector(".stick").hidden,
      waits: tiles(side, ".waits .tile"),
      furiten: side.querySelector(".furiten").textContent === "furiten",
    })),
  };
}

function paints() {
  const paint = (tile) => {
    const { backgroundImage, backgroundColor } = getComputedStyle(tile);
    return [backgroundImage, backgroundColor, getComputedStyle(tile, "::before").backgroundImage.length];
  };
  return { tiles: all(document, ".tile").map(paint), ground: getComputedStyle(document.body).backgroundColor };
}

// For each face: how many pixels it paints, how many of those are red, and its picture.
function inks() {
  const faces = [...Array(37).keys()].map((kind) => `t${kind}`).concat("back", "r4", "r13", "r22");
  const ink = async (face) => {
    const tile = document.body.appendChild(Object.assign(document.createElement("i"), { className: `tile ${face}` }));
    const image = Object.assign(new Image(), { src: getComputedStyle(tile, "::before").backgroundImage.slice(5, -2) });
    await image.decode();
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.drawImage(image, 0, 0, 60, 80);
    const pixels = [...new Uint32Array(canvas.getImageData(0, 0, 60, 80).data.buffer)].filter((pixel) => pixel);
    const red = pixels.filter((pixel) => (pixel & 255) > 2 * ((pixel >> 8) & 255)).length;
    return { painted: pixels.length, red, picture: canvas.canvas.toDataURL() };
  };
  return Promise.all(faces.map(ink));
}

export default { contest, layout, review, riichi, paints, inks };
