import type { JSX, VNode } from "preact";
import { Text } from "../text/Text.tsx";
import "./controls.css";

interface Props<T> extends Omit<JSX.SelectHTMLAttributes, "value" | "onChange"> {
  label: string;
  options: [value: T, label: string, barred?: boolean][];
  value: T;
  onChange(value: T): void;
}

/** A choice of one among many, under its label. */
export function Select<const T>({ label, options, value, onChange, ...rest }: Props<T>): VNode {
  return (
    <label class="labelled">
      <span>
        <Text>{label}</Text>
      </span>
      <select
        {...rest}
        autocomplete="off"
        value={`${value}`}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text, barred]) => (
          <option key={option} value={`${option}`} disabled={barred}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
