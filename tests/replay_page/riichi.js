// What the riichi table shows, read from its elements alone. A tile is its MJAI name, and then its marks.
() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const number = (element) => Number(element.textContent.replaceAll(",", "").replace("−", "-"));
  const name = (tile) => {
    const id = tile.classList[1];
    const kind = Number(id.slice(1));
    if (id === "back") return "?";
    return kind < 27 ? `${(kind % 9) + 1}${"mps"[Math.floor(kind / 9)]}${id[0] === "r" ? "r" : ""}` : "ESWNPFC"[kind - 27];
  };
  const marked = (tile) => [name(tile), ...["turned", "drawn", "taken"].filter((mark) => tile.closest(`.${mark}`))].join(" ");
  const tiles = (root, selector) => all(root, selector).map(marked);
  return {
    round: document.querySelector("#name").textContent,
    indicators: tiles(document, "#dora .tile:not(.back)"),
    counts: all(document, "#centre b").map(number),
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
