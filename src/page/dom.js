"use strict";
// Elements and tiles. Text only ever enters the page as text nodes and attribute values.

const $ = (id) => document.getElementById(id);
const DATA = JSON.parse($("data").textContent);

const TILE_NAMES = [
  ...["characters", "circles", "bamboo"].flatMap((suit) => [..."123456789"].map((rank) => `${rank} of ${suit}`)),
  ...["east", "south", "west", "north"].map((wind) => `${wind} wind`),
  ...["white", "green", "red"].map((dragon) => `${dragon} dragon`),
  "DOUBLE", "REVERSE", "PASS",
];
// A face is a tile's index, this much more for a red five, or null for the back.
const RED = 64;

function tileName(face) {
  if (face === null) return "hidden tile";
  return face < RED ? TILE_NAMES[face] : `red ${TILE_NAMES[face - RED]}`;
}

// Children may be nested in arrays, and those that are false, null or undefined are left out.
const present = (children) => children.flat(Infinity).filter((child) => (child ?? false) !== false);

function html(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...present(children));
  return element;
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...present(children));
  return element;
}

// Makes each drawing of the tile art an image, for the tiles with its id as a class. A `use` element in each tile
// would copy all its shapes, and make a step about twice as slow.
function defineFaces() {
  const art = $("faces");
  const withParts = (shape) => [shape, ...[...shape.querySelectorAll("use")].flatMap((use) => withParts($(use.href.baseVal.slice(1))))];
  const rules = [...art.querySelectorAll("[id]")].filter(({ id }) => /^([tr]\d+|back)$/.test(id)).map((drawing) => {
    const [face, ...parts] = [...new Set(withParts(drawing))].map((shape) => shape.cloneNode(true));
    const image = svg("svg", { viewBox: "0 0 60 80" }, art.querySelector("style").cloneNode(true), svg("defs", {}, parts), face);
    const source = encodeURIComponent(new XMLSerializer().serializeToString(image));
    return `.${drawing.id}::before { background-image: url("data:image/svg+xml,${source}"); }`;
  });
  art.remove();
  document.head.append(html("style", "", rules.join("")));
}
defineFaces();

// `marks` are classes, and `notes` say in words what they show.
function tile(face, marks = "", notes = []) {
  const drawing = face === null ? "back" : face < RED ? `t${face}` : `r${face - RED}`;
  const element = html("span", `tile ${drawing} ${marks}`);
  element.title = present([tileName(face), notes]).join(", ");
  element.setAttribute("role", "img");
  return element;
}

// The faces of tiles that the library has written in mpsz.
function faces(text) {
  return [...text.matchAll(/(\d+)([mpsz])/g)].flatMap(([, ranks, suit]) =>
    [...ranks].map((rank) => 9 * "mpsz".indexOf(suit) + (rank === "0" ? 4 + RED : rank - 1)),
  );
}

// One of the library's sentences, with the tiles that it names drawn in their place.
function withTiles(text) {
  return text.split(/\b((?:\d+[mpsz])+)\b/).map((part, at) => (at % 2 ? faces(part).map((face) => tile(face, "inline")) : part));
}

// Fills an element afresh only when what it shows has changed, which spares the layout and a screen reader's place.
const filledWith = new WeakMap();
function fill(element, facts, children) {
  const key = JSON.stringify(facts);
  if (filledWith.get(element) !== key) element.replaceChildren(...present([children()]));
  filledWith.set(element, key);
}

// Fills a row with useful tiles, each above its unseen copies. Those change far more often than the tiles do.
function fillUseful(row, useful, unseen) {
  row.style.setProperty("--kinds", Math.max(1, useful.length));
  fill(row, useful, () => useful.map((face) => html("span", "", tile(face), html("small", ""))));
  unseen.forEach((copies, at) => {
    row.children[at].classList.toggle("gone", copies === 0);
    fill(row.children[at].lastChild, copies, () => copies);
  });
}

const listed = (items) => new Intl.ListFormat("en-GB").format(items);
