/** <crux-bestiary>: filters the list of creatures. The address keeps the filters, for Back. */

import { replaceQuery } from "../pages/router";

type Filter = HTMLInputElement | HTMLSelectElement;

export class CruxBestiary extends HTMLElement {
  connectedCallback(): void {
    const form = this.querySelector("form") as HTMLFormElement;
    const filters = [...form.elements] as Filter[];
    const linked = new URLSearchParams(location.search);
    for (const filter of filters) filter.value ||= linked.get(filter.name) ?? "";
    const chosen = () =>
      filters.filter(({ value }) => value).map(({ name, value }) => [name, value]);

    form.addEventListener("input", () => {
      this.#show(Object.fromEntries(chosen()));
      const query = String(new URLSearchParams(chosen()));
      replaceQuery(query && `?${query}`);
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    this.#show(Object.fromEntries(chosen()));
  }

  #show({ name = "", kind, threat }: Record<string, string>): void {
    const words = name.toLowerCase().split(/\s+/);
    const rows = [...this.querySelectorAll("li")];
    for (const row of rows) {
      const { dataset } = row;
      row.hidden = !(
        words.every((word) => dataset.names?.toLowerCase().includes(word)) &&
        (!kind || kind === dataset.kind) &&
        (!threat || threat === dataset.threat)
      );
    }
    const status = this.querySelector("[role=status]") as HTMLElement;
    const shown = rows.filter((row) => !row.hidden).length;
    status.textContent = shown ? `${shown} of ${rows.length} profiles` : "No creature fits that.";
  }
}
