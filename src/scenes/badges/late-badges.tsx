import type { VNode } from 'preact';
import { useApp } from '../../ui/app-context';
import { useAwaitedPart, useOptionalPart } from '../../ui/use-part';
import type { GameManifest } from '../common/manifest';
import { screenPart } from '../common/parts';

export const BADGES = screenPart(() => import('./badges'), { folders: ['badges'], words: 'tools' });

/** Badges load once there is something to judge or to show, so a new player's first round never waits for them. */
export function LateBadges({ offered }: { readonly offered: readonly GameManifest[] }): VNode | undefined {
  const { navigation, saves, round } = useApp();
  const isDue = round.info.value || Object.keys(saves.all.records).length > 0;
  useOptionalPart(isDue && navigation.route.value ? BADGES : undefined);
  useAwaitedPart(navigation.page.value === 'badges' ? BADGES : undefined, () => navigation.openPage(undefined));
  const badges = BADGES.value;
  return badges && <badges.Badges offered={offered} />;
}
