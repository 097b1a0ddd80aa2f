// The line below the course that says what the platform has.
import { downloadWork } from "../../reader/saved/download.ts";
import type { Trouble } from "../../reader/saved/shelf.ts";
import type { Outcome } from "../../reader/scorm/report.ts";
import type { Cause } from "../../reader/scorm/suspended.ts";
import { fill } from "../../words/fill.ts";
import { COURSE } from "./course.ts";
import { markAlone } from "./pages.ts";

/** What a launch has found. It is shown until the pupil has read it. */
export type Notice = Cause | "elsewhere" | "differed";

const part = (name: string): HTMLElement =>
  document.querySelector(`[data-part="${name}"]`) as HTMLElement;

/** A screen reader says a text again whenever it is set. */
function say(name: string, text: string): void {
  if (part(name).textContent !== text) part(name).textContent = text;
}

export class Bar {
  notices: Notice[] = [];
  private words = COURSE.words.en;
  private outcome?: Outcome;
  private trouble?: Trouble;
  private stopped = false;

  constructor() {
    const wanted = navigator.languages.map((one) => one.split("-")[0]);
    this.speak(wanted.find((lang) => lang in COURSE.words) ?? "en");
    part("alone").onclick = markAlone;
    part("save").onclick = () => {
      const { stem, tooLarge } = this.words.storage;
      if ("cause" in downloadWork(stem)) alert(tooLarge);
    };
    part("read").onclick = () => {
      this.notices = [];
      this.draw();
    };
  }

  speak(lang: string): void {
    document.documentElement.lang = lang;
    this.words = COURSE.words[lang];
    this.draw();
  }

  show(outcome: Outcome, trouble?: Trouble): void {
    this.outcome = outcome;
    this.trouble = trouble;
    this.draw();
  }

  /** Until the next outcome, "saved" would not be true. */
  sending(): void {
    if (this.outcome?.sent !== "nothing" || this.trouble) return;
    part("bar").dataset.scorm = "sending";
    say("status", this.words.scorm.sending);
  }

  /** Says why there is no course in the frame. */
  stop(why: "alone" | "cleared" | "full"): void {
    const { stops, alone } = this.words.scorm;
    this.stopped = true;
    part("bar").hidden = true;
    part("stop").hidden = false;
    part("stop").dataset.scorm = why;
    part("alone").hidden = why !== "alone";
    say("why", stops[why].title);
    say("next", stops[why].text);
    say("alone", alone);
  }

  private draw(): void {
    if (!this.outcome || this.stopped) return;
    const { scorm, storage } = this.words;
    const { sent, solved } = this.outcome;
    const state = this.trouble ? "unstored" : sent;
    const isUrgent = state === "work" || state === "refused" || state === "unstored";
    part("bar").hidden = false;
    Object.assign(part("bar").dataset, { scorm: state, notices: this.notices.join(" ") });
    part("line").classList.toggle("urgent", isUrgent);
    // Only what needs doing is read out, or each pause in typing would be.
    say("status", isUrgent ? "" : scorm.states[state]);
    say("warning", isUrgent ? scorm.states[state] : "");
    say("score", fill(scorm.score, { solved, all: COURSE.core.length }));
    say("save", storage.save);
    part("save").hidden = state === "nothing" || state === "unstored";
    part("notice").hidden = this.notices.length === 0;
    say("found", this.notices.map((notice) => scorm.notices[notice]).join(" "));
    say("read", scorm.read);
  }
}
