import './card-face.css';
import './card-buttons.css';
import type { VNode } from 'preact';
import { type Card, type Order, orderOf, type RobotName, steers } from '../../domain/robot-lab/cards';
import cardWords from '../../locales/en/play/robot-cards';
import { themed, token } from '../../theme/look';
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

interface CardHelpProps {
  readonly card: Card;
  /** The puzzle's cards, so that the words name none that it lacks. */
  readonly among?: readonly Card[];
}

export function CardHelp({ card, among }: CardHelpProps): VNode {
  const t = useCardWords();
  const order = orderOf(card);
  const back = t(among?.includes('mark') === false ? 'toStart' : 'toMark');
  const topic = (): Extract<keyof typeof cardWords, `about ${string}`> => {
    if (order.action === 'catch') return `about catch:${order.kind}`;
    if ('condition' in order) return `about ${order.action}:${order.condition}`;
    if (order.robot === undefined) return `about ${order.action}`;
    if (order.robot === 'nexus6') return 'about nexus6';
    return order.action === 'power' ? 'about power' : `about ${order.action}:${order.robot}`;
  };
  return (
    <>
      <b>{nameOf(card, t)}:</b> {t(topic(), { back })}
    </>
  );
}

/** The width of the longest word on these cards, in em, so that a row of them can make room for it. */
export function widestLabel(cards: readonly Card[], t: CardWords): number {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return 0;
  context.font = `600 100px ${token('font')}`;
  const widthOf = (text: string): number => context.measureText(text).width / 100;
  return Math.max(
    ...cards
      .map(orderOf)
      .flatMap((order) => [
        widthOf(t.plain(order.action)),
        'condition' in order ? widthOf(t.plain(`when ${order.condition}`)) : 0,
      ]),
  );
}

function badgeOf(order: Order): string | undefined {
  if (order.action === 'catch') return `alarm-${order.kind}`;
  return 'condition' in order ? `card-when-${order.condition}` : order.robot && `${order.robot}-head`;
}

/** A card shows what it does, and tells whose it is by its badge as well as by its colour. */
export function CardFace({ card }: { readonly card: Card }): VNode {
  const t = useCardWords();
  const order = orderOf(card);
  const badge = badgeOf(order);
  const sign = card === 'think:c3po' ? 'think-down' : order.action;
  return (
    <span class={`card-face ${order.robot ?? (steers(card) ? 'flow-card' : badge ? 'catch-card' : 'belt-card')}`}>
      <span>
        {badge && <Picture name={`robot-lab/${badge}`} class="card-badge" />}
        <Picture name={`robot-lab/card-${sign}`} class="card-sign" />
      </span>
      {t(order.action)}
      {'condition' in order && <small>{t(`when ${order.condition}`)}</small>}
    </span>
  );
}
