import { LinkFaults } from "@components/frame/LinkFaults.tsx";
import { useAddress } from "@components/frame/useAddress.ts";
import type { RuleSetting } from "@src/play/rule-run.ts";
import type { InPython } from "@src/site/in-python.ts";
import { readRulesQuery, rulesQuery } from "@src/site/rules-link.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import type { StepperWords } from "./RuleSteps.tsx";
import { StepperCell } from "./StepperCell.tsx";

interface Props {
  usual: RuleSetting;
  python: InPython;
  words: StepperWords & Words<"links">;
}

/** The stepper alone. It reads its board and step from the page's address and keeps them there. */
export function RulesLabCell({ usual, python, words }: Props): VNode {
  const { link, faults, keep } = useAddress(`${words.lang}/lab/rules`, (search) =>
    readRulesQuery(search, usual),
  );
  return (
    <>
      <LinkFaults faults={faults} words={words} />
      <StepperCell
        key={Boolean(link)}
        setting={link?.setting ?? usual}
        step={link?.step ?? 0}
        refused={link?.refusedBoard}
        words={words}
        python={python}
        redraw
        onStep={(setting, step) =>
          keep(
            rulesQuery(setting, step),
            setting === link?.setting && step === link.step && !link.refusedBoard,
          )
        }
      />
    </>
  );
}
