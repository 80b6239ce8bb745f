import type { ComponentChildren, VNode } from 'preact';
import type { Effect, Stat } from '../../../../domain/dice-duel/quest/events';
import type { Fighter } from '../../../../domain/dice-duel/quest/state';
import { withIcons } from '../../../../ui/picture';
import type { QuestProps } from './session';
import { isCharmDamage } from './strike-summary';
import { isPlainTally, sourceOf } from './table';
import { useQuestWords } from './words';
import '../../outlined.css';

const STAT_ICONS: Readonly<Record<Stat, string>> = {
  swords: '⚔',
  arrows: '➶',
  shields: '⛨',
  thorns: '✹',
  poison: '☠',
  hearts: '♥',
};

export function statText(stat: Stat, amount: number | string): ComponentChildren {
  return withIcons(`${amount}${STAT_ICONS[stat]}`);
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

function statOf(effect: Effect): Stat {
  if (effect.type === 'tallied') return effect.stat;
  if (isCharmDamage(effect)) return 'thorns';
  return effect.type === 'poisoned' ? 'poison' : effect.type === 'kept' ? 'shields' : 'hearts';
}

interface SourceProps extends QuestProps {
  /** As `sourceOf` names it. */
  readonly source: string;
  readonly children: ComponentChildren;
}

/** A die, charm or rule. It jumps when it acts, and shows what it adds. */
export function Source({ session: { director }, source, children }: SourceProps): VNode {
  const { event, number } = director.shown.value ?? {};
  const isActing = event && 'cause' in event && sourceOf(event.cause) === source;
  const isTarget =
    event?.type === 'tallied' && source === `${event.who === 'hero' ? 'die' : 'foe-die'} ${event.target}`;
  const effects = director.table.value.effects ?? director.preview.value?.effects ?? [];
  const sums = new Map<Stat, number>();
  for (const effect of effects) {
    if (!('who' in effect) || isPlainTally(effect) || sourceOf(effect.cause) !== source) continue;
    const stat = statOf(effect);
    sums.set(stat, (sums.get(stat) ?? 0) + effect.amount);
  }
  return (
    <>
      {/* Two classes of one animation, so that it starts anew when the same thing acts twice. */}
      <span class={isActing || isTarget ? `source acts-${(number ?? 0) % 2}` : 'source'}>{children}</span>
      {sums.size > 0 && (
        <b class="bonus" aria-hidden>
          {[...sums].slice(0, 2).map(([stat, amount]) => statText(stat, signed(amount)))}
        </b>
      )}
    </>
  );
}

/** What has just befallen a fighter. */
export function PopUp({ session: { director }, who }: QuestProps & { readonly who: Fighter }): VNode | undefined {
  const t = useQuestWords();
  const { event, number, hasLanded } = director.shown.value ?? {};
  const pop = (kind: string, text: ComponentChildren): VNode => (
    <b key={number} class={`pop-up outlined ${kind}`}>
      {text}
    </b>
  );
  if (!event || !hasLanded) return undefined;
  if (event.type === 'fumbled' && who === 'hero') return pop('bad word', t('fumble'));
  if (event.type === 'gained' && who === 'hero' && 'amount' in event.item)
    return pop('good', statText('hearts', signed(event.item.amount)));
  if (event.type === 'paid' && who === 'hero' && 'amount' in event.item)
    return pop('bad', statText('hearts', signed(-Math.abs(event.item.amount))));
  if (event.type === 'sword-gained' && who === 'foe') return pop('bad', statText('swords', signed(event.amount)));
  if (!('who' in event) || event.who !== who || event.type === 'tallied') return undefined;
  if (event.type === 'hurt' && event.amount === 0) return pop('word', t('blocked'));
  if (event.type === 'hurt') {
    const { type } = event.cause;
    const text = signed(-event.amount);
    return pop(
      event.amount >= 10 ? 'bad huge' : 'bad',
      type === 'poison' || type === 'thorns' ? statText(type, text) : text,
    );
  }
  const stat = statOf(event);
  return pop(stat === 'shields' ? '' : 'good', statText(stat, signed(event.amount)));
}
