import { address } from "../address.ts";

const PATIENCE = 3000;
/** Holds the title of the first page that was opened, and `SHARED` once another page has seen it. */
const WITNESS = "move-by-move:files";
const SHARED = "shared";

/** Saves asking a frame on every page. */
function sharedWithAnotherPage(): boolean {
  const shared = (localStorage.getItem(WITNESS) ?? document.title) !== document.title;
  localStorage.setItem(WITNESS, shared ? SHARED : document.title);
  return shared;
}

/**
 * Opened from a file, some browsers give each page a storage of its own. This leaves a mark, and asks
 * another file of the bundle whether it can see it.
 */
export async function storageIsPerFile(): Promise<boolean> {
  // WebKit's pages share one storage, but keep it from a frame, whose answer would mislead.
  if (location.protocol !== "file:" || navigator.vendor.startsWith("Apple")) return false;
  const key = `move-by-move:probe:${Math.random()}`;
  try {
    if (sharedWithAnotherPage()) return false;
    localStorage.setItem(key, "seen");
  } catch {
    // The storage is refused altogether, and the cells say so.
    return false;
  }
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.src = `${address("storage-probe.html")}#${key}`;
  const seen = await new Promise((resolve) => {
    addEventListener(
      "message",
      ({ source, data }) => source === frame.contentWindow && resolve(data),
    );
    // Counted from the load, because a slow stick is no sign of a separate storage.
    frame.onload = () => setTimeout(resolve, PATIENCE);
    document.body.append(frame);
  });
  frame.remove();
  localStorage.removeItem(key);
  return seen !== "seen";
}
