// Shows one cell at a time, where it stands in the page, so that it keeps its state.
import { press } from "@src/teaching/projector/clicker.ts";
import { coverRule, hasAnswer, isQuestion } from "@src/teaching/projector/cover.ts";
import { largestRem } from "@src/teaching/projector/fit.ts";
import { type Command, commandOf } from "@src/teaching/projector/keys.ts";
import { coverNames, offerNames } from "@src/teaching/projector/names.ts";
import { setProjecting } from "@src/teaching/projector/projecting.ts";
import { cells } from "@src/teaching/projector/slides.ts";
import { showCode } from "./show-code.ts";

const root = document.documentElement;

/** Only here are the arrows not the clicker's. A list or a slider may keep the focus long after its use. */
const WRITTEN_IN =
  'input:not([type="checkbox"], [type="radio"], [type="range"]), textarea, [role="textbox"]';

/** The cell of which most is in view. One that is whole and has the focus comes first. */
function inView(): number {
  const seen = cells().map((cell) => {
    const { top, bottom, height } = cell.getBoundingClientRect();
    const share = (Math.min(bottom, innerHeight) - Math.max(top, 0)) / (height || 1);
    return share > 0.99 && cell.contains(document.activeElement) ? 2 : share;
  });
  return seen.indexOf(Math.max(...seen));
}

/** A cell's island, which also holds its dialogs and outlives it; but not an island of many cells. */
function slideOf(cell: HTMLElement): HTMLElement {
  const island = cell.closest<HTMLElement>("astro-island");
  return island && cells().filter((one) => island.contains(one)).length === 1 ? island : cell;
}

/**
 * Marks a slide and all that is around it. A `:has()` rule could find those, but would have the
 * browser restyle the whole page at every step, even while nothing is projected.
 */
function mark(slide: HTMLElement | undefined, on: boolean): void {
  slide?.toggleAttribute("data-projected", on);
  for (let around = slide?.parentElement; around && around !== root; around = around.parentElement)
    around.toggleAttribute("data-around", on);
}

/** Projects the cell in view until the teacher leaves. `bar` holds the projector's controls. */
export function project(bar: HTMLElement): void {
  const code = bar.querySelector("dialog") as HTMLDialogElement;
  const button = (command: Command): HTMLElement =>
    bar.querySelector(`[data-command="${command}"]`) as HTMLElement;
  const rule = coverRule();
  const ended = new AbortController();
  const { signal } = ended;
  const opener = document.activeElement as HTMLElement | null;
  let at = inView();
  let slide: HTMLElement | undefined;

  const dialog = (): HTMLDialogElement | undefined =>
    [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
  const covered = (): boolean => root.hasAttribute("data-covered");
  const cover = (on: boolean): void => {
    root.toggleAttribute("data-covered", on && hasAnswer(cells()[at]));
  };

  const overflows = (): boolean => root.scrollHeight > innerHeight;
  function enlarge(): void {
    const setRem = (rem: number): void => root.style.setProperty("font-size", `${rem}px`);
    const fits = (rem: number): boolean => {
      setRem(rem);
      return !overflows();
    };
    setRem(largestRem({ width: innerWidth, height: innerHeight }, fits));
  }
  // Only a cell that has outgrown the screen is fitted again, so that controls keep their place.
  const growth = new ResizeObserver(() =>
    requestAnimationFrame(() => !signal.aborted && overflows() && enlarge()),
  );

  function show(index: number): void {
    const all = cells();
    if (!all[index]) return;
    for (let open = dialog(); open; open = dialog()) open.close();
    at = index;
    mark(slide, false);
    slide = slideOf(all[at]);
    mark(slide, true);
    cover(true);
    button("cover").hidden = !hasAnswer(all[at]) && !isQuestion(all[at]);
    button("previous").ariaDisabled = at === 0 ? "true" : null;
    button("next").ariaDisabled = at === all.length - 1 ? "true" : null;
    (bar.querySelector("output") as HTMLElement).textContent = `${at + 1} / ${all.length}`;
    enlarge();
    scrollTo(0, 0);
  }

  function move(direction: "forward" | "back"): void {
    const front = dialog();
    if (front) {
      if (!press(front, direction)) front.close();
    } else if (direction === "forward" && covered()) cover(false);
    else if (!press(cells()[at], direction)) {
      const sign = direction === "forward" ? 1 : -1;
      const before = scrollY;
      scrollBy(0, (sign * innerHeight) / 2);
      if (scrollY === before) show(at + sign);
    }
  }

  function leave(): void {
    ended.abort();
    growth.disconnect();
    code.close();
    rule.remove();
    mark(slide, false);
    root.removeAttribute("data-covered");
    root.style.removeProperty("font-size");
    setProjecting(false);
    offerNames();
    if (document.fullscreenElement) void document.exitFullscreen();
    opener?.focus({ preventScroll: true });
    cells()[at]?.scrollIntoView({ block: "center" });
  }

  const commands: Record<Command, () => void> = {
    forward: () => move("forward"),
    back: () => move("back"),
    next: () => show(at + 1),
    previous: () => show(at - 1),
    cover() {
      const cell = cells()[at];
      if (!isQuestion(cell)) cover(!covered());
      else if (!press(cell, "forward")) press(cell, "back");
    },
    code() {
      if (code.open) code.close();
      else showCode(code, dialog()?.querySelector(".cell") ?? cells()[at], numberOf(at));
    },
    // Where full screen is refused, the window has to do. It may also come after the teacher has left.
    fill() {
      root
        .requestFullscreen?.()
        .then(() => (signal.aborted ? document.exitFullscreen() : undefined))
        .catch(() => {});
    },
    leave: () => (dialog() ? dialog()?.close() : leave()),
  };

  /** Others' pages lack the teacher's own cells. */
  const numberOf = (index: number): number =>
    cells().filter(({ dataset }, i) => i <= index && !dataset.ownCell).length;

  // An own cell that has just been opened asks to be seen.
  addEventListener("reveal", ({ target }) => show(cells().indexOf(target as HTMLElement)), {
    signal,
  });

  function onKey(event: KeyboardEvent): void {
    const typing = Boolean((event.target as Element).closest(WRITTEN_IN));
    const command = commandOf(event, typing);
    if (command) {
      // The cells have keys of their own, and would step a second time.
      event.stopPropagation();
      event.preventDefault();
      commands[command]();
    } else if (!typing && /^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey) {
      const field = `button[data-field="${event.key}"]`;
      (dialog() ?? cells()[at]).querySelector<HTMLElement>(field)?.click();
    }
  }

  function onClick({ target }: MouseEvent): void {
    const pressed = (target as Element).closest<HTMLElement>("[data-command]");
    if (pressed) commands[pressed.dataset.command as Command]();
  }

  addEventListener("keydown", onKey, { capture: true, signal });
  addEventListener("resize", enlarge, { signal });
  bar.addEventListener("click", onClick, { signal });
  // In full screen, the browser keeps Escape to itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), {
    signal,
  });
  document.head.append(rule);
  coverNames();
  setProjecting(true);
  show(at);
  growth.observe(document.body);
  bar.focus();
  commands.fill();
}
