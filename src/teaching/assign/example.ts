import type { CodeLanguage } from "../../code/job.ts";

/** In the words, it would be spelt anew for Python. A teacher's method has one name. */
export const EXAMPLE_NAME = "freieEcken";

/** What a new code task begins as, to show the form of starter and model. */
export const EXAMPLE: Record<CodeLanguage, { starter: string; model: string }> = {
  typescript: {
    starter: `freieEcken(): number {
  let anzahl = 0;

  return anzahl;
}
`,
    model: `freieEcken(): number {
  let anzahl = 0;
  for (const feld of [0, 2, 6, 8]) {
    if (this.spielstand[feld] === 0) anzahl++;
  }
  return anzahl;
}
`,
  },
  python: {
    starter: `def freieEcken(self):
    anzahl = 0

    return anzahl
`,
    model: `def freieEcken(self):
    anzahl = 0
    for feld in [0, 2, 6, 8]:
        if self.spielstand[feld] == 0:
            anzahl += 1
    return anzahl
`,
  },
};
