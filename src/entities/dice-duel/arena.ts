import type { Point } from '../../domain/core/direction';
import { isDefenceRolled, otherSeat, type Pair, type Seat } from '../../domain/dice-duel/duel';
import { STARTING_POINTS } from '../../domain/dice-duel/player';
import { DiceSymbol } from '../../domain/dice-duel/symbol-dice';
import { arc, easeOut, progress } from '../../engine/motion';
import type { Scene } from '../../engine/phaser';
import type { Area, Spots } from '../../engine/screen-area';
import { Stamps } from '../../engine/stamps';
import { isMotionReduced } from '../../theme/look';
import { type Choreography, FLIGHT_MS, type Flight } from './choreography';
import { DiceTray, type DieState } from './dice-tray';
import { drawFighter } from './fighter';

const IMPACT_MS = 300;
const NOWHERE: Area = { x: 0, y: 0, width: 1, height: 1 };

/** The two fighters, their dice, and the swords between them, at any moment of an exchange. */
export class Arena {
  private readonly stamps: Stamps;
  private spots: Spots = new Map();

  constructor(
    scene: Scene,
    /** The fighters' pictures. */
    private readonly cast: Pair<string>,
  ) {
    this.stamps = new Stamps(scene);
  }

  layOut(spots: Spots): void {
    this.spots = spots;
    this.stamps.clear();
  }

  draw(show: Choreography, timeMs: number, idleMs: number, turn: Seat): void {
    const { stamps } = this;
    const { exchange, flights } = show;
    const tray = (seat: Seat): DiceTray =>
      new DiceTray(
        this.spot('tray', seat),
        seat === exchange.attacker ? exchange.attack : exchange.defence,
        exchange.attack.length,
        seat === 0 ? 1 : -1,
      );
    const attack = tray(exchange.attacker);
    const defence = tray(otherSeat(exchange.attacker));

    // Classic's dice come back once the swords have flown, so that the move can still be read.
    const isBack = isDefenceRolled(exchange) && timeMs >= show.endMs;
    const attackState = (index: number): DieState => {
      if (!isBack && flights.some((flight) => flight.sword === index && timeMs >= flight.startMs)) return 'spent';
      // In Press the attacker's shields are the next guard; in Classic, where the defender rolls too, they are nothing.
      const isUseless = exchange.attack[index]?.symbol === DiceSymbol.SHIELD && isDefenceRolled(exchange);
      return timeMs >= show.landMs && (isUseless || exchange.kind === 'fumbled') ? 'idle' : 'ready';
    };
    const defenceState = (index: number): DieState => {
      if (!isBack && flights.some((flight) => flight.shield === index && timeMs >= flight.endMs)) return 'spent';
      const { symbol } = exchange.defence[index] ?? {};
      return symbol === undefined || (symbol === DiceSymbol.SWORD && timeMs >= show.landMs) ? 'idle' : 'ready';
    };

    stamps.frame(() => {
      for (const seat of [0, 1] as const) {
        drawFighter(stamps, this.cast[seat], seat, this.spot('fighter', seat), {
          show,
          timeMs,
          idleMs: isMotionReduced.value ? 0 : idleMs,
          isMotionReduced: isMotionReduced.value,
          turn,
        });
      }
      attack.draw(stamps, timeMs, isMotionReduced.value, attackState);
      defence.draw(stamps, timeMs, isMotionReduced.value, defenceState);
      for (const flight of flights) {
        const target = flight.shield === undefined ? this.woundAt(show, flight) : defence.centreOf(flight.shield);
        this.drawFlight(flight, attack.centreOf(flight.sword), target, attack.size, timeMs);
      }
    });
  }

  private spot(name: string, seat: Seat): Area {
    return this.spots.get(`${name}-${seat}`) ?? NOWHERE;
  }

  /** The piece of the health bar that a sword takes. The bars drain towards the screen's edges. */
  private woundAt({ exchange }: Choreography, { wound = 0 }: Flight): Point {
    const defender = otherSeat(exchange.attacker);
    const bar = this.spot('health', defender);
    const share = (Math.max(1, exchange.points[defender] - wound) - 0.5) / STARTING_POINTS;
    return { x: bar.x + bar.width * (defender === 0 ? share : 1 - share), y: bar.y + bar.height / 2 };
  }

  private drawFlight(flight: Flight, from: Point, to: Point, size: number, timeMs: number): void {
    const { stamps } = this;
    if (timeMs < flight.startMs || timeMs > flight.endMs + IMPACT_MS) return;
    if (timeMs < flight.endMs) {
      const share = progress(timeMs, flight.startMs, FLIGHT_MS);
      const [here, ahead] = [arc(from, to, share, size * 0.7), arc(from, to, share + 0.02, size * 0.7)];
      // The picture's blade points up and to the right.
      const degrees = (Math.atan2(ahead.y - here.y, ahead.x - here.x) * 180) / Math.PI + 45;
      stamps.picture('dice-duel/sword', size * 1.1, { ...here, degrees });
      return;
    }
    const fade = progress(timeMs, flight.endMs, IMPACT_MS);
    const spread = isMotionReduced.value ? 0 : easeOut(fade);
    const alpha = 1 - fade * fade;
    stamps.picture(flight.shield === undefined ? 'dice-duel/hit' : 'dice-duel/clash', size * 1.5, {
      ...to,
      scale: 0.55 + 0.45 * spread,
      alpha,
      degrees: flight.sword * 40,
    });
    if (flight.shield === undefined) return;
    // The pair drops away together, which is what cancelling looks like.
    for (const [picture, side] of [
      ['sword', -1],
      ['shield', 1],
    ] as const) {
      const away = side * Math.sign(to.x - from.x) * spread;
      stamps.picture(`dice-duel/${picture}`, size * 1.1, {
        x: to.x + away * size * 0.45,
        y: to.y + fade * spread * size * 0.7,
        scale: 0.7,
        degrees: away * 70,
        alpha,
      });
    }
  }
}
