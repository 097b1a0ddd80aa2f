const nextFrame = (): Promise<void> =>
  new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/**
 * A pane marked `data-later` is not laid out while it is far from view, so it must have a size of its
 * own. After the page has loaded, this draws one in each frame: all at once would stall a slow tablet.
 */
export async function drawLater(): Promise<void> {
  await new Promise((done) => setTimeout(done, 500));
  for (const pane of document.querySelectorAll("[data-later]")) {
    await nextFrame();
    pane.removeAttribute("data-later");
  }
}
