/** Buttons and fields, as the screen and its dialogs draw them. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { byGroup, randomId } from "../campaign/card";
import * as store from "../campaign/store/store";

interface ButtonProps {
  act(tap: MouseEvent): unknown;
  look?: string;
  children: ComponentChildren;
}

export const Button = ({ act, look = "quiet", children }: ButtonProps) => (
  <button type="button" class={`button ${look}`} onClick={act}>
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
  look?: string;
  busy?: boolean;
  children(ties: Ties): ComponentChildren;
}

export function Field({ label, error, look = "", busy, children }: FieldProps) {
  // Preact's own ids start afresh in each dialog.
  const [id] = useState(() => `field-${randomId()}`);
  return (
    <div class={`field ${look}`} aria-busy={busy || undefined}>
      <label for={id}>{label}</label>
      {children({
        id,
        "aria-describedby": `${id}-error`,
        "aria-invalid": error ? true : undefined,
      })}
      <p class="error" id={`${id}-error`} aria-live="polite">
        {error}
      </p>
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

/** Suggests the groups that were in use when it appeared. */
export function GroupField(props: Pick<TextProps, "value" | "set">) {
  const [groups] = useState(() =>
    byGroup(store.cards()).flatMap(({ key, title }) => (key ? title : [])),
  );
  return <TextField label="Group" suggestions={groups} {...props} />;
}

interface TickProps {
  label: string;
  checked: boolean;
  set(checked: boolean): void;
}

export const TickField = ({ label, checked, set }: TickProps) => (
  <div class="field switch">
    <label>
      <input type="checkbox" checked={checked} onChange={(e) => set(e.currentTarget.checked)} />
      {label}
    </label>
  </div>
);
