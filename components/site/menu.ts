/** The list may be taller than the screen. `scrollIntoView` would move the page as well. */
function showThisChapter(list: HTMLElement): void {
  const link = list.querySelector<HTMLElement>("[aria-current]");
  if (link) list.scrollTop = link.offsetTop - list.clientHeight / 2;
}

/** Opens and closes the header's list of chapters. `popover` would do that, but needs iPadOS 17. */
export function chapterMenu(): void {
  const menu = document.getElementById("chapters") as HTMLElement;
  const button = menu.previousElementSibling as HTMLElement;
  const show = (open: boolean): void => button.setAttribute("aria-expanded", `${open}`);
  button.onclick = () => {
    show(!menu.offsetHeight);
    showThisChapter(menu);
  };
  showThisChapter(document.querySelector(".margin > .rail") as HTMLElement);
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (!(target as Element).closest?.("#chapters,[aria-controls=chapters]")) show(false);
    });
  }
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.offsetHeight) return;
    show(false);
    button.focus();
  });
}
