import type { Point } from '../../domain/core/direction';
import type { Die } from '../../domain/dice-duel/duel';
import { DiceSymbol } from '../../domain/dice-duel/symbol-dice';
import { easeOut, hump, packSquares, progress } from '../../engine/motion';
import type { Area } from '../../engine/screen-area';
import type { Stamps } from '../../engine/stamps';
import { TUMBLE_MS } from './choreography';

/** The frames of dice-duel/die. */
const FACE = { SWORD: 0, SHIELD: 1, unrolled: 2, empty: 3 } as const;
const FACE_CHANGE_MS = 70;

/** `idle` does not count in this exchange, and `spent` has given up its sword or shield. */
export type DieState = 'ready' | 'idle' | 'spent';

/** One player's dice, laid out in their tray. */
export class DiceTray {
  readonly size: number;
  private readonly centres: readonly Point[];

  constructor(
    area: Area,
    private readonly dice: readonly Die[],
    /** The most dice that the tray ever holds, so that they keep one size. */
    capacity: number,
    /** 1 if the dice are thrown in from the left, and -1 from the right. */
    private readonly toward: number,
  ) {
    const largest = packSquares(area, capacity, Math.min(area.width, area.height) / 1.4).size;
    ({ size: this.size, centres: this.centres } = packSquares(area, dice.length, largest));
  }

  centreOf(index: number): Point {
    return this.centres[index] ?? { x: 0, y: 0 };
  }

  draw(stamps: Stamps, timeMs: number, isMotionReduced: boolean, stateOf: (index: number) => DieState): void {
    this.dice.forEach((die, index) => {
      const centre = this.centreOf(index);
      // Some dice land a little before others.
      const tumble = die.isRolled ? progress(timeMs, 0, TUMBLE_MS - ((index * 53) % 110)) : 1;
      const face = FACE[die.symbol ?? 'unrolled'];
      if (tumble === 1) {
        const state = stateOf(index);
        const look = { ready: {}, idle: { alpha: 0.38, scale: 0.8 }, spent: { frame: FACE.empty, scale: 0.9 } }[state];
        stamps.picture('dice-duel/die', this.size, { ...centre, frame: face, ...look });
      } else if (isMotionReduced) {
        stamps.picture('dice-duel/die', this.size, { ...centre, frame: FACE.unrolled });
      } else {
        this.drawTumbling(stamps, index, tumble, timeMs);
      }
    });
  }

  private drawTumbling(stamps: Stamps, index: number, tumble: number, timeMs: number): void {
    const { x, y } = this.centreOf(index);
    const toGo = 1 - easeOut(tumble);
    const bounce = tumble < 0.65 ? hump(tumble / 0.65) : 0.22 * hump((tumble - 0.65) / 0.35);
    const turns = timeMs / FACE_CHANGE_MS + index * 0.37;
    const isSettling = tumble > 0.75;
    const whirling = Math.floor(turns) % 2 === 0 ? DiceSymbol.SWORD : DiceSymbol.SHIELD;
    stamps.picture('dice-duel/die', this.size, {
      x: x - this.toward * toGo * this.size * 1.1,
      y: y - bounce * this.size * 0.55,
      frame: FACE[isSettling ? (this.dice[index]?.symbol ?? whirling) : whirling],
      degrees: -this.toward * toGo * (300 + ((index * 97) % 180)),
      scale: 1 + 0.12 * bounce,
      scaleY: isSettling ? 1 : 0.72 + 0.28 * hump(turns % 1),
    });
  }
}
