import type { ShareTarget } from './hosting';

/** All of it goes after the `#`, where it reaches no server and cannot clash with the page's own parameters. */
export function linkOnPage(page: string, target: ShareTarget): string {
  return `${page.replace(/#.*/, '')}#${new URLSearchParams(target)}`;
}
