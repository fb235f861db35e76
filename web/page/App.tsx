import { useLayoutEffect, useState } from "preact/hooks";
import { readAddress, writeAddress } from "./address.js";
import { IconButton, Segments } from "./controls.js";
import { Advice } from "./discard/Advice.js";
import { PlaySettings } from "./discard/PlaySettings.js";
import { useFindings } from "./discard/questions.js";
import { HandPanel } from "./hand/HandPanel.js";
import { Keypad } from "./hand/Keypad.js";
import { LanguagePicker, useLanguageSetting } from "./language.js";
import { JOBS, type Job } from "./position.js";
import { ChooseLog } from "./review/ChooseLog.js";
import { OpenReview } from "./review/OpenReview.js";
import { useLogs } from "./review/useLogs.js";
import { Scoring } from "./score/Scoring.js";
import { WinSettings } from "./score/WinSettings.js";
import controlStyle from "./styles/controls.css";
import discardStyle from "./styles/discard.css";
import frameStyle from "./styles/frame.css";
import handStyle from "./styles/hand.css";
import logStyle from "./styles/logs.css";
import moveStyle from "./styles/moves.css";
import playerStyle from "./styles/players.css";
import scoreStyle from "./styles/score.css";
import { TableAdvice } from "./table/TableAdvice.js";
import { TableSettings } from "./table/TableSettings.js";
import { isEntered, targetFor, useDesk } from "./useDesk.js";
import { useWords } from "./words/index.js";

export function App() {
  const words = useWords();
  const [first] = useState(() => readAddress(location.hash));
  const [job, setJob] = useState(first.job);
  const [unread, setUnread] = useState(first.unread);
  const desk = useDesk(first.position, first.job);
  // These live here, so that their work goes on while another job is on show.
  const findings = useFindings(
    job === "discard" ? !desk.position.table && isEntered(desk) && desk.position : undefined,
  );
  const logs = useLogs(job === "review", () => setJob("review"));
  const address = writeAddress(job, desk.position, useLanguageSetting());
  document.title = `${words.titles[job]} · suitwise`;

  useLayoutEffect(() => {
    try {
      history.replaceState(history.state, "", address === "#" ? location.href.split("#")[0] : address);
    } catch {
      // Safari rations changes of address. The next edit catches up, and sharing does not read it.
    }
  }, [address]);

  useLayoutEffect(() => {
    const follow = () => {
      const { job, position, unread } = readAddress(location.hash);
      setJob(job);
      setUnread(unread);
      desk.change(position, targetFor(position, job));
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
    desk.aim(targetFor(desk.position, next));
    scrollTo(0, 0);
  }

  const atTable = job === "discard" && desk.position.table;
  const reviewed = logs.page?.value ?? logs.leaks.review?.outcome?.value?.html;
  if (job === "review" && reviewed) return <OpenReview html={reviewed} logs={logs} />;
  return (
    <div id="app">
      <style>
        {frameStyle + controlStyle + handStyle + discardStyle + scoreStyle + logStyle + moveStyle + playerStyle}
      </style>
      <header>
        <span class="brand">suitwise</span>
        <nav aria-label={words.jobsLabel}>
          {JOBS.map((name) => (
            <button type="button" key={name} aria-current={name === job && "page"} onClick={() => turnTo(name)}>
              {words.jobs[name]}
            </button>
          ))}
        </nav>
        <LanguagePicker />
      </header>
      <main class={job !== "review" && desk.target ? "keying" : ""}>
        <h1 class="spoken">{words.titles[job]}</h1>
        {unread.length > 0 && (
          <p class="trouble dismissable" role="alert">
            <span>
              {words.unread} {unread.slice(0, 5).join(", ")}
            </span>
            <IconButton icon="close" label={words.close} onClick={() => setUnread([])} />
          </p>
        )}
        {job === "review" ? (
          <ChooseLog logs={logs} />
        ) : (
          <div class="desk">
            <div class="entry">
              <HandPanel desk={desk} job={job} address={address} />
              {job === "discard" && (
                <Segments
                  label={words.askedAbout}
                  value={atTable}
                  values={[false, true]}
                  text={(table) => (table ? words.atTable : words.alone)}
                  onChange={(table) => desk.change({ table }, targetFor(desk.position, job))}
                />
              )}
              {atTable ? (
                <TableSettings desk={desk} />
              ) : job === "discard" ? (
                <PlaySettings desk={desk} />
              ) : (
                <WinSettings desk={desk} />
              )}
              <Keypad desk={desk} job={job} />
            </div>
            {atTable ? (
              <TableAdvice desk={desk} />
            ) : job === "discard" ? (
              <Advice desk={desk} findings={findings} toScore={() => turnTo("score")} />
            ) : (
              <Scoring desk={desk} />
            )}
          </div>
        )}
      </main>
    </div>
  );
}
