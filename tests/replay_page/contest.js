// What the page shows, read from its elements alone.
() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const kinds = (root, selector) =>
    all(root, selector).map((tile) => Number(tile.className.match(/\bt(\d+)\b/)[1]));
  const text = (root, selector) => root.querySelector(selector).textContent;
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
