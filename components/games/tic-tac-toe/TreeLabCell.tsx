import { LinkFaults } from "@components/frame/LinkFaults.tsx";
import { useAddress } from "@components/frame/useAddress.ts";
import { readTreeQuery, treeQuery } from "@src/site/tree-link.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { type Props as ExplorerProps, TicTacToeExplorer } from "./TicTacToeExplorer.tsx";

interface Props extends Pick<ExplorerProps, "first" | "opens"> {
  words: ExplorerProps["words"] & Words<"links">;
}

/** The explorer alone. It reads its board, depth and step from the address and keeps them there. */
export function TreeLabCell({ first, opens, words }: Props): VNode {
  const { link, faults, keep } = useAddress(`${words.lang}/lab/tree`, (search) =>
    readTreeQuery(search, first.setting),
  );
  return (
    <>
      <LinkFaults faults={faults} words={words} />
      <TicTacToeExplorer
        key={Boolean(link)}
        first={first}
        wanted={link}
        opens={opens}
        refused={link?.refusedBoard}
        words={words}
        onStep={(setting, step) =>
          keep(
            treeQuery(setting, step),
            setting === link?.setting && step === link.step && !link.refusedBoard,
          )
        }
      />
    </>
  );
}
