/** The hand on the felt, its text, and the buttons that act on all of it. */

import { useEffect, useState } from "preact/hooks";
import { IconButton, range, Toolbar, Trouble } from "../controls.js";
import { cleared, discarded, FULL, type Job, LAST_TURN, layOut, type Meld, sizeOf, spellHand } from "../position.js";
import { Tile } from "../Tile.js";
import { type TileName, without } from "../tiles.js";
import { type Desk, HAND_TARGETS } from "../useDesk.js";
import { useWords } from "../words/index.js";

/** Far more than any spelling of a hand, or a link to one. */
const MOST_TYPED = 2000;
/** Half-typed text is often unreadable, so the reason waits for a pause. */
const PAUSE_MS = 700;
const COPIED_MS = 2000;

export function HandPanel({ desk, job, address }: { desk: Desk; job: Job; address: string }) {
  const words = useWords();
  const [shared, setShared] = useState<string>();
  const { position, draft } = desk;
  const [paused, setPaused] = useState<Desk["draft"]>(null);
  useEffect(() => {
    const timer = draft?.error ? setTimeout(() => setPaused(draft), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [draft]);
  const [size, { row, last }] = [sizeOf(position), layOut(position)];
  const editing = HAND_TARGETS.some((target) => target === desk.target);
  const atTable = job === "discard" && position.table;
  const tap = editing || size < FULL || atTable ? "remove" : job === "score" ? "win" : "discard";

  function onTile(tile: TileName): void {
    const rest = without(position.tiles, tile);
    if (tap === "remove") desk.change({ tiles: rest }, "tile");
    else desk.change(tap === "win" ? { tiles: [...rest, tile] } : discarded(position, tile), null);
  }

  async function share(): Promise<void> {
    const url = location.href.split("#")[0] + address;
    const said = await navigator.clipboard?.writeText(url).then(
      () => words.copied,
      () => undefined,
    );
    setShared(said ?? words.copyByHand);
    setTimeout(() => setShared(undefined), COPIED_MS);
  }

  /** A link stands for a whole hand, so it replaces what the box holds. One of this page's brings its settings too. */
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    const [own] = text.match(/#(.*&)?hand=.*/) ?? [];
    if (!own && !/[?&]q=|:\/\//.test(text)) return;
    event.preventDefault();
    if (own) location.hash = own;
    else desk.type(text.slice(0, MOST_TYPED));
  }

  const button = (tile: TileName, key: string | number, look = "") => (
    <button
      type="button"
      key={key}
      class={look}
      aria-label={words.taps[tap](words.tile(tile))}
      onClick={() => onTile(tile)}
    >
      <Tile tile={tile} mute />
    </button>
  );
  const removeMeld = (meld: Meld) => desk.change({ melds: position.melds.filter((other) => other !== meld) }, "tile");
  const due = job === "discard" && !atTable && size === FULL - 1 && !editing && position.turn < LAST_TURN;
  const kongs = position.melds.filter((meld) => meld.tiles.length > 3).length;
  const hint = size < FULL - 1 || (size < FULL && editing) ? words.count(size) : words.hints[tap];

  return (
    <section class="felt" aria-label={words.hand} style={{ "--tiles": FULL + kongs, "--melds": position.melds.length }}>
      <div class="bar">
        <p role="status">{shared ?? hint}</p>
        <IconButton
          icon="edit"
          label={words.edit}
          pressed={editing}
          onClick={() => desk.aim(editing ? null : "tile")}
        />
        <IconButton icon="undo" label={words.undo} spent={desk.past.length === 0} onClick={desk.undo} />
        <IconButton icon="clear" label={words.clear} onClick={() => desk.change(cleared(position), "tile")} />
        <IconButton icon="link" label={words.share} onClick={share} />
      </div>
      <Toolbar label={words.hand} class={`hand ${draft?.error ? "stale" : ""}`}>
        <div class="held">
          {row.map((tile, at) => button(tile, at))}
          {size < FULL && (
            <button
              type="button"
              key="slots"
              class="slots"
              aria-label={words.addTiles}
              onClick={() => desk.aim(due ? "draw" : "tile")}
            >
              {range(size + 1, FULL).map((place) => (
                <span key={place} class={place === FULL ? "slot last" : "slot"} />
              ))}
            </button>
          )}
          {last && button(last, "last", "last")}
        </div>
        {position.melds.map((meld, at) => (
          <button
            type="button"
            key={`meld${at}`}
            class="meld"
            aria-label={words.taps.remove(words.meld(meld.tiles.map(words.tile), meld.concealed))}
            onClick={() => removeMeld(meld)}
          >
            {meld.tiles.map((tile, place) => (
              <Tile key={place} tile={meld.concealed && place > 1 ? null : tile} mute />
            ))}
          </button>
        ))}
      </Toolbar>
      <input
        type="text"
        aria-label={words.handText}
        aria-invalid={Boolean(draft?.error)}
        placeholder={words.handPlaceholder}
        value={draft?.text ?? spellHand(position)}
        maxLength={MOST_TYPED}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        onInput={({ currentTarget }) => desk.type(currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && desk.stopTyping()}
        onPaste={onPaste}
        onBlur={desk.stopTyping}
      />
      {draft?.error && draft === paused && <Trouble lead={words.unreadable} refusal={draft.error} />}
    </section>
  );
}
