import { workOf } from "@src/reader/saved/device.ts";
import { downloadWork } from "@src/reader/saved/download.ts";
import { filingOf, filingText } from "@src/reader/saved/filed.ts";
import { askToPersist } from "@src/reader/saved/persist.ts";
import { onWorkChange, pupilId } from "@src/reader/saved/store.ts";
import { isBlank, nicknameOf } from "@src/reader/saved/work.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import { showProgress } from "./show-progress.ts";
import { showWayBack } from "./way-back.ts";

const all = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(selector),
];

/** Keeps the header, the lists of chapters and the footer's line true to the open pupil's work. */
export function showOpenWork(): void {
  const [line] = all("[data-work-line]");
  const [sentence] = all("[data-work-line] p");
  const buttons = all('[data-action="save-file"]');
  const words: Words<"filed" | "storage"> = JSON.parse(line.dataset.words as string);

  onWorkChange(() => {
    const work = workOf(pupilId());
    const [name, filing] = [nicknameOf(work), filingOf(work)];
    const status = filingText(filing, words);
    const whose = fill(words.filed[name ? "whose" : "nameless"], { name });
    document.documentElement.dataset.filed = filing.state;
    sentence.textContent = `${whose} ${status}`;
    for (const button of buttons) button.title = status;
    for (const label of all("[data-nickname]")) label.textContent = name;
    for (const label of all("[data-nameless]")) label.hidden = Boolean(name) || isBlank(work);
    showProgress(work);
    if (!isBlank(work)) void askToPersist();
    showWayBack(work);
  });

  for (const button of buttons) {
    button.onclick = () => {
      if ("cause" in downloadWork(words.storage.stem)) alert(words.storage.tooLarge);
    };
  }
}
