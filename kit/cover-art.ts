// What each cover shows. Places are in hundredths of a square; a wide cover also shows what lies to its left and right.
import type { GameId } from '../build/listings.ts';

export type Figure = {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly tilt?: number;
  readonly isMirrored?: boolean;
} & (
  | { readonly picture: string; readonly frame?: number; readonly on?: string; readonly isWhole?: boolean }
  | { readonly crate: number }
  | { readonly hedge: string }
);

export interface CoverArt {
  readonly backdrop: string;
  /** The light behind the figures, and the colour towards the edges. */
  readonly light: readonly [centre: string, edge: string];
  readonly titleColour: string;
  /** From back to front. A picture that is `on` a colour lies on a die or a card of that colour. One that `isWhole` is no strip of frames. */
  readonly figures: readonly Figure[];
}

const at = (picture: string, x: number, y: number, size: number, tilt = 0, more = {}): Figure => ({
  picture,
  x,
  y,
  size,
  tilt,
  ...more,
});
const die = (face: string, x: number, y: number, size: number, tilt: number): Figure =>
  at(`dice-duel/quest/face-${face}`, x, y, size, tilt, { on: '#fff4dc' });
const card = (name: string, x: number, y: number, tilt: number, on: string): Figure =>
  at(`robot-lab/card-${name}`, x, y, 21, tilt, { on });
const moth = (x: number, y: number, size: number, tilt: number): Figure =>
  at('pacman/extras/follower', x, y, size, tilt);
const dot = (x: number, y: number): Figure => at('pacman/dot', x, y, 17);

const GLIMMER: CoverArt = {
  backdrop: 'pacman/world-1/backdrop',
  light: ['#43e8d0', '#0b4f8a'],
  titleColour: '#ffe14d',
  figures: [
    { hedge: 'M-70 99H170M-70 62H-38V38M-18 99V80M140 99V74H116M170 48H146M98 99V84', x: 50, y: 50, size: 100 },
    ...[dot(112, 53), dot(127, 55), dot(142, 62), dot(157, 66), dot(-52, 81), dot(-36, 81), dot(115, 87)],
    at('pacman/dumb-ghost', 128, 29, 34, 10),
    at('pacman/flanker', -38, 22, 30, -6),
    at('pacman/smart-ghost', 19, 20, 38, -14),
    ...[moth(-20, 52, 25, -10), moth(-4, 63, 28, 6), moth(15, 72, 32, -8), moth(37, 80, 34, 8), moth(61, 81, 34, -8)],
    at('pacman/green-pill', 85, 68, 34, 14),
    at('pacman/player', 57, 39, 70, 4),
  ],
};

const DICE_DUEL: CoverArt = {
  backdrop: 'dice-duel/quest-keep/backdrop',
  light: ['#ffd98a', '#5426c9'],
  titleColour: '#ffb3d4',
  figures: [
    at('dice-duel/owl', -24, 58, 44, -4),
    at('dice-duel/quest-woods/toadstool', 128, 62, 40, 4, { isMirrored: true }),
    at('dice-duel/quest-keep/dragon', 71, 35, 68, 4, { frame: 1, isMirrored: true }),
    at('dice-duel/fox', 27, 50, 62, -5, { frame: 1 }),
    ...[die('poison', -12, 18, 15, -20), die('heart', -40, 26, 17, 14), die('star', 126, 22, 18, 18)],
    ...[die('shield', 25, 86, 19, -16), die('bomb', 82, 80, 22, 18), die('sword-3', 54, 80, 29, -9)],
  ],
};

const ROBOT_LAB: CoverArt = {
  backdrop: 'robot-lab/room-1/backdrop',
  light: ['#fff0a8', '#e0701c'],
  titleColour: '#7ff5f0',
  figures: [
    ...Array.from({ length: 8 }, (_, index) => at('robot-lab/belt', index * 36 - 76, 76, 56, 0, { isWhole: true })),
    at('robot-lab/c3po', -28, 41, 60, -5),
    at('robot-lab/nexus6', 130, 42, 58, 4, { frame: 3 }),
    { crate: 1, x: 65, y: 62, size: 13 },
    { crate: 2, x: 78.5, y: 57, size: 13 },
    { crate: 3, x: 92, y: 52, size: 13 },
    at('robot-lab/r2d2', 33, 39, 68, -4),
    at('ui/star', 70, 17, 19, -12),
    at('ui/star', 88, 16, 19, 12),
    ...[
      card('power', 15, 86, -8, '#2b62d9'),
      card('think', 38, 84, -3, '#2b62d9'),
      card('flip', 62, 84, 3, '#1d7a3e'),
      card('again', 85, 86, 8, '#7b3fd6'),
    ],
  ],
};

export const GAME_COVERS: Readonly<Record<GameId, CoverArt>> = {
  pacman: GLIMMER,
  'dice-duel': DICE_DUEL,
  'robot-lab': ROBOT_LAB,
};

export const BUNDLE_COVER: CoverArt = {
  ...GLIMMER,
  backdrop: 'pacman/world-3/backdrop',
  figures: [
    ...[moth(-4, 33, 22, -8), moth(13, 30, 25, 8), at('pacman/smart-ghost', -30, 32, 36, -12)],
    at('dice-duel/quest-keep/dragon', 126, 32, 50, 6, { frame: 1, isMirrored: true }),
    at('pacman/player', 50, 29, 58, -4),
    at('robot-lab/c3po', 116, 77, 40, 6),
    at('robot-lab/r2d2', 75, 73, 50, 5),
    at('dice-duel/fox', 25, 72, 52, -5, { frame: 3 }),
    ...[die('shield', -32, 80, 17, 14), die('sword-3', -10, 72, 21, -14)],
  ],
};
