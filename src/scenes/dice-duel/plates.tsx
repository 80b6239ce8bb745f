import type { VNode } from 'preact';
import { isKnockout, otherSeat, type Seat } from '../../domain/dice-duel/duel';
import { damageOf } from '../../domain/dice-duel/symbol-dice';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Picture } from '../../ui/picture';
import { remarkOn, useBanter } from './banter';
import type { SessionProps } from './session';
import { useDuelWords } from './words';
import './outlined.css';

interface SeatProps extends SessionProps {
  readonly seat: Seat;
}

interface PlateProps extends SeatProps {
  /** Undefined in a mode without bouts. */
  readonly boutsToWin?: number;
  readonly onRename: () => void;
}

/** A player's name, bouts and health. Until the first roll, a person's name is a button. */
export function Plate({ session: { director, opponent, names }, seat, boutsToWin, onRename }: PlateProps): VNode {
  const t = useDuelWords();
  const name = names.value[seat];
  const points = director.points.value[seat];
  const { exchange } = director.show.value;
  const canRename = useApp().hosting.shows('names') && director.status.value === 'ready' && (seat === 0 || !opponent);
  const isAtStake = exchange.kind === 'rolled' && exchange.attacker !== seat && director.hasLanded.value;
  const safe = points - (isAtStake ? damageOf(exchange.swords, exchange.shields) : 0);
  const bouts = director.told.value.filter((told) => isKnockout(told) && told.attacker === seat).length;
  return (
    <div class={`plate seat-${seat} ${director.turn === seat && !opponent ? 'to-move' : ''}`}>
      <div class="plate-line">
        {canRename ? (
          <Button class="rename" label={t.plain('rename', { name })} onPress={onRename}>
            <bdi>{name}</bdi>
            <Picture name="ui/pencil" />
          </Button>
        ) : (
          <bdi>{name}</bdi>
        )}
        {boutsToWin && !canRename && (
          <span class="bouts" role="img" aria-label={t.plain('boutsWon', { count: bouts })}>
            {Array.from({ length: boutsToWin }, (_, bout) => (
              <Picture key={bout} name="ui/star" class={bout < bouts ? 'icon' : 'icon unearned'} />
            ))}
          </span>
        )}
        <b key={points} class="points">
          {points}
        </b>
      </div>
      <div
        class="health"
        data-spot={`health-${seat}`}
        role="img"
        aria-label={`${t.plain('health', { name })} ${points}`}
      >
        {Array.from({ length: director.fullPoints }, (_, point) => (
          <span key={point} class={point < safe ? 'full' : point < points ? 'full at-stake' : ''} />
        ))}
      </div>
    </div>
  );
}

/** The room for a fighter, with what befalls them and what they say. */
export function Corner({ session: { director, opponent }, seat }: SeatProps): VNode {
  const t = useDuelWords();
  const banter = useBanter();
  const told = director.told.value;
  const last = told.at(-1);
  const remark = seat === 1 && opponent && remarkOn(last, opponent);
  // In Press the table is set for the next roll at once, and the outcome stays over it.
  const { exchange } = director.show.value;
  const isFresh = exchange === last || exchange.kind === 'waiting';
  const isStruck = isFresh && last?.kind === 'struck' && otherSeat(last.attacker) === seat;
  const isFumbler = isFresh && last?.kind === 'fumbled' && last.attacker === seat;
  return (
    <div class={`corner seat-${seat}`} data-spot={`fighter-${seat}`} aria-hidden>
      {remark && (
        <p key={`said ${told.length}`} class="speech">
          {banter(remark)}
        </p>
      )}
      {(isStruck || isFumbler) && (
        <b
          key={told.length}
          class={`outcome outlined ${isFumbler || last.damage > 0 ? 'bad' : ''} ${last.damage > 0 ? 'number' : ''}`}
        >
          {isFumbler ? t('fumble') : last.damage > 0 ? `−${last.damage}` : t(last.swords > 0 ? 'blocked' : 'missed')}
        </b>
      )}
    </div>
  );
}

/** The room for a player's dice, with the count that matters. */
export function Tray({ session: { director }, seat, hasGuard }: SeatProps & { readonly hasGuard: boolean }): VNode {
  const t = useDuelWords();
  const { kind, attacker, swords, shields } = director.show.value.exchange;
  const isKnown = director.hasLanded.value && kind !== 'waiting';
  const attack = isKnown && (kind === 'fumbled' ? t('fumble') : t('swordTally', { count: swords }));
  const defence = hasGuard ? t('guardTally', { count: shields }) : isKnown && t('shieldTally', { count: shields });
  return (
    <div
      class={`tray seat-${seat} ${seat === attacker ? 'attacks' : 'defends'} ${seat === director.turn ? 'to-move' : ''}`}
      aria-hidden
    >
      <div data-spot={`tray-${seat}`} />
      <b>{seat === attacker ? attack : defence}</b>
    </div>
  );
}
