/** The owner's notes and files. Each is saved by itself, so one that fails costs nothing else. */

import { createPartialResponse } from "workbox-range-requests";

export interface SiteFile {
  url: string;
  revision: string | null;
  integrity: string;
  size: number;
  /** On the owner's notes and files: when they are saved. */
  owners?: "at-once" | "on-request";
}

/** Browsers and the build escape different characters. */
function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export class OwnersFiles {
  readonly all: SiteFile[];
  readonly #cacheName: string;
  readonly #byPath: Map<string, SiteFile>;
  readonly #saving = new Map<SiteFile, Promise<boolean>>();

  constructor(files: SiteFile[], cacheName: string) {
    this.all = files;
    this.#cacheName = cacheName;
    const pathOf = ({ url }: SiteFile) => unescaped(new URL(url, location.href).pathname);
    this.#byPath = new Map(files.map((file) => [pathOf(file), file]));
  }

  /** The key that Workbox would give it, so that a changed file is a new entry. */
  keyOf({ url, revision }: SiteFile): string {
    return new URL(`${url}?__WB_REVISION__=${revision}`, location.href).href;
  }

  at({ origin, pathname }: URL): SiteFile | undefined {
    const path = unescaped(pathname).replace(/\/$/, "/index.html");
    return origin === location.origin ? this.#byPath.get(path) : undefined;
  }

  /** Says whether it is now saved. */
  save(file: SiteFile): Promise<boolean> {
    const saving =
      this.#saving.get(file) ??
      this.#store(file, "default")
        // The HTTP cache may hold an older version, or an error.
        .catch(() => this.#store(file, "reload"))
        .catch(() => false)
        .finally(() => this.#saving.delete(file));
    this.#saving.set(file, saving);
    return saving;
  }

  async #store(file: SiteFile, cache: RequestCache): Promise<boolean> {
    // An error page does not have the file's hash, so this rejects that too.
    const { body, headers } = await fetch(file.url, { integrity: file.integrity, cache });
    // A copy, because a page cannot be opened from a response that was redirected.
    await (await caches.open(this.#cacheName)).put(
      this.keyOf(file),
      new Response(body, { headers }),
    );
    return true;
  }

  async respond(file: SiteFile, event: FetchEvent): Promise<Response> {
    const { request } = event;
    const saved = () => caches.match(this.keyOf(file), { cacheName: this.#cacheName });
    const isPart = request.headers.has("range");
    let response = await saved();
    if (!response) {
      const saving = this.save(file);
      event.waitUntil(saving);
      // Sound and video start to play while the whole file is still arriving.
      if (!isPart && (await saving)) response = await saved();
    }
    if (!response) return fetch(request);
    return isPart ? createPartialResponse(request, response) : response;
  }
}
