/** Buttons and fields, as the screen and its dialogs draw them. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { randomId } from "./dom";

interface ButtonProps {
  act(tap: MouseEvent): unknown;
  look?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

export const Button = ({ act, look = "quiet", disabled, children }: ButtonProps) => (
  <button type="button" class={`button ${look}`} disabled={disabled} onClick={act}>
    {children}
  </button>
);

/** What ties a control to its label and its error. */
interface Ties {
  id: string;
  "aria-describedby": string;
  "aria-invalid"?: true;
}

interface FieldProps {
  label: string;
  error?: string;
  help?: string;
  look?: string;
  busy?: boolean;
  children(ties: Ties): ComponentChildren;
}

export function Field({ label, error, help, look = "", busy, children }: FieldProps) {
  // Preact's own ids start afresh in each dialog.
  const [id] = useState(() => `field-${randomId()}`);
  return (
    <div class={`field ${look}`} aria-busy={busy || undefined}>
      <label for={id}>{label}</label>
      {children({
        id,
        "aria-describedby": `${id}-notes`,
        "aria-invalid": error ? true : undefined,
      })}
      <div id={`${id}-notes`}>
        {help && !error && <p class="help">{help}</p>}
        <p class="error" aria-live="polite">
          {error}
        </p>
      </div>
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  /** Given what is typed, without the space around it. */
  set(text: string): void;
  error?: string;
  control?: "line" | "number" | "box";
  suggestions?: string[];
}

export function TextField({ label, value, set, error, control, suggestions }: TextProps) {
  const [typed, setTyped] = useState(value);
  const shared = {
    value: typed.trim() === value ? typed : value,
    onInput({ target }: Event) {
      const text = (target as HTMLInputElement).value;
      setTyped(text);
      set(text.trim());
    },
  };
  return (
    <Field label={label} error={error}>
      {(ties) =>
        control === "box" ? (
          <textarea {...ties} {...shared} rows={3} />
        ) : (
          <>
            <input
              {...ties}
              {...shared}
              autocomplete="off"
              inputMode={control === "number" ? "numeric" : undefined}
              list={suggestions && `${ties.id}-list`}
            />
            {suggestions && (
              <datalist id={`${ties.id}-list`}>
                {suggestions.map((each) => (
                  <option key={each} value={each} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

interface TickProps {
  label: string;
  name?: string;
  look?: string;
  checked: boolean;
  set(checked: boolean): void;
}

export const TickField = ({ label, name, look = "", checked, set }: TickProps) => (
  <div class={`field switch ${look}`}>
    <label>
      <input
        type="checkbox"
        name={name}
        checked={checked}
        onChange={(e) => set(e.currentTarget.checked)}
      />
      {label}
    </label>
  </div>
);
