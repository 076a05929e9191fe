// Elements from plain calls. A string child is always text, so no name from a user's file is ever read as markup.
export type Child = Node | string | false | null | undefined;

type Tags = HTMLElementTagNameMap;

const present = (children: readonly Child[]): (Node | string)[] =>
  children.filter((child) => child !== false && child !== null && child !== undefined);

export function h<Tag extends keyof Tags>(
  tag: Tag,
  properties: string | Partial<Tags[Tag]>,
  ...children: readonly Child[]
): Tags[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === 'string' ? properties && { className: properties } : properties);
  element.append(...present(children));
  return element;
}

export const fill = (element: Element, ...children: readonly Child[]): void =>
  element.replaceChildren(...present(children));

export const button = (text: Child, onclick: () => void, more?: Partial<HTMLButtonElement>): HTMLButtonElement =>
  h('button', { type: 'button', onclick, ...more }, text);

/** `markup` must come from the library's painter, which escapes what it is given. */
export function svg(className: string, markup = ''): SVGSVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  element.setAttribute('class', className);
  element.innerHTML = markup;
  return element;
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('input, select, textarea, dialog') !== null;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
