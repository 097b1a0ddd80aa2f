import type { VNode } from "preact";
import "./controls.css";

/** A link to copy. Its label is read out when it changes, as it does to "Copied". */
export function LinkField({ label, link }: { label: string; link: string }): VNode {
  return (
    <label class="labelled">
      <span aria-live="polite">{label}</span>
      <input name="link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}
