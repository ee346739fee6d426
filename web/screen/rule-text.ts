/** A pinned rule's text, taken from its page so that it is never out of date. */

import { passageOf } from "../pages/passage";
import { fetchPage } from "../ui/dom";

export async function ruleText(address: string): Promise<DocumentFragment | string> {
  const url = new URL(address);
  const page = await fetchPage(url).catch(() => undefined);
  if (!page) return "The page could not be loaded.";
  return passageOf(page, url)?.text ?? "This section has moved. Open the page to look for it.";
}
