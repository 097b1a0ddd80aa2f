import type { ComponentChildren, JSX, VNode } from "preact";
import "./tick.css";

interface Props extends Omit<JSX.InputHTMLAttributes, "onChange"> {
  on: boolean;
  /** Makes it one choice of those with its `name`. */
  value?: string;
  onChange(on: boolean): void;
  children: ComponentChildren;
}

/** A box to tick, before its label. */
export function Tick({ on, onChange, children, ...rest }: Props): VNode {
  return (
    <label class="choice">
      <input
        type={rest.value ? "radio" : "checkbox"}
        {...rest}
        checked={on}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
