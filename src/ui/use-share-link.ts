import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ShareTarget } from '../app/host/hosting';
import { useApp } from './app-context';

/** Of the page's own parameters only the theme is kept, since a portal may have chosen it for its names and pictures. */
function ownLink({ game, daily, ...code }: ShareTarget): string {
  const theme = /[?&]theme=([\w-]+)/i.exec(location.search)?.[1];
  const link = new URL(location.href);
  link.search = Object.entries({ game, daily, theme })
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join('&');
  link.hash = String(new URLSearchParams(code));
  return link.href;
}

/** The host's link where it makes one, and until then the game's own. */
export function useShareLink(target: ShareTarget): string {
  const { linkTo } = useApp().hosting.wishes;
  const made = useMemo(() => linkTo?.(target), [linkTo, ...Object.values(target)]);
  const [promised, setPromised] = useState<{ readonly by: unknown; readonly link: string }>();
  useEffect(() => {
    if (typeof made === 'object')
      made.then(
        (link) => setPromised({ by: made, link }),
        () => undefined,
      );
  }, [made]);
  if (typeof made === 'string') return made;
  return promised && promised.by === made ? promised.link : ownLink(target);
}
