/** A typed event that any number of listeners can subscribe to. */

export class Emitter<Value = void> {
  readonly #listeners = new Set<(value: Value) => void>();

  /** Without a signal, the subscription lasts as long as the page. */
  on(listener: (value: Value) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  emit(value: Value): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
