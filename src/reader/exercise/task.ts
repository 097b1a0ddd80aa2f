import type { CodeLanguage } from "../../code/job.ts";
import type { Board } from "../../games/tic-tac-toe/position.ts";
import type { Exercise, Facts, Finding, Level, Phrase } from "./exercise.ts";
import type { Survey, Trial } from "./survey.ts";

/** One call on a board of tic-tac-toe. A case goes into a job, so it says nothing of the answer. */
export interface Case {
  /** The board as the code gets it. */
  board: Board;
}

/** Mistakes by name. The first that recognises the behaviour is named, with the facts it gives. */
export type Mistakes<Input, Answer> = Record<
  string,
  (survey: Survey<Input, Answer>) => boolean | Facts | undefined
>;

/** What every exercise's `exercise.ts` holds. Functions go by their names in TypeScript. */
export interface AnyTask<Input = unknown, Answer = unknown> {
  /** The function that is asked for. `Spiel.gewonnen` is a method. */
  writes: string;
  /** What a method answers with, if the check allows several ways of saying that. */
  gives?: "field" | "fields" | "yes";
  /** What the reader may call. Whatever these and `entry` need comes with them. */
  given: string[];
  /** The function in `given/` that puts one case to the reader's code. */
  entry: string;
  easier: Exercise["easier"];
  /** By default `core`. A task of another level stands folded in its chapter. */
  level?: Level;
  /** It opens as its puzzle, and not in the editor. */
  puzzle?: boolean;
  /** A core task whose answer is no part of the course's program, and so never stands in for ours. */
  apart?: boolean;
  /** Make the starter or the solution from the engine's function, with its tags still on. */
  starter?(engine: string): string;
  solution?(engine: string): string;

  /** Every case, the simplest first. */
  cases(): Input[];
  /** The call as the reader would write it. */
  call(input: Input, language: CodeLanguage): string;
  /** `all` is the same list for every case of one check, for answers that are right only together. */
  judge(input: Input, answer: Answer, all: Trial<Input, Answer>[]): Finding | undefined;
  mistakes: Mistakes<Input, Answer>;
  /** An error that no mistake explains gets the sentence `<advice>.<kind>`, if there is one. By default `fault`. */
  advice?: string;
  remark?(survey: Survey<Input, Answer>): Phrase | undefined;
}

/** A task whose cases are boards of tic-tac-toe. */
export interface Task<Input extends Case = Case, Answer = unknown> extends AnyTask<Input, Answer> {
  /** The board that "Step through my code" opens on. */
  board: string;
  /** A case on a board of a real game, small enough to step through, if the function can meet one. */
  caseOn(board: Board): Input | undefined;
  /** Whether a case's board has 1 and 2 swapped, because the player of the 2s is X. */
  swapped?(board: Board): boolean;
}

/** A task whose cases are anything else: a number of matches, a list of weights. It is always `apart`. */
export interface PlainTask<Input = unknown, Answer = unknown> extends AnyTask<Input, Answer> {
  /** The cases that "Step through my code" offers. It opens on the first. */
  samples: Input[];
}
