// The trainings that have given way. Each is kept as its recipe, in the history of its saved entry.
import type { Recipe } from "../../learning/training.ts";
import { historyOf, putAside } from "../saved/history.ts";
import { trainedId } from "./saved.ts";

export interface Earlier extends Recipe {
  /** When it gave way. */
  at: number;
}

/** The same text for the same training, so that none is listed twice. */
export function recipeText({ seed, settings, own, program, rounds }: Recipe): string {
  const sorted = Object.fromEntries(Object.entries(settings).sort());
  return JSON.stringify({ seed, settings: sorted, own: own || undefined, program, rounds });
}

export function keepRecipe(id: string, recipe: Recipe): void {
  putAside(trainedId(id), recipeText(recipe));
}

/** The latest first. They may come from a file, so the worker checks their shape. */
export function keptRecipes(id: string): { at: number; saved: unknown }[] {
  return historyOf(trainedId(id)).flatMap(({ at, source }) => {
    try {
      return { at, saved: JSON.parse(source) };
    } catch {
      return [];
    }
  });
}
