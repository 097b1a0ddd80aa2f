import { sectionNumbers } from "../site/sections.ts";

interface HtmlNode {
  type: string;
  tagName?: string;
  properties?: Record<string, unknown>;
  children?: HtmlNode[];
}

/** Names sections `part-1`, `part-2`… so that a fragment means the same place in every language. */
export function numberSections(): (root: HtmlNode, file: { path: string }) => void {
  return (root, { path }) => {
    const headings = root.children?.filter(({ tagName }) => tagName === "h2") ?? [];
    const [, slug = ""] =
      path.replaceAll("\\", "/").match(/.*\/(?:lessons\/\d+-|pages\/)(.+)\//) ?? [];
    const numbers = sectionNumbers(slug, headings.length);
    headings.forEach((heading, i) => {
      heading.properties = { ...heading.properties, id: `part-${numbers[i]}` };
    });
  };
}
