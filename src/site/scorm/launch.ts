// The frame that a learning platform launches. It stays while the course's pages come and go inside it,
// and shares the pupil's storage with them as another tab would.
import { openPupil, workOf } from "../../reader/saved/device.ts";
import { replay, reread, storageTrouble } from "../../reader/saved/shelf.ts";
import { OPEN, onWorkChange, pupilId, read } from "../../reader/saved/store.ts";
import { isSetting } from "../../reader/saved/work.ts";
import { apiAround, connect, type Platform, timespan } from "../../reader/scorm/platform.ts";
import { type Outcome, Report } from "../../reader/scorm/report.ts";
import { Bar, type Notice } from "./bar.ts";
import { COURSE } from "./course.ts";
import { deviceId, learnerOn, openLearner, recordSent } from "./learner.ts";
import { markLaunched, showPages } from "./pages.ts";

/** Moodle holds the page up while it stores. So work goes in a pause, but also during long typing. */
const WAIT = { pause: 1500, most: 15_000, again: 30_000 };
const PLACE = "cmi.core.lesson_location";

async function launch(platform: Platform, bar: Bar): Promise<void> {
  const began = Date.now();
  const learner = learnerOn(platform);
  document.documentElement.dataset.learner = `${learner.pupil}:`;
  const report = new Report(platform, COURSE.core);
  addEventListener("pagehide", () => leave());
  // The launch has ended by then, and a platform gives no second one to the same page.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  let leave = platform.finish;
  const opened = await openLearner(learner, report);
  if (!opened) return bar.stop("full");
  markLaunched();

  const device = deviceId();
  const { cause, holders } = report.found;
  let work = workOf(learner.pupil);
  const printOf = (): string => JSON.stringify([...work.entries]);
  let last: Outcome & { print: string };
  let [timer, due] = [0, Infinity];

  function send(anyway = false): void {
    clearTimeout(timer);
    due = Infinity;
    const print = printOf();
    if (!anyway && print === last.print && last.sent !== "refused") return;
    platform.set("cmi.core.session_time", timespan(Date.now() - began));
    // A copy that cannot be read stays on the platform until there is work to take its place.
    const hold = Boolean(cause) && [...work.entries.keys()].every(isSetting);
    last = { ...report.send(work, device, hold), print };
    recordSent(report);
    bar.show(last, storageTrouble());
  }
  function sendSoon(): void {
    if (printOf() === last.print) return;
    clearTimeout(timer);
    due = Math.min(due, Date.now() + WAIT.most);
    timer = window.setTimeout(send, Math.min(WAIT.pause, due - Date.now()));
    bar.sending();
  }

  const isElsewhere = holders.some((one) => one !== device);
  bar.notices = [cause, isElsewhere && "elsewhere", opened.differed && "differed"].filter(
    Boolean,
  ) as Notice[];
  send(true);
  const pages = showPages(learner.pupil, platform.get(PLACE), (page, lang) => {
    platform.set(PLACE, page);
    bar.speak(lang);
    void reread();
  });
  // Without a journal, no event tells of the pages' changes.
  const again = setInterval(() => reread().then(() => send()), WAIT.again);

  const stop = onWorkChange(() => {
    if (read(OPEN)) {
      if (pupilId() !== learner.pupil) return openPupil(learner.pupil);
      work = workOf(learner.pupil);
      return sendSoon();
    }
    // The pupil has cleared the device. That must not empty the platform too.
    stop();
    clearInterval(again);
    send();
    pages.remove();
    bar.stop("cleared");
  });
  document.addEventListener("visibilitychange", () => document.hidden && send());
  leave = () => {
    replay();
    send(true);
    platform.finish();
  };
}

const api = apiAround(window);
const platform = api && connect(api);
const bar = new Bar();
if (platform) void launch(platform, bar);
else bar.stop("alone");
