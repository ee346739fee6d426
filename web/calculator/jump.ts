/** The headline's link, which leads from the form to the answer and back, and says which. */

export function startJump(
  link: HTMLElement,
  form: HTMLElement,
  answer: HTMLElement,
  signal: AbortSignal,
): void {
  const label = link.querySelector(".jump") as HTMLElement;
  const showWay = (back: boolean) => {
    label.classList.toggle("back", back);
    label.textContent = back ? "Inputs" : "Answer";
  };
  // The way leads back once the answer reaches the upper half of the screen, or has passed it.
  const watcher = new IntersectionObserver(
    (changes) => showWay(changes.at(-1)?.isIntersecting ?? false),
    { rootMargin: "10000% 0px -50%" },
  );
  watcher.observe(answer);
  signal.addEventListener("abort", () => watcher.disconnect());

  link.onclick = (event) => {
    // An entry in the history would have Back undo edits.
    event.preventDefault();
    const back = label.classList.contains("back");
    const target = back ? form : answer;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
    showWay(!back);
  };
}
