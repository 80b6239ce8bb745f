import type { VNode } from 'preact';
import { type Card, orderOf, type RobotName } from '../../domain/robot-lab/cards';
import { themed } from '../../theme/look';
import { phrasebook } from '../../ui/phrasebook';
import { Picture } from '../../ui/picture';

const ROBOT_TITLES: Readonly<Record<RobotName, string>> = { r2d2: 'R2D2', c3po: 'C3PO', nexus6: 'Pris' };

export function titleOf(robot: RobotName): string {
  return themed(ROBOT_TITLES[robot]);
}

export const useCardWords = phrasebook(
  {
    power: 'Power',
    think: 'Think',
    speak: 'Speak',
    increment: 'Plus 1',
    decrement: 'Minus 1',
    negate: 'Negate',
    flip: 'Flip',
    roll: 'Roll',
    drop: 'Drop',
    stash: 'Stash',
    fetch: 'Fetch',
    catch: 'Catch',
    magic: '42',
    off: 'asleep',
    'about power': 'Switches the robot on, or off again.',
    'about think:r2d2': 'Sorts the belt, smallest first.',
    'about think:c3po': 'Sorts the belt, largest first.',
    'about speak:r2d2': 'Reads the belt aloud as it lies: 1,2,3',
    'about speak:c3po': 'Reads the belt aloud as it lies: 1;2;3',
    'about nexus6': 'Pris never wakes, so an order to her always throws ☾.',
    'about increment': 'Adds 1 to every number on the belt.',
    'about decrement': 'Takes 1 from every number on the belt.',
    'about negate': 'Swaps plus and minus: 7 becomes −7, and back.',
    'about flip': 'Turns the belt back to front.',
    'about roll': 'Moves the first crate to the end.',
    'about drop': 'Throws the last crate away.',
    'about stash': 'Puts the last crate on the shelf, where robots never look.',
    'about fetch': 'Puts the shelf’s top crate at the end of the belt.',
    'about catch:magic': 'Stops a flying ✸ alarm. The program goes on from here.',
    'about catch:off': 'Stops a flying ☾ alarm. The program goes on from here.',
  },
  {
    power: 'Strom',
    think: 'Denken',
    speak: 'Sagen',
    increment: 'Plus 1',
    decrement: 'Minus 1',
    negate: 'Mal −1',
    flip: 'Wenden',
    roll: 'Rollen',
    drop: 'Weg',
    stash: 'Lagern',
    fetch: 'Holen',
    catch: 'Fangen',
    magic: '42',
    off: 'schläft',
    'about power': 'Schaltet den Roboter ein oder wieder aus.',
    'about think:r2d2': 'Sortiert das Band, die kleinste Zahl zuerst.',
    'about think:c3po': 'Sortiert das Band, die größte Zahl zuerst.',
    'about speak:r2d2': 'Liest das Band vor, wie es liegt: 1,2,3',
    'about speak:c3po': 'Liest das Band vor, wie es liegt: 1;2;3',
    'about nexus6': 'Pris wacht nie auf: Jeder Befehl an sie wirft ☾.',
    'about increment': 'Zählt zu jeder Zahl auf dem Band 1 dazu.',
    'about decrement': 'Zieht von jeder Zahl auf dem Band 1 ab.',
    'about negate': 'Tauscht Plus und Minus: Aus 7 wird −7, und zurück.',
    'about flip': 'Dreht die Reihenfolge auf dem Band um.',
    'about roll': 'Legt die erste Kiste ans Ende.',
    'about drop': 'Wirft die letzte Kiste weg.',
    'about stash': 'Legt die letzte Kiste ins Regal, wo kein Roboter hinsieht.',
    'about fetch': 'Legt die oberste Kiste vom Regal ans Ende des Bandes.',
    'about catch:magic': 'Stoppt einen fliegenden ✸-Alarm. Danach geht es weiter.',
    'about catch:off': 'Stoppt einen fliegenden ☾-Alarm. Danach geht es weiter.',
  },
);

type CardWords = ReturnType<typeof useCardWords>;

export function nameOf(card: Card, t: CardWords): string {
  const order = orderOf(card);
  const name = t.plain(order.action);
  if (order.action === 'catch') return `${name} ${t.plain(order.kind)}`;
  return order.robot ? `${name} ${titleOf(order.robot)}` : name;
}

export function CardHelp({ card }: { readonly card: Card }): VNode {
  const t = useCardWords();
  const order = orderOf(card);
  const topic = (): Parameters<CardWords['plain']>[0] => {
    if (order.action === 'catch') return `about catch:${order.kind}`;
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
