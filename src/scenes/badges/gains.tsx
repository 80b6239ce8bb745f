import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { App } from '../../app/app';
import type { LookId } from '../../app/badges/badge';
import { kindOf, nearestBadge, wear, wornLook } from '../../app/badges/progress';
import type { RoundInfo } from '../../app/round/current-round';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Picture } from '../../ui/picture';
import { badgesNamed, NewBadges } from './new-badges';
import { BadgeProgress, Emblem, LookPreview } from './pictures';
import { useBadgeWords } from './words';

/** The round that was played last, and how many of this visit's badges came before it. Watching its replay keeps it. */
const played = signal<(RoundInfo & { readonly badgesBefore: number }) | undefined>(undefined);

export function followRounds({ round, events }: Pick<App, 'round' | 'events'>): void {
  round.info.subscribe((info) => {
    if (info && info.kind !== 'replay') played.value = { ...info, badgesBefore: events.badges.peek().length };
  });
}

function WearButton({ look }: { readonly look: LookId }): VNode {
  const { saves } = useApp();
  const kind = kindOf(look);
  const isWorn = wornLook(saves, kind) === look;
  return (
    <Button class="wear" isOn={isWorn} onPress={() => wear(saves, kind, isWorn ? undefined : look)}>
      <LookPreview kind={kind} look={look} /> {useBadgeWords()('wear')} {isWorn && <Picture name="ui/passed" />}
    </Button>
  );
}

/** The foot of every result: the round's badges with their look, and the next goal. */
export function Gains({ goal }: { readonly goal?: ComponentChildren }): VNode | undefined {
  const { saves, events } = useApp();
  const t = useBadgeWords();
  const round = played.value;
  if (round?.kind !== 'play') return undefined;
  const gained = badgesNamed(events.badges.value.slice(round.badgesBefore));
  const look = gained.findLast((badge) => badge.look)?.look;
  const next = goal ? undefined : nearestBadge(saves, round.name);
  return (
    <div class="gains">
      {gained.length > 0 && (
        <div class="gain fresh">
          <NewBadges badges={gained} />
          {look && <WearButton look={look} />}
        </div>
      )}
      {(goal || next) && (
        <div class="gain">
          {next ? <Emblem badge={next} /> : <Picture name="ui/flag" />}
          <div>
            <small>
              {t('nextGoal')} {next && <BadgeProgress badge={next} />}
            </small>{' '}
            {next ? t(`task ${next.id}`) : goal}
          </div>
        </div>
      )}
    </div>
  );
}
