// Runs one cell's training: it asks the worker, and keeps the saved work up to date. Fetched on demand.
import { Unchecked } from "@src/code/job.ts";
import type { Plan, Recipe, Standing, Training } from "@src/learning/training.ts";
import { verdictOn } from "@src/learning/verdict.ts";
import { tellFault } from "@src/narration/faults.ts";
import { codeLanguage } from "@src/reader/code-language.ts";
import { putAside } from "@src/reader/saved/history.ts";
import { markRun } from "@src/reader/saved/runs.ts";
import { onWorkChange, pupilId, saveAnswer, savedAnswer } from "@src/reader/saved/store.ts";
import { type Earlier, keepRecipe, keptRecipes, recipeText } from "@src/reader/training/earlier.ts";
import type { Trouble } from "@src/reader/training/own.ts";
import { trainedId } from "@src/reader/training/saved.ts";
import { startTrainer, type Trainer } from "@src/reader/training/start.ts";
import { loadWords } from "@src/words/load.ts";
import { sourceFor } from "./own-source.ts";
import type { Setup, TrainWords } from "./setup.ts";

export interface News {
  standing?: Standing;
  /** The last training that has given way. It is kept whole, and older ones as recipes. */
  before?: Training;
  /** All that have given way, while the reader looks at their list. */
  earlier?: Earlier[];
  running?: boolean;
  /** A sentence on what has gone wrong. */
  trouble?: string;
}

type Advance = (training: Training) => Promise<Standing | Trouble>;

/** Is asked after each stretch, with what it has led to and what it began with. */
type Enough = (now: Standing, last: Standing) => boolean;

/** While it runs, a training is saved this often, in milliseconds. */
const SAVING = 2000;

export class Coach {
  private news: News = {};
  private readonly ask: Trainer;
  /** Aborting it drops whatever is under way. */
  private task = new AbortController();
  /** Whose work was read or written last, and what it held. */
  private known = "";
  private savedAt = 0;
  /** What is saved but cannot be read here, such as a later release's training. */
  private foreign: unknown;
  private readonly setup: Setup;
  private readonly words: TrainWords;
  private readonly onNews: (news: News) => void;

  constructor(setup: Setup, words: TrainWords, onNews: (news: News) => void, signal: AbortSignal) {
    [this.setup, this.words, this.onNews] = [setup, words, onNews];
    this.ask = startTrainer(signal);
    const unlisten = onWorkChange(() => this.follow());
    addEventListener("pagehide", () => this.pause(), { signal });
    signal.addEventListener("abort", () => {
      unlisten();
      this.task.abort();
    });
  }

  /** Begins afresh, and puts what was learned aside. */
  reset(plan: Plan): void {
    void this.attempt(async (signal) => this.replace(await this.open(plan, signal)));
  }

  showEarlier(): void {
    const { id } = this.setup;
    this.pause();
    void this.attempt(async (signal) => {
      const earlier = await this.ask("earlier", { id, kept: keptRecipes(id) });
      signal.throwIfAborted();
      this.tell({ earlier });
    });
  }

  hideEarlier(): void {
    this.tell({ earlier: undefined });
  }

  /** The last one is back at once. Any other is trained again, with the code that it had. */
  bringBack(recipe: Recipe): void {
    const { before } = this.news;
    const isLast = before && recipeText(before) === recipeText(recipe);
    void this.attempt(async (signal) => {
      if (isLast) return this.replace(await this.open(recipe, signal, before));
      await this.train(recipe, true, signal, (now) => now.training.rounds >= recipe.rounds);
    });
  }

  pause(): void {
    if (!this.news.running) return;
    this.task.abort();
    this.tell({ running: false });
    this.save();
  }

  /** Trains for so many stretches, and at most until the examiner's verdict turns to unbeatable. */
  run(stretches = Infinity): void {
    const { own, most, pace } = this.setup;
    const { training } = this.news.standing as Standing;
    const language = codeLanguage();
    const program =
      own && training.own ? { language, source: sourceFor(own.task, language) ?? "" } : undefined;
    // A training never mixes two versions of the reader's code.
    const afresh = program?.source !== training.program?.source;
    if (!afresh && training.rounds >= most) return;
    let left = stretches;
    const enough: Enough = (now, last) =>
      --left === 0 ||
      now.training.rounds >= most ||
      (verdictOn(last) === "beaten" && verdictOn(now) === "unbeatable");
    void this.attempt((signal) =>
      this.train({ ...training, program }, afresh, signal, enough, stretches > 1 ? pace : 0),
    );
  }

  /** A training begun `afresh` replaces the present one only after a stretch, so broken code replaces nothing. */
  private async train(
    recipe: Recipe,
    afresh: boolean,
    signal: AbortSignal,
    enough: Enough,
    pace = 0,
  ): Promise<void> {
    this.tell({ running: true });
    const advance = await this.advancing(recipe, signal);
    let last = afresh ? await this.open(recipe, signal) : (this.news.standing as Standing);
    for (;;) {
      const rest = new Promise((resolve) => setTimeout(resolve, pace));
      const now = await advance({ ...last.training, program: recipe.program });
      const trouble = "training" in now ? undefined : await this.sentenceOn(now, recipe);
      signal.throwIfAborted();
      if (!("training" in now)) {
        this.tell({ trouble });
        break;
      }
      if (afresh && last.training.rounds === 0) this.replace(now);
      else this.tell({ standing: now });
      if (enough(now, last)) break;
      last = now;
      if (Date.now() > this.savedAt + SAVING) this.save();
      // Timers crawl in a tab that is out of sight.
      if (pace && !document.hidden) await rest;
      signal.throwIfAborted();
    }
    this.pause();
  }

  private tell(news: News): void {
    this.news = { ...this.news, ...news };
    this.onNews(this.news);
  }

  private async attempt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.task.abort();
    this.task = new AbortController();
    const { signal } = this.task;
    this.tell({ running: false, trouble: undefined });
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.pause();
      this.tell({ trouble: this.words.train[error instanceof Unchecked ? "silent" : "failed"] });
    }
  }

  /** Takes up what another tab, another pupil or a file has brought. */
  private follow(): void {
    const { id, plan } = this.setup;
    const saved = savedAnswer(trainedId(id));
    const now = JSON.stringify([pupilId(), saved]);
    if (now === this.known) return;
    [this.known, this.foreign] = [now, undefined];
    void this.attempt(async (signal) => {
      this.tell({ standing: undefined, before: undefined, earlier: undefined });
      const { before, unreadable, ...standing } = await this.ask("open", { id, plan, saved });
      signal.throwIfAborted();
      this.foreign = unreadable ? saved : undefined;
      this.tell({
        standing,
        before,
        trouble: unreadable ? this.words.train.unreadable : undefined,
      });
    });
  }

  private save(): void {
    if (this.foreign) putAside(trainedId(this.setup.id), JSON.stringify(this.foreign));
    this.foreign = undefined;
    const saved = { ...this.news.standing?.training, before: this.news.before };
    [this.known, this.savedAt] = [JSON.stringify([pupilId(), saved]), Date.now()];
    saveAnswer(trainedId(this.setup.id), saved);
  }

  private async open(plan: Plan, signal: AbortSignal, saved?: Training): Promise<Standing> {
    const { training, examined, view } = await this.ask("open", { id: this.setup.id, plan, saved });
    signal.throwIfAborted();
    return { training, examined, view };
  }

  private replace(standing: Standing): void {
    const old = this.news.standing?.training;
    if (old?.rounds) keepRecipe(this.setup.id, old);
    this.tell({ standing, before: old?.rounds ? old : this.news.before });
    this.save();
  }

  /** What makes one stretch. */
  private async advancing({ program }: Recipe, signal: AbortSignal): Promise<Advance> {
    const { id, own } = this.setup;
    if (!own || !program)
      return (training) => this.ask("advance", { id, training }) as Promise<Standing>;
    const [{ advancingWith }, { runSandboxed }] = await Promise.all([
      import("@src/reader/training/own.ts"),
      import("@src/sandbox/sandbox.ts"),
    ]);
    signal.throwIfAborted();
    signal.addEventListener("abort", markRun(own.task));
    return advancingWith({ ...program, id: own.task, entry: own.entry }, id, this.ask, (job) =>
      runSandboxed(job, { signal }),
    );
  }

  private async sentenceOn(trouble: Trouble, { program }: Recipe): Promise<string> {
    const say = this.words.train;
    if ("unusable" in trouble)
      return trouble.unusable === "state"
        ? say.outOfBounds
        : `${say.unusable} ${Reflect.get(say.wants, `${this.setup.own?.task}`)}`;
    const words = await loadWords(this.words.lang, "runner");
    return `${say.fault} ${tellFault(trouble.fault, words, program?.language ?? codeLanguage())}`;
  }
}
