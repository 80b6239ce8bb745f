// What the element's attributes mean for the game's address, and for `configure`.
import type { Configuration } from '../app/host/messages';

const PARAMETERS = ['game', 'mode', 'difficulty', 'level', 'games', 'seed', 'daily', 'lang', 'theme', 'saves'];
const CODES = ['maze', 'puzzle', 'replay'];
const SHARED_LINK = /^#(maze|puzzle|replay|daily)=/;

export function isOn(value: string | null): boolean {
  return !['0', 'false'].includes(value ?? '0');
}

/** These change the game as it runs. */
export const CONFIGURING: Readonly<Record<string, (value: string | null) => Configuration>> = {
  player: (name) => ({ player: name ? { name } : null }),
  'share-url': (address) => ({ shareUrl: address || null }),
  breaks: (value) => ({ breaks: isOn(value) }),
  hide: (names) => ({ hide: names?.match(/[^\s,]+/g) ?? null }),
};

/** React and Vue put an attribute's text into the property of the same name, so a text means there what it means here. */
export function fromProperty(name: keyof Configuration, value: unknown = null): Configuration {
  const read = typeof value === 'string' || value === null ? CONFIGURING[name]?.(value) : undefined;
  return read ?? { [name]: value };
}

export const ATTRIBUTES = [...PARAMETERS, ...CODES, ...Object.keys(CONFIGURING), 'src', 'sandbox', 'muted'];

/** What follows the page's `#`, where a share link has put it there. */
export function sharedLink(): string | undefined {
  return SHARED_LINK.test(location.hash) ? location.hash : undefined;
}

export function gameAddress(element: Element, src: string | undefined, link?: string): URL | undefined {
  if (!src || !URL.canParse(src, document.baseURI)) return undefined;
  const address = new URL(src, document.baseURI);
  for (const name of PARAMETERS) {
    const value = element.getAttribute(name);
    if (value) address.searchParams.set(name, value);
  }
  for (const name of CODES) if (element.getAttribute(name)) address.hash = `${name}=${element.getAttribute(name)}`;
  if (link) address.hash = link;
  // A day's link names its own round.
  if (link?.startsWith('#daily')) for (const name of ['game', 'mode', 'level']) address.searchParams.delete(name);
  if (element.hasAttribute('muted')) address.searchParams.set('muted', isOn(element.getAttribute('muted')) ? '1' : '0');
  return /^(https?|file):$/.test(address.protocol) ? address : undefined;
}
