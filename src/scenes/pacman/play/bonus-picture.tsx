import type { VNode } from 'preact';
import { BONUS_POINTS } from '../../../domain/pacman/arcade/tables';
import { bonusFrame } from '../../../entities/pacman/pictures';
import { pictureOf } from '../../../theme/look';

/** The bonus item that is worth these points. */
export function BonusPicture({ points }: { readonly points: number }): VNode {
  const objectPosition = `${(100 * bonusFrame(points)) / (BONUS_POINTS.length - 1)}% 0`;
  return (
    <img class="picture icon" src={pictureOf('pacman/bonus')} alt="" draggable={false} style={{ objectPosition }} />
  );
}
