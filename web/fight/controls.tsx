/** Draws one control of a sheet, as Python describes it. */

import { useId, useState } from "preact/hooks";
import type { Control } from "./protocol";

interface Props {
  control: Control;
  /** What has been typed or chosen here, which Python may not have seen yet. */
  value: string | undefined;
  /** Until the sheet is confirmed, a half-typed number is no error. */
  insists: boolean;
  set(value: string): void;
}

export function Field(props: Props) {
  const { kind } = props.control;
  if (kind === "switch") return <Switch {...props} />;
  return ["chips", "list", "ticks"].includes(kind) ? <Choices {...props} /> : <Entry {...props} />;
}

function Switch({ control, value = control.value, set }: Props) {
  return (
    <div class={`field switch ${control.width}`}>
      <label>
        <input
          type="checkbox"
          name={control.name}
          checked={value === "1"}
          onChange={(event) => set(event.currentTarget.checked ? "1" : "")}
        />
        {control.label}
      </label>
    </div>
  );
}

const offered = ({ options, value }: Control, wanted?: string) =>
  options.some(([each]) => each === wanted) ? (wanted as string) : value;

function Choices({ control, value, set }: Props) {
  const { kind, name, label, options, error } = control;
  const type = kind === "ticks" ? "checkbox" : "radio";
  const isList = kind === "list" || (kind === "ticks" && options.some(([, , detail]) => detail));
  const chosen =
    kind === "ticks" ? (value ?? control.value).split("\n") : [offered(control, value)];
  function choose(option: string, checked: boolean): void {
    const others = kind === "ticks" ? chosen.filter((each) => each && each !== option) : [];
    set([...others, ...(checked ? [option] : [])].join("\n"));
  }
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={`chips ${type} ${isList ? "list" : ""}`}>
        {options.map(([option, words, detail]) => (
          <label key={option}>
            <input
              type={type}
              name={name}
              value={option}
              checked={chosen.includes(option)}
              onChange={(event) => choose(option, event.currentTarget.checked)}
            />
            <span>{words}</span>
            {detail && <small>{detail}</small>}
          </label>
        ))}
      </div>
      <p class="error" aria-live="polite">
        {error}
      </p>
    </fieldset>
  );
}

function Entry({ control, value, insists, set }: Props) {
  const { kind, name, label, placeholder, help } = control;
  const id = useId();
  const [isFocused, setFocused] = useState(false);
  const error = isFocused && !insists && kind !== "box" ? "" : control.error;
  const common = {
    id,
    name,
    value: kind === "menu" ? offered(control, value) : (value ?? control.value),
    "aria-invalid": error ? true : undefined,
    "aria-describedby": `${id}-notes`,
    onInput: (event: Event) => set((event.currentTarget as HTMLInputElement).value),
    onFocus: () => setFocused(true),
    onBlur: () => setFocused(false),
  };
  return (
    <div class={`field ${kind === "die" ? "die" : control.width}`}>
      <label for={id}>{label}</label>
      {kind === "menu" ? (
        <select {...common}>
          {control.options.map(([option, words]) => (
            <option key={option} value={option}>
              {words}
            </option>
          ))}
        </select>
      ) : kind === "box" ? (
        <textarea {...common} rows={4} placeholder={placeholder} spellcheck={false} />
      ) : (
        <input
          {...common}
          placeholder={placeholder}
          autocomplete="off"
          inputMode={kind === "text" ? "text" : "numeric"}
        />
      )}
      {kind === "die" && (
        <button
          type="button"
          class="button quiet"
          aria-label={`Roll ${label}`}
          disabled={Boolean(common.value)}
          onClick={() => set(control.rolled)}
        >
          Roll
        </button>
      )}
      <div id={`${id}-notes`}>
        {help && !error && <p class="help">{help}</p>}
        <p class="error" aria-live="polite">
          {error}
        </p>
      </div>
    </div>
  );
}
