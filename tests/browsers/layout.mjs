// Finds what a browser lays out unlike Chromium.
import { readdirSync } from "node:fs";

/** The width and height of each box in the page's cells, by its path. */
async function boxesOnPage() {
  document.head.insertAdjacentHTML(
    "beforeend",
    "<style>* { content-visibility: visible !important; animation: none !important }</style>",
  );
  await document.fonts.ready;
  const boxes = {};
  function walk(one, path) {
    const { width, height } = one.getBoundingClientRect();
    const whole = one.matches("svg, select, details");
    if (width && (whole || getComputedStyle(one).display !== "inline"))
      boxes[path] = [width, height].map(Math.round);
    for (const [i, child] of whole ? [] : [...one.children].entries())
      walk(child, `${path} > ${child.classList[0] ?? child.localName} ${i}`);
  }
  for (const [i, one] of document.querySelectorAll("[data-cell]").entries())
    walk(one, `${location.pathname} ${one.dataset.cell} ${i}`);
  return boxes;
}

export async function layout({ open, run }) {
  const boxes = {};
  for (const folder of readdirSync("content/lessons")) {
    await open(`de/${folder.replace(/^\d+-/, "")}`);
    Object.assign(boxes, await run(boxesOnPage));
  }
  return boxes;
}

/** A scroll bar, or a line that breaks elsewhere, makes no difference. */
const apart = (a, b) => Math.abs(a - b) > Math.max(40, b / 10);

/** The first box of each cell that has another size. */
export function misfits(boxes, inChromium) {
  const found = Object.entries(inChromium)
    .filter(([path, size]) => boxes[path]?.some((length, i) => apart(length, size[i])))
    .map(([path, size]) => [path.split(">")[0].trim(), `${path}: ${boxes[path]}, not ${size}`]);
  return [...new Map(found.reverse()).values()].join("\n");
}
