// The only way the page builds elements. Strings become text nodes, and are never parsed.

export type Child = Node | string | false | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean | undefined>;

function flatten(child: Child): (Node | string)[] {
  if (child === false || child === undefined) return [];
  return typeof child === 'string' || child instanceof Node ? [child] : child.flatMap(flatten);
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...flatten(children));
}

export function withAttributes<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  fill(element, children);
  return element;
}

export const classes = (base: string, flags: Record<string, unknown>): string =>
  [base, ...Object.keys(flags).filter((name) => flags[name])].join(' ');

export function onClick<E extends HTMLElement>(element: E, act: () => void): E {
  element.addEventListener('click', act);
  return element;
}

/** Sets a CSS variable. The content policy forbids a style attribute, but allows this. */
export function withVariable<E extends HTMLElement>(element: E, name: string, value: number): E {
  element.style.setProperty(`--${name}`, String(value));
  return element;
}

const FOCUSABLE = 'button, summary, vscode-button, [tabindex]';

/** A part of the page that is rebuilt only when what it shows has changed. */
export class Region {
  private shown?: string;

  constructor(readonly element: HTMLElement) {}

  draw(model: unknown, build: () => Child): void {
    const key = JSON.stringify([model]);
    if (key === this.shown) return;
    this.shown = key;
    const stops = () => [...this.element.querySelectorAll<HTMLElement>(FOCUSABLE)];
    const focused = stops().findIndex((stop) => stop === document.activeElement);
    fill(this.element, build());
    // Otherwise a keyboard user would be thrown back to the top of the page.
    if (focused >= 0) (stops()[focused] ?? stops().at(-1))?.focus({ preventScroll: true });
  }
}
