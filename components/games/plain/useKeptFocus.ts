import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * For a box whose buttons come and go. If the focused one goes, the last that is left takes the
 * focus, or else the box, which needs `tabIndex={-1}` for that.
 */
export function useKeptFocus<T extends HTMLElement>(): RefObject<T> {
  const box = useRef<T>(null);
  const inside = (): boolean | undefined => box.current?.contains(document.activeElement);
  const wasInside = inside();
  useLayoutEffect(() => {
    if (wasInside && box.current && !inside())
      ([...box.current.querySelectorAll("button")].pop() ?? box.current).focus();
  });
  return box;
}
