/**
 * Makes an element hold some HTML, touching only what differs. A morphing library would have the
 * browser parse the whole answer on every keystroke, which takes three times as long.
 *
 * It reads only what calculators/kit writes: every tag closed, and & < > " always escaped.
 */

interface Part {
  /** As in `nodeName`, but lower case. */
  name: string;
  opening: string;
  html: string;
  children: Part[];
}

const TOKEN = /<(\w*)[^>]*>|[^<]+/g;
const ATTRIBUTE = / ([\w-]+)(?:="([^"]*)")?/g;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

const lastDrawn = new WeakMap<Node, Part>();

const decode = (text: string) => text.replace(/&(\w+);/g, (_, name) => ENTITIES[name] as string);

function parse(html: string): Part[] {
  const top: Part[] = [];
  const unclosed: [Part, number][] = [];
  for (const { 0: token, 1: name = "#text", index } of html.matchAll(TOKEN)) {
    if (name) {
      const part = { name, opening: token, html: token, children: [] };
      (unclosed.at(-1)?.[0].children ?? top).push(part);
      if (name !== "#text") unclosed.push([part, index]);
    } else {
      const [part, start] = unclosed.pop() as [Part, number];
      part.html = html.slice(start, index + token.length);
    }
  }
  return top;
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

function update(node: Node, part: Part): void {
  const last = lastDrawn.get(node);
  if (last?.html === part.html) return;
  lastDrawn.set(node, part);
  if (node instanceof Element) {
    if (last?.opening !== part.opening) setAttributes(node, part.opening);
    updateChildren(node, part.children);
  } else if (node.nodeValue !== decode(part.html)) {
    node.nodeValue = decode(part.html);
  }
}

function updateChildren(parent: Element, parts: Part[]): void {
  let node = parent.firstChild;
  for (const part of parts) {
    if (node?.nodeName.toLowerCase() === part.name) {
      update(node, part);
      node = node.nextSibling;
    } else {
      // The parent decides how its child is parsed: a row, say, or a path.
      const range = new Range();
      range.selectNodeContents(parent);
      parent.insertBefore(range.createContextualFragment(part.html), node);
    }
  }
  while (node?.nextSibling) node.nextSibling.remove();
  node?.remove();
}

export function patch(region: Element, html: string): void {
  updateChildren(region, parse(html));
}
