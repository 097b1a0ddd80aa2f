import { keepLanguage } from "@src/reader/saved/keep-language.ts";
import { OPEN, onWorkChange, read } from "@src/reader/saved/store.ts";

/** Opens the pupil's work. What shows it around the page is fetched once there is some. */
export function showWork(): void {
  keepLanguage();
  let showing = false;
  onWorkChange(() => {
    if (showing || !read(OPEN)) return;
    showing = true;
    import("./open-work.ts")
      .then(({ showOpenWork }) => showOpenWork())
      .catch(() => {
        showing = false;
      });
  });
}
