// Two ways to find out what a learner has really learned. The build works them out, so no page waits for them.
import { countRight, type Example, guessWin, trainPerceptron } from "../../engine/perceptron.ts";
import { ROUNDS, splitBy } from "./examples.ts";

/** The chapter's comparisons use one split, so that its prose can quote them. */
const SEED = 1;

/** Keeps every example. To a board that it has not seen, it gives the commoner answer. */
function memoriser(training: Example[]): (signs: number[]) => number {
  const known = new Map(training.map(([signs, answer]) => [`${signs}`, answer]));
  const commoner = training.reduce((sum, [, answer]) => sum + answer, 0) > 0 ? 1 : -1;
  return (signs) => known.get(`${signs}`) ?? commoner;
}

export type Paper = "training" | "test";

/** For each learner and each part of the data, a 1 for each example that it gets right, and else a 0. */
export type Exam = Record<"memoriser" | "perceptron", Record<Paper, string>>;

export function exam(): Exam {
  const { training, test, zufall } = splitBy(SEED);
  const weights = trainPerceptron(training, ROUNDS, zufall);
  const marks = (guess: (signs: number[]) => number): Record<Paper, string> => {
    const markOf = ([signs, answer]: Example): number => Number(guess(signs) === answer);
    return { training: training.map(markOf).join(""), test: test.map(markOf).join("") };
  };
  return {
    memoriser: marks(memoriser(training)),
    perceptron: marks((signs) => guessWin(weights, signs)),
  };
}

/** Ways to collect examples. Every answer in them is true. */
export const SOURCES = {
  all: (): boolean => true,
  wins: ([, answer]: Example): boolean => answer === 1,
  centre: ([signs, answer]: Example): boolean => signs[4] === answer,
  top: ([[a, b, c]]: Example): boolean => Math.abs(a + b + c) === 3,
};
export type Source = keyof typeof SOURCES;

export interface OneSided {
  source: Source;
  /** How many examples it learns from, and a few of them. */
  count: number;
  samples: Example[];
  weights: number[];
  /** The share that it gets right of the test data from its own source, and of all test data. */
  alike: number;
  overall: number;
}

/** Four from all over the list, with both answers if it has both. */
function samplesOf(examples: Example[]): Example[] {
  return [1, 1, -1, -1].map((wanted, i) => {
    const alike = examples.filter(([, answer]) => answer === wanted);
    const among = alike.length > 0 ? alike : examples;
    return among[Math.floor(((i + 0.5) / 4) * among.length)];
  });
}

export function trainedOn(source: Source): OneSided {
  const { test, zufall, ...split } = splitBy(SEED);
  const training = split.training.filter(SOURCES[source]);
  const weights = trainPerceptron(training, ROUNDS, zufall);
  const share = (some: Example[]): number => countRight(weights, some) / some.length;
  return {
    source,
    count: training.length,
    samples: samplesOf(training),
    weights,
    alike: share(test.filter(SOURCES[source])),
    overall: share(test),
  };
}
