import { trainingIn } from "../training.ts";
import perceptron from "./learner.ts";
import { meanOf } from "./mean.ts";

/** The weights of a saved training, if it is one and has learned from anything. */
export function weightsIn(saved: unknown): number[] | undefined {
  const training = trainingIn(perceptron, saved);
  return training?.rounds ? meanOf(training.state) : undefined;
}
