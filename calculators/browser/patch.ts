/**
 * Makes an element hold some HTML, touching only what differs. A morphing library would have the
 * browser parse the whole answer again on every keystroke.
 *
 * It reads only what calculators/kit writes: every tag closed, and & < > " always escaped.
 */

const SVG = "http://www.w3.org/2000/svg";
const ATTRIBUTE = / ([\w-]+)(?:="([^"]*)")?/g;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** The HTML that each element was last made to match. */
const drawn = new WeakMap<Node, string>();

function decode(text: string): string {
  return text.includes("&") ? text.replace(/&(\w+);/g, (_, name) => ENTITIES[name] ?? "") : text;
}

function setAttributes(element: Element, opening: string): void {
  const unwanted = new Set(element.getAttributeNames());
  for (const [, name = "", text = ""] of opening.matchAll(ATTRIBUTE)) {
    const value = decode(text);
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    unwanted.delete(name);
  }
  for (const name of unwanted) element.removeAttribute(name);
}

class Patcher {
  #at = 0;

  constructor(readonly html: string) {}

  /** Reads as far as the parent's closing tag. */
  children(parent: Element): void {
    let next = parent.firstChild;
    while (this.#at < this.html.length && !this.html.startsWith("</", this.#at)) {
      const node = this.html[this.#at] === "<" ? this.#element(parent, next) : this.#text(next);
      if (node === next) next = next.nextSibling;
      else parent.insertBefore(node, next);
    }
    while (next?.nextSibling) next.nextSibling.remove();
    next?.remove();
  }

  #text(old: Node | null): Node {
    const end = this.html.indexOf("<", this.#at);
    const text = decode(this.#readTo(end < 0 ? this.html.length : end));
    if (!(old instanceof Text)) return new Text(text);
    if (old.data !== text) old.data = text;
    return old;
  }

  #element(parent: Element, old: Node | null): Node {
    const start = this.#at;
    const last = old && drawn.get(old);
    if (last && this.html.startsWith(last, start)) {
      this.#at += last.length;
      return old;
    }
    const opening = this.#readTag();
    const name = opening.slice(1, opening.search(/[ >]/));
    const element =
      old instanceof Element && old.localName === name
        ? old
        : document.createElementNS(name === "svg" ? SVG : parent.namespaceURI, name);
    if (element !== old || !last?.startsWith(opening)) setAttributes(element, opening);
    this.children(element);
    this.#readTag();
    drawn.set(element, this.html.slice(start, this.#at));
    return element;
  }

  #readTag(): string {
    return this.#readTo(this.html.indexOf(">", this.#at) + 1);
  }

  #readTo(end: number): string {
    const read = this.html.slice(this.#at, end);
    this.#at = end;
    return read;
  }
}

export function patch(region: Element, html: string): void {
  new Patcher(html).children(region);
}
