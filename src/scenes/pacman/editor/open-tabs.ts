import type { Tabs } from '../../../app/pacman/draft-store';

const PREFIX = 'trio-arcade.editor ';

/**
 * Makes this tab known to the others, and finds them. A tab holds a Web Lock, which the browser frees however it ends.
 * Where there are no locks, as over plain http, every draft counts as abandoned.
 */
export async function joinTabs(visit: string): Promise<Tabs> {
  if (import.meta.env.EDITION === 'youtube') return { open: [] };
  try {
    const before = sessionStorage.getItem(PREFIX) ?? undefined;
    sessionStorage.setItem(PREFIX, visit);
    const { held = [] } = await navigator.locks.query();
    navigator.locks.request(PREFIX + visit, () => new Promise(() => undefined)).catch(() => undefined);
    return { before, open: held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : [])) };
  } catch {
    return { open: [] };
  }
}
