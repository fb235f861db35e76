// What a review shows of a decision, read from its elements alone. Tiles are in mpsz.
() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const name = (tile) => {
    const [id, kind] = [tile.classList[1], Number(tile.classList[1].slice(1))];
    return `${id[0] === "r" ? 0 : (kind % 9) + 1}${"mpsz"[Math.floor(kind / 9)]}`;
  };
  const spelled = (element) =>
    [...element.childNodes].map((node) => (node.matches?.(".tile") ? name(node) : node.matches?.(".tag") ? "" : node.textContent)).join("");
  const number = (element) => Number.parseFloat(element.textContent.replaceAll(",", "").replace("−", "-"));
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
