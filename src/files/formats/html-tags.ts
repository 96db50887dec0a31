import type { Element } from 'domhandler';

type Tag = Pick<Element, 'name' | 'attribs'>;

const names = (list: string) => new Set(list.split(/\s+/));

const UNSEEN = names(`script style title template noscript svg iframe object canvas audio video
  select datalist textarea rp rt annotation annotation-xml`);
export const BLOCKS =
  names(`address article aside blockquote body caption center dd details dialog div dl
  dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main
  menu nav ol p pre section summary table tbody td tfoot th thead tr ul`);
/** Words that are struck out are no longer claimed. */
const STRUCK = names('del s strike');
const UNSEEN_STYLE =
  /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden|text-decoration(?:-line)?\s*:[^;]{0,40}line-through)/i;

/** Menus, and the arrow that leads back from a footnote, say nothing. */
const isNavigation = ({ name, attribs: { role, href = '' } }: Tag) =>
  name === 'nav' ||
  role === 'navigation' ||
  role === 'doc-backlink' ||
  /^#(?:footnote-ref|endnote-ref|fnref)/.test(href);

export function isSeen(tag: Tag): boolean {
  const { name, attribs } = tag;
  if (UNSEEN.has(name) || STRUCK.has(name) || 'hidden' in attribs) return false;
  return !UNSEEN_STYLE.test(attribs.style ?? '') && !isNavigation(tag);
}

/** The classes that a page's own style sheets hide or strike out, and name in no other rule. */
export function unseenClasses(css: string): Set<string> {
  const bare = css.replace(/\/\*[^]*?(?:\*\/|$)/g, '');
  const uses = new Map<string, number>();
  for (const [name] of bare.matchAll(/\.[\w-]+/g)) uses.set(name, (uses.get(name) ?? 0) + 1);
  // AsciiDoc's mark for struck-out words comes with no style sheet.
  const classes = new Set(['line-through']);
  let depth = 0;
  for (const rule of bare.split('}')) {
    const [selectors = '', ...inner] = rule.split('{');
    const applies = depth === 0 && inner.length === 1 && UNSEEN_STYLE.test(inner.join());
    depth = Math.max(0, depth + inner.length - 1);
    for (const selector of applies ? selectors.split(',') : []) {
      if (uses.get(selector.trim()) === 1) classes.add(selector.trim().slice(1));
    }
  }
  return classes;
}
