import network, { type Net } from "@src/learning/network/learner.ts";
import { type Training, trainingIn } from "@src/learning/training.ts";

export const trainedNetIn = (saved: unknown): Training<Net> | undefined =>
  trainingIn(network, saved);
