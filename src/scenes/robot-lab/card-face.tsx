import type { VNode } from 'preact';
import { type Card, orderOf, type RobotName } from '../../domain/robot-lab/cards';
import cardWords from '../../locales/en/play/robot-cards';
import { themed } from '../../theme/look';
import { phrasebook } from '../../ui/phrasebook';
import { Picture } from '../../ui/picture';

const ROBOT_TITLES: Readonly<Record<RobotName, string>> = { r2d2: 'R2D2', c3po: 'C3PO', nexus6: 'Pris' };

export function titleOf(robot: RobotName): string {
  return themed(ROBOT_TITLES[robot]);
}

export const useCardWords = phrasebook(cardWords, 'robot-cards');

type CardWords = ReturnType<typeof useCardWords>;

export function nameOf(card: Card, t: CardWords): string {
  const order = orderOf(card);
  const name = t.plain(order.action);
  if (order.action === 'catch') return `${name} ${t.plain(order.kind)}`;
  if ('condition' in order) return `${name} ${t.plain(`when ${order.condition}`)}`;
  return order.robot ? `${name} ${titleOf(order.robot)}` : name;
}

export function CardHelp({ card }: { readonly card: Card }): VNode {
  const t = useCardWords();
  const order = orderOf(card);
  const topic = (): Parameters<CardWords['plain']>[0] => {
    if (order.action === 'catch') return `about catch:${order.kind}`;
    if ('condition' in order) return `about ${order.action}:${order.condition}`;
    if (order.robot === undefined) return `about ${order.action}`;
    if (order.robot === 'nexus6') return 'about nexus6';
    return order.action === 'power' ? 'about power' : `about ${order.action}:${order.robot}`;
  };
  return (
    <>
      <b>{nameOf(card, t)}:</b> {t(topic())}
    </>
  );
}

/** A card tells whose it is by its badge as well as by its colour. */
export function CardFace({ card }: { readonly card: Card }): VNode {
  const order = orderOf(card);
  const badge = order.action === 'catch' ? `alarm-${order.kind}` : order.robot && `${order.robot}-head`;
  return (
    <span class={`card-face ${order.robot ?? (badge ? 'catch-card' : 'belt-card')}`}>
      <span>
        {badge && <Picture name={`robot-lab/${badge}`} class="card-badge" />}
        <Picture name={`robot-lab/card-${order.action}`} class="card-sign" />
      </span>
      {useCardWords()(order.action)}
    </span>
  );
}
