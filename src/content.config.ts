import { defineCollection, z } from "astro:content";
import { glob } from "astro/loaders";

const schema = z.object({
  title: z.string(),
  summary: z.string(),
  /** The search reads every lesson, and the pages that say so. */
  searched: z.boolean().optional(),
});
const texts = (base: string) =>
  defineCollection({
    loader: glob({
      base,
      pattern: "**/*.mdx",
      generateId: ({ entry }) => entry.replace(".mdx", ""),
    }),
    schema,
  });

export const collections = { lessons: texts("content/lessons"), pages: texts("content/pages") };
