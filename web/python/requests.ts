/** Two ways to keep requests from overtaking each other. */

/**
 * For typing. One request is out at a time, and only the latest question is asked next, so a late
 * reply never lands on newer inputs. `undefined` cancels. The promise waits for the last reply.
 */
export function latestOnly<Question, Reply>(
  ask: (question: Question) => Promise<Reply>,
  onReply: (reply: Reply, question: Question) => void,
  onFailure: () => void,
): (question: Question | undefined) => Promise<void> {
  let latest: { question: Question } | undefined;
  let running: Promise<void> | undefined;

  async function run(): Promise<void> {
    while (latest) {
      const asked = latest;
      try {
        const reply = await ask(asked.question);
        if (asked === latest) onReply(reply, asked.question);
      } catch (error) {
        console.error(error);
        if (asked === latest) onFailure();
      }
      if (asked === latest) latest = undefined;
    }
    running = undefined;
  }

  return async (question) => {
    latest = question === undefined ? undefined : { question };
    if (latest) running ??= run();
    await running;
  };
}

/** For changes that read the store, ask Python, and then write. Each waits for the one before. */
export function serialQueue(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task, task);
    last = result;
    return result;
  };
}
