/** The notice that something could not be loaded, with the button that may mend it. */

import { render } from "preact";
import { Button } from "./controls";
import { make } from "./dom";

export interface Failure {
  message: string;
  /** The button's label, unless it is Retry. */
  label?: string;
  act(): void;
}

export const FailureNotice = ({ message, label = "Retry", act }: Failure) => (
  <p class="banner">
    <span role="alert">{message}</span>{" "}
    <Button look="" act={() => act()}>
      {label}
    </Button>
  </p>
);

/** The same, for a view that Preact does not draw. */
export function failureNotice(failure: Failure): HTMLElement {
  const holder = make("div", { className: "md-typeset" });
  render(<FailureNotice {...failure} />, holder);
  return holder;
}
