/** Several games: whose leaks to look for, and how far that has come. */

import { useMemo } from "preact/hooks";
import { range, Select, Trouble } from "../controls.js";
import { useWords, type Words } from "../words/index.js";
import type { Players, Whose } from "./useLeaks.js";
import type { Logs } from "./useLogs.js";

const BUTTONS = 4;

interface Candidate {
  whose: Whose;
  name: string;
  games: number;
}

/** Those with the most games come first. Seats stand in where nobody has a name. */
function candidates(words: Words, games: Players[]): Candidate[] {
  const counts = new Map<string, number>();
  for (const { names, shown } of games) {
    for (const name of new Set(names.filter((name, seat) => name && shown[seat])))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const named = [...counts].map(([player, games]) => ({ whose: { player }, name: player, games }));
  const seats = range(0, 3).map((seat) => ({
    whose: { seat },
    name: words.player(seat),
    games: games.filter(({ shown }) => shown[seat]).length,
  }));
  const own = { whose: {}, name: words.ownSeat, games: games.filter(({ seat }) => seat !== null).length };
  return [...(named.length > 0 ? named : seats), own]
    .filter(({ games }) => games > 0)
    .sort((a, b) => b.games - a.games);
}

function Bar({ label, done, all }: { label: string; done: number; all: number }) {
  return (
    <label class="progress">
      {`${label}: ${done} / ${all}`}
      <progress value={done} max={all} />
    </label>
  );
}

/** The engine's words on a file are English. */
export function Notes({ notes }: { notes: string[] }) {
  const words = useWords();
  if (notes.length === 0) return null;
  return (
    <details id="notes" class="aside">
      <summary>{words.aboutLogs(notes.length)}</summary>
      {notes.map((note, at) => (
        <p key={at} lang="en">
          {note}
        </p>
      ))}
    </details>
  );
}

export function ChoosePlayer({ logs: { files, whose, leaks, change } }: { logs: Logs }) {
  const [words, { survey, review }] = [useWords(), leaks];
  const { games, notes } = survey?.outcome?.value ?? {};
  const all = useMemo(() => candidates(words, games ?? []), [words, games]);
  if (!survey) return null;
  if (!games) return <Bar label={words.readingLogs} done={survey.done} all={files.length} />;
  return (
    <div class="card" id="players">
      <h2>{`${words.leaks.games(games.length)} · ${words.whoseLeaks}`}</h2>
      <div class="seats">
        {all.slice(0, BUTTONS).map((one, at) => (
          <button
            type="button"
            key={at}
            aria-pressed={whose === one.whose}
            onClick={() => change({ whose: one.whose, seat: undefined })}
          >
            <small>{words.leaks.games(one.games)}</small>
            <bdi>{one.name}</bdi>
          </button>
        ))}
      </div>
      {all.length > BUTTONS && (
        <Select<Candidate | undefined>
          label={words.otherPlayer}
          value={all.slice(BUTTONS).find((one) => one.whose === whose)}
          values={[undefined, ...all.slice(BUTTONS)]}
          text={(one) => (one ? `${one.name.slice(0, 40)} (${one.games})` : "")}
          onChange={(one) => change({ whose: one?.whose, seat: undefined })}
        />
      )}
      {review && !review.outcome && <Bar label={words.reviewingGames} done={review.done} all={games.length} />}
      {review?.outcome?.error && <Trouble lead={words.badGame} refusal={review.outcome.error} />}
      <Notes notes={notes ?? []} />
    </div>
  );
}
