import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { App } from '../../app/app';
import { BADGES_OF } from '../../app/badges/all-badges';
import { LOOKS_IN, type LookId } from '../../app/badges/badge';
import { kindOf, nearestBadge, wear, wornLook } from '../../app/badges/progress';
import type { RoundName } from '../../app/host/messages';
import type { RoundInfo } from '../../app/round/current-round';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { markTold } from './badge-moment';
import { dailyGoal } from './daily-goal';
import type { Goal } from './goal';
import { badgesNamed, NewBadges } from './new-badges';
import { BadgeProgress, Emblem, GoalPicture, LookPreview } from './pictures';
import { useBadgeWords, useGoalWords } from './words';

/** The round that was played last, and how many of this visit's badges came before it. Watching its replay keeps it. */
const played = signal<(RoundInfo & { readonly badgesBefore: number }) | undefined>(undefined);

export function followRounds({ round, events }: Pick<App, 'round' | 'events'>): void {
  round.info.subscribe((info) => {
    if (info && info.kind !== 'replay') played.value = { ...info, badgesBefore: events.badges.peek().length };
  });
}

function WearButton({ look }: { readonly look: LookId }): VNode {
  const { saves } = useApp();
  const t = useBadgeWords();
  const kind = kindOf(look);
  const isWorn = wornLook(saves, kind) === look;
  return (
    <Button class="wear toggle" isOn={isWorn} onPress={() => wear(saves, kind, isWorn ? undefined : look)}>
      <LookPreview kind={kind} look={look} />{' '}
      <span>
        {t(`wear ${kind}`)}
        <span class="if-roomy"> ({t(`look ${look}`)})</span>
      </span>
    </Button>
  );
}

/** The mode's own goal, or else the nearest badge. Daily challenges lead to each other, and never run out. */
function NextGoal({ name, goal }: { readonly name: RoundName; readonly goal?: Goal }): VNode | undefined {
  const { saves, selection, hosting } = useApp();
  const [t, badgeWords] = [useGoalWords(), useBadgeWords()];
  const own = name.daily ? undefined : goal;
  const badge = own || name.daily ? undefined : nearestBadge({ saves, hosting }, name);
  if (!own && !badge && !hosting.shows('daily')) return undefined;
  const games = Object.keys(BADGES_OF).filter((id) => selection.gameNamed(id));
  const { picture, text } = own ?? dailyGoal(saves, games);
  return (
    <div class="badge-line">
      {badge ? <Emblem badge={badge} /> : <GoalPicture name={picture} />}
      <p>
        <small>
          {t('next')} {badge && <BadgeProgress badge={badge} />}
        </small>{' '}
        {badge ? badgeWords(`task ${badge.id}`) : text(t)}
      </p>
    </div>
  );
}

/** The foot of every result: the round's badges with their look, and the next goal. */
export function Gains({ goal }: { readonly goal?: Goal }): VNode | undefined {
  const { events } = useApp();
  const round = played.value;
  const ids = events.badges.value;
  const gained = round?.kind === 'play' ? badgesNamed(ids.slice(round.badgesBefore)) : [];
  // On leaving, so that the notice still plays its sound.
  useLayoutEffect(() => (gained.length > 0 ? () => markTold(ids.length) : undefined), [ids]);
  if (round?.kind !== 'play') return undefined;
  const look = gained.flatMap(({ looks = [] }) => looks).findLast((each) => kindOf(each) === LOOKS_IN[round.name.game]);
  return (
    <div class="gains">
      {gained.length > 0 && (
        <div class="badge-line fresh">
          <NewBadges badges={gained} />
          {look && <WearButton look={look} />}
        </div>
      )}
      <NextGoal name={round.name} goal={goal} />
    </div>
  );
}
