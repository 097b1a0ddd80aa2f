/**
 * Changes `<html data-code>` to that of the link or else of the last visit, and then follows the header's
 * switch and other tabs. `data-first` keeps the language that the page was built in, and is missing
 * where scripts are off. `data-chosen` is missing until the reader has a language of their own.
 * Its text goes into every page's head, so it may use nothing outside itself.
 */
export function chooseCode(name: string, changed: string, languages: string[]): void {
  const page = document.documentElement.dataset;
  const key = (page.learner ?? "") + name;
  const linked = (): string | null => new URLSearchParams(location.search).get("code");
  const take = (code?: string | null): void => {
    if (code && languages.includes(code)) page.code = page.chosen = code;
  };
  const set = (code?: string | null): void => {
    take(code);
    try {
      if (code === page.code) localStorage.setItem(key, code as string);
    } catch {
      // The pupil's work holds the choice as well.
    }
    dispatchEvent(new CustomEvent(changed, { detail: code === page.code }));
  };
  const recall = (): void => {
    try {
      take(localStorage.getItem(key));
    } catch {
      // As above.
    }
    set();
  };
  page.first = page.code;
  recall();
  set(linked());

  addEventListener("storage", (event) => event.key === key && recall());
  addEventListener("pageshow", (event) => event.persisted && recall());
  addEventListener("click", ({ target }) => {
    if (!(target as Element).closest?.('[data-action="code-language"]')) return;
    set(languages[languages.indexOf(page.code as string) + 1] ?? languages[0]);
  });
  // A `?code=` that no longer holds leaves the address, or a reload would bring it back.
  addEventListener(changed, () => {
    if (!linked() || linked() === page.code) return;
    const url = new URL(location.href);
    url.searchParams.delete("code");
    history.replaceState(history.state, "", url);
  });
}
