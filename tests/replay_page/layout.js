// What is wrong with the layout: elements of `inView` that are off the screen or covered, elements of `uncut`
// whose content does not fit, a page that scrolls sideways, and tiles of `legible` that are too small to read.
(inView, uncut, legible) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (element) => element.id || element.className || element.tagName;
  const covers = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const edges = [[(left + right) / 2, top + 2], [(left + right) / 2, bottom - 2]];
    const hits = edges.map(([x, y]) => document.elementFromPoint(x, y)).filter((hit) => !element.contains(hit));
    return hits.map((hit) => `${name(element)} is ${hit ? `behind ${name(hit)}` : "off the screen"}`);
  };
  const spills = (element) => element.scrollWidth > element.clientWidth + 3;
  return [
    ...all(inView).flatMap(covers),
    ...all(`html, ${uncut}`).filter(spills).map((element) => `${name(element)} spills`),
    ...all(legible).filter((tile) => tile.offsetWidth > 0 && tile.offsetWidth < 16).map((tile) => `${tile.title} is tiny`),
  ];
}
