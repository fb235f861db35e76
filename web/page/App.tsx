import { useLayoutEffect, useState } from "preact/hooks";
import { readAddress, writeAddress } from "./address.js";
import { Icon } from "./controls.js";
import { Advice } from "./discard/Advice.js";
import { PlaySettings } from "./discard/PlaySettings.js";
import { HandPanel } from "./hand/HandPanel.js";
import { Keypad } from "./hand/Keypad.js";
import { JOBS, type Job } from "./position.js";
import { Review } from "./review/Review.js";
import { Scoring } from "./score/Scoring.js";
import { WinSettings } from "./score/WinSettings.js";
import { targetFor, useDesk } from "./useDesk.js";
import { LANGUAGES, type Language, preferredLanguage, remember, WORDS, WordsContext } from "./words/index.js";

export function App() {
  const [first] = useState(() => readAddress(location.hash));
  const [job, setJob] = useState(first.job);
  const [unread, setUnread] = useState(first.unread);
  const [language, setLanguage] = useState(() => first.language ?? preferredLanguage());
  const desk = useDesk(first.position);
  const words = WORDS[language];
  const address = writeAddress(job, desk.position);

  useLayoutEffect(() => {
    document.documentElement.lang = words.locale;
    document.title = `${words.titles[job]} · suitwise`;
  }, [words, job]);

  useLayoutEffect(() => {
    try {
      history.replaceState(null, "", address === "#" ? location.href.split("#")[0] : address);
    } catch {
      // Safari rations changes of address. The next edit catches up, and sharing does not read it.
    }
  }, [address]);

  useLayoutEffect(() => {
    const follow = () => {
      const { job, position, language, unread } = readAddress(location.hash);
      setJob(job);
      setUnread(unread);
      if (language) setLanguage(language);
      desk.change(position, targetFor(position));
    };
    const undo = (event: KeyboardEvent) => {
      const typing = (event.target as Element).matches("input[type=text], textarea");
      if ((event.ctrlKey || event.metaKey) && event.key === "z" && !typing && document.querySelector(".desk"))
        desk.undo();
    };
    addEventListener("hashchange", follow);
    addEventListener("keydown", undo);
  }, []);

  function turnTo(next: Job): void {
    setJob(next);
    desk.aim(targetFor(desk.position));
    scrollTo(0, 0);
  }

  return (
    <WordsContext.Provider value={words}>
      <header>
        <span class="brand">suitwise</span>
        <nav aria-label={words.jobsLabel}>
          {JOBS.map((name) => (
            <button type="button" key={name} aria-current={name === job && "page"} onClick={() => turnTo(name)}>
              {words.jobs[name]}
            </button>
          ))}
        </nav>
        <label class="language">
          <Icon name="globe" />
          <span aria-hidden="true">{words.name}</span>
          <select
            aria-label="Language · 言語 · 语言"
            value={language}
            onChange={({ currentTarget }) => setLanguage(remember(currentTarget.value as Language))}
          >
            {LANGUAGES.map((name) => (
              <option key={name} value={name} lang={WORDS[name].locale}>
                {WORDS[name].name}
              </option>
            ))}
          </select>
        </label>
      </header>
      <main class={job !== "review" && desk.target ? "keying" : ""}>
        <h1 class="spoken">{words.titles[job]}</h1>
        {unread.length > 0 && (
          <p class="trouble dismissable" role="alert">
            <span>
              {words.unread} {unread.slice(0, 5).join(", ")}
            </span>
            <button type="button" class="icon" aria-label={words.close} onClick={() => setUnread([])}>
              <Icon name="close" />
            </button>
          </p>
        )}
        {job !== "review" && (
          <div class="desk">
            <div class="entry">
              <HandPanel desk={desk} job={job} address={address} />
              {job === "discard" ? <PlaySettings desk={desk} /> : <WinSettings desk={desk} />}
              <Keypad desk={desk} job={job} />
            </div>
            {job === "discard" ? <Advice desk={desk} toScore={() => turnTo("score")} /> : <Scoring desk={desk} />}
          </div>
        )}
        <Review shown={job === "review"} />
      </main>
    </WordsContext.Provider>
  );
}
