/** Draws one control of a dialog, as Python describes it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Control } from "../python/protocol";
import { Button, Field, TickField } from "../ui/controls";
import { redraw } from "../ui/redraw";

/** In a list with a longer detail than this, each goes under its name. */
const LONGEST_BESIDE = 36;
/** So few are as quick to tick one by one. */
const FEW_TICKS = 4;

interface Props {
  control: Control;
  /** What has been typed or chosen here, which Python may not have seen yet. */
  value: string | undefined;
  /** Until then, a half-typed number is not shown as an error. */
  wasSubmitted: boolean;
  set(value: string): void;
}

export function ControlView(props: Props) {
  const { control, value = control.value, set } = props;
  const { kind, name, label, width } = control;
  if (kind === "pad") return <PadView html={control.value} />;
  if (["chips", "list", "ticks"].includes(kind)) return <Choices {...props} />;
  if (kind !== "switch") return <Box {...props} />;
  return (
    <TickField
      {...{ name, label }}
      look={width}
      checked={value === "1"}
      set={(on) => set(on ? "1" : "")}
    />
  );
}

function PadView({ html }: { html: string }) {
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => redraw(region.current as HTMLElement, html), [html]);
  return <div class="field" ref={region} />;
}

const offered = ({ options, value }: Control, wanted?: string) =>
  options.some(([each]) => each === wanted) ? (wanted as string) : value;

function Choices({ control, value, set }: Props) {
  const { kind, name, label, options, error } = control;
  const type = kind === "ticks" ? "checkbox" : "radio";
  const isList = kind === "list" || (kind === "ticks" && options.some(([, , detail]) => detail));
  const isWordy = options.some(([, , detail]) => detail.length > LONGEST_BESIDE);
  const chosen =
    kind === "ticks" ? (value ?? control.value).split("\n") : [offered(control, value)];
  function choose(option: string, checked: boolean): void {
    const others = kind === "ticks" ? chosen.filter((each) => each && each !== option) : [];
    set([...others, ...(checked ? [option] : [])].join("\n"));
  }
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      {control.all_or_none && options.length > FEW_TICKS && (
        <div class="all-or-none">
          <Button act={() => set(options.map(([option]) => option).join("\n"))}>All</Button>
          <Button act={() => set("")}>None</Button>
        </div>
      )}
      <div class={`chips ${type} ${isList ? "list" : ""} ${isWordy ? "wordy" : ""}`}>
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

function Box({ control, value, wasSubmitted, set }: Props) {
  const { kind, name, label, placeholder, help, width } = control;
  const [isFocused, setFocused] = useState(false);
  const error = isFocused && !wasSubmitted && kind !== "box" ? "" : control.error;
  const common = {
    name,
    value: kind === "menu" ? offered(control, value) : (value ?? control.value),
    onInput: (event: Event) => set((event.currentTarget as HTMLInputElement).value),
    onFocus: () => setFocused(true),
    onBlur: () => setFocused(false),
  };
  return (
    <Field {...{ label, help, error }} look={width}>
      {(ties) =>
        kind === "menu" ? (
          <div class="wrapping-menu">
            <select {...ties} {...common}>
              {control.options.map(([option, words]) => (
                <option key={option} value={option}>
                  {words}
                </option>
              ))}
            </select>
            <span
              aria-hidden="true"
              data-words={control.options.find(([option]) => option === common.value)?.[1]}
            />
          </div>
        ) : kind === "box" ? (
          <textarea {...ties} {...common} rows={4} placeholder={placeholder} spellcheck={false} />
        ) : (
          <input
            {...ties}
            {...common}
            placeholder={placeholder}
            autocomplete="off"
            inputMode={kind === "text" ? "text" : "numeric"}
          />
        )
      }
    </Field>
  );
}
