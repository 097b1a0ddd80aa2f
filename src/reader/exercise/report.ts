import type { CodeLanguage } from "../../code/job.ts";
import { inCode } from "../../code/spelling.ts";
import { differences } from "../../games/tic-tac-toe/position.ts";
import { onLine } from "../../narration/faults.ts";
import { lineName } from "../../narration/line-check.ts";
import { isBoard } from "../../narration/own-values.ts";
import { signed } from "../../narration/values.ts";
import { fieldList, fill, mark, number, plain, type Values } from "../../words/fill.ts";
import type { Words } from "../../words/words.ts";
import type { Attempt, Facts, Phrase, Report, Shown, Verdict } from "./exercise.ts";
import { shortened, written } from "./spelling.ts";
import type { Case } from "./task.ts";
import { taskOf } from "./tasks.ts";

export const REPORT_WORDS = ["board", "check", "runner"] as const;
type ReportWords = Words<(typeof REPORT_WORDS)[number]>;

const OWN = import.meta.glob<Record<string, string>>(
  "../../../content/lessons/*/exercises/*/*.json",
  {
    eager: true,
    import: "say",
  },
);

/** Puts a verdict into words. The fault, if there is one, is told by `tellFault`. */
export function report({ id, language }: Attempt, verdict: Verdict, words: ReportWords): Report {
  const task = taskOf(id);
  const say = words.check;
  const sentences: Record<string, string> = {
    ...say.findings,
    ...say.mistakes,
    ...OWN[`../../../${task.folder}/${words.lang}.json`],
  };
  const tell = ({ key, facts }: Phrase, name?: string): string => {
    if (!sentences[key]) throw new Error(`${task.folder}/${words.lang}.json says no "${key}".`);
    return fill(inCode(sentences[key], language), { ...valuesOf(facts, words), name });
  };
  const show = (shown: Shown): string => {
    if (!("anyOf" in shown)) return plain(tell(shown));
    return shown.literal ? shortened(shown.literal) : anyOf(shown.anyOf, language, words.lang);
  };

  const counts = {
    positions: number(verdict.positions, words.lang),
    failing: number(verdict.failing, words.lang),
  };
  // An error reads the same in every task. The task's own words know what tends to cause it there.
  const advice = `${task.advice ?? "fault"}.${verdict.fault?.kind}`;
  const mistake = verdict.mistake ?? (sentences[advice] && advice);
  const told: Report = {
    headline: fill((task.board ? say.headlines : say.plainHeadlines)[headlineOf(verdict)], counts),
    mistake:
      mistake &&
      onLine(verdict.line, tell({ key: mistake, facts: verdict.facts }, verdict.subject), words),
    remark: verdict.remark && tell(verdict.remark),
  };
  if (!verdict.example) return told;

  const { finding } = verdict.example;
  const left = finding?.left;
  const { input } = verdict.example;
  const board = task.board ? (input as Case).board : undefined;
  const because = [finding && tell(finding.because), board && task.swapped?.(board) && say.swapped];
  return {
    ...told,
    example: {
      picture: board && { board, ...finding?.drawn },
      call: task.call(input, language),
      got: finding && show(finding.got),
      wanted: finding?.wanted && show(finding.wanted),
      because: because.filter(Boolean).join(" ") || undefined,
      // Code can leave anything in place of the board. Only a board can be drawn.
      left: board && isBoard(left) ? { board: left, here: differences(board, left) } : undefined,
    },
  };
}

function headlineOf(verdict: Verdict): keyof ReportWords["check"]["headlines"] {
  if (!verdict.example && verdict.verdict !== "pass") return "unloaded";
  const all = verdict.failing === verdict.positions;
  return all && verdict.verdict !== "stopped" ? "none" : verdict.verdict;
}

/** Facts that are somebody's value, and so have a sign. */
const VALUES = ["value", "start"];

function valuesOf({ line, fields, player, ...numbers }: Facts = {}, words: ReportWords): Values {
  const counts = Object.entries(numbers).map(([name, value]) => [
    name,
    VALUES.includes(name) ? signed(value as number) : figureOf(value, words.lang),
  ]);
  return {
    ...Object.fromEntries(counts),
    line: line && lineName(line, words),
    fields: fields && fieldList(fields, words.lang),
    player: player && mark(player),
    other: player && mark(3 - player),
  };
}

/** A list is written as code writes it. A number keeps up to four decimals. */
function figureOf(value: Facts[string], lang: string): string {
  if (Array.isArray(value)) return `[${value.join(", ")}]`;
  const [, decimals = ""] = String(Number(Number(value).toFixed(4))).split(".");
  return number(Number(value), lang, decimals.length);
}

function anyOf(values: unknown[], language: CodeLanguage, lang: string): string {
  const list = new Intl.ListFormat(lang, { type: "disjunction" });
  return list.format(values.map((value) => written(value, language)));
}
