/** The page's element with that id. */
export function part(id: string): HTMLElement;
export function part<Kind extends Element>(id: string, kind: new () => Kind): Kind;
export function part(id: string, kind: new () => Element = HTMLElement): Element {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** Strings among the children become text, and never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function drawing(tag: "use" | "path", attribute: string, value: string): SVGElement {
  const space = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(space, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.appendChild(document.createElementNS(space, tag)).setAttribute(attribute, value);
  return picture;
}

export function stars(lit: number): HTMLElement[] {
  return [1, 2, 3].map((star) => make("i", star <= lit ? "lit" : ""));
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

export function onClick(id: string, act: () => void): void {
  part(id).addEventListener("click", act);
}
