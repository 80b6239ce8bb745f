// What a portal has to say about the first screen.
import { batch } from '@preact/signals';
import { detectLanguage } from '../../locales/languages';
import type { App } from '../app';
import { readDay } from '../daily/today';
import type { Portal } from '../ports';
import type { Saves } from '../saves/saves';
import { attempt } from './attempt';
import { linkPortalSaves, type SaveNews } from './portal-saves';

/** A portal's link carries the code before the `#`, where servers refuse more than about 8,000 characters. */
const LONGEST_LINKED_CODE = 4000;

/** Of the two reasons, one shows that the page has paused the game, and the other shuts out all input. */
function halt({ pauses, round, input }: App, isHalted: boolean): void {
  batch(() => {
    if (!isHalted) return pauses.remove('host', 'out-of-view');
    input.releaseAll();
    pauses.add('host');
    pauses.add('out-of-view');
    // The player needs a moment afterwards.
    if (round.status.value === 'playing') round.pause('lost-focus');
  });
}

/** Takes over the portal's sound, pauses, links, language and save. Resolves when the last two are in force. */
export async function adoptPortal(app: App, portal: Portal, news: SaveNews): Promise<void> {
  const { links } = portal;
  void attempt(() =>
    portal.watchMute?.((isMuted) => {
      app.sound.isMutedByPortal.value = isMuted;
    }),
  );
  void attempt(() => portal.watchHalt?.((isHalted) => halt(app, isHalted)));
  if (links) app.hosting.set({ linkTo: links.make, longestLinked: LONGEST_LINKED_CODE });
  await Promise.all([
    attempt(() => linkPortalSaves(app, portal, news)),
    attempt(async () => {
      const tag = await portal.language();
      if (tag) app.preferences.portal.value = { language: detectLanguage([tag]) };
    }),
  ]);
}

export function isNewPlayer({ all }: Saves): boolean {
  return Object.keys({ ...all.records, ...all.notes }).length === 0;
}

/** The way to open what the portal's link leads to. Undefined where the player has not come by one. */
export function sharedOn({ links }: Portal, { inbox, navigation, selection }: App): (() => void) | undefined {
  for (const kind of ['maze', 'puzzle', 'replay']) {
    const code = links?.read(kind);
    if (code) return () => inbox.receive({ bytes: new TextEncoder().encode(`#${kind}=${code}`), isLink: true });
  }
  const day = readDay(links?.read('daily') ?? '');
  const game = selection.gameNamed(links?.read('game') ?? '');
  if (!day) return undefined;
  return () => (game ? navigation.playDaily(game, day) : navigation.openDaily(day));
}
