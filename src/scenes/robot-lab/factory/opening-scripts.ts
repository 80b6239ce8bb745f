// The rooms' openings, as data. The stage is 160 wide and 90 high, and a pose says where an actor's feet are.
import type { Room } from '../../../app/robot-lab/rooms';
import type { Opening, Pose } from '../../../app/robot-lab/staging';

/** The frames of a robot's strip. */
const [AWAKE, ASLEEP, THINKING, SPEAKING, CRASHED] = [0, 1, 2, 3, 4];
const FLOOR = 74;
const BELT = 68;

const robot = (name: string, ...poses: Pose[]) => ({ picture: name, width: 30, y: FLOOR, poses });
const sign = (name: string, ...poses: Pose[]) => ({ picture: name, width: 14, y: BELT, poses });
const crate = (value: number, ...poses: Pose[]) => ({ value, width: 12, y: BELT, poses });
/** Two jumps for joy. */
const cheer = (at: number): Pose[] => [
  { at, frame: SPEAKING },
  { at: at + 0.35, hop: 7 },
  { at: at + 0.7, hop: 7, frame: AWAKE },
];
const crash = (at: number): Pose[] => [
  { at, frame: CRASHED },
  { at: at + 0.15, turn: -14 },
  { at: at + 0.3, turn: 12 },
  { at: at + 0.45, turn: -8 },
];
/** From the front of three crates, over the others, to the back. */
const round = (at: number, place: number): Pose[] => [
  { at },
  { at: at + 0.5, x: 66 + 14 * place, hop: place === 2 ? 30 : 0 },
];

export const OPENINGS: Readonly<Record<Room, Opening>> = {
  1: {
    seconds: 4.6,
    darkUntil: 1.2,
    belt: [-60, 92],
    sounds: [
      [1.1, 'lay'],
      [1.3, 'power'],
      [2, 'think'],
      [2.4, 'swap'],
      [2.9, 'swap'],
      [3.5, 'solved'],
    ],
    actors: [
      robot(
        'r2d2',
        { at: 0, x: 104, frame: ASLEEP },
        { at: 1.1 },
        { at: 1.2, frame: AWAKE },
        { at: 1.6, x: 110, hop: 14 },
        { at: 2, frame: THINKING },
        ...cheer(3.5),
      ),
      robot(
        'c3po',
        { at: 0, x: -70 },
        { at: 2.2 },
        { at: 2.6, x: -24 },
        { at: 3, x: 6, y: BELT, hop: 8 },
        { at: 3.4, x: 34, hop: 6 },
        ...cheer(3.6),
      ),
      crate(9, { at: 0, x: -38 }, { at: 1.1, x: 58 }, { at: 2.1 }, { at: 2.55, x: 86, hop: 22 }),
      crate(2, { at: 0, x: -24 }, { at: 1.1, x: 72 }, { at: 2.6 }, { at: 3, x: 58, hop: 16 }),
      crate(5, { at: 0, x: -10 }, { at: 1.1, x: 86 }, { at: 2.1 }, { at: 2.55, x: 58 }, { at: 2.6 }, { at: 3, x: 72 }),
    ],
  },
  2: {
    seconds: 5,
    belt: [-60, 100],
    sounds: [
      [1.2, 'threw'],
      [2.8, 'lay'],
      [3.3, 'power'],
      [4, 'solved'],
    ],
    actors: [
      robot(
        'c3po',
        { at: 0, x: 118, frame: THINKING },
        ...crash(1.2),
        { at: 3.1 },
        { at: 3.3, turn: 0, frame: AWAKE },
        ...cheer(3.9),
      ),
      robot(
        'r2d2',
        { at: 0, x: -70 },
        { at: 1.2 },
        { at: 2.2, x: 48, frame: THINKING },
        { at: 2.9, frame: AWAKE },
        ...cheer(4.1),
      ),
      crate(
        42,
        { at: 0, x: -10 },
        { at: 0.4, x: 22, hop: 9 },
        { at: 0.8, x: 52, hop: 9 },
        { at: 1.2, x: 80, hop: 9 },
        { at: 1.6, hop: 4 },
        { at: 2, hop: 4 },
        { at: 2.7 },
        { at: 2.8, size: 0 },
      ),
      {
        ...crate(
          7,
          { at: 0, x: -70, y: 46 },
          { at: 1.2 },
          { at: 2.2, x: 48 },
          { at: 2.35 },
          { at: 2.8, x: 80, y: BELT, hop: 16 },
          { at: 4.3 },
          { at: 4.45, turn: 9, hop: 3 },
          { at: 4.6, turn: -9, hop: 3 },
          { at: 4.75, turn: 0 },
        ),
        width: 16,
      },
    ],
  },
  3: {
    seconds: 4.6,
    sounds: [
      [0.9, 'threw'],
      [2.6, 'caught'],
      [3, 'power'],
      [3.4, 'solved'],
    ],
    actors: [
      robot(
        'r2d2',
        { at: 0, x: 40, frame: THINKING },
        ...crash(0.9),
        { at: 2.8 },
        { at: 3, turn: 0, frame: AWAKE },
        ...cheer(3.4),
      ),
      robot(
        'c3po',
        { at: 0, x: 88, frame: ASLEEP },
        { at: 1.1, frame: AWAKE },
        { at: 1.5, hop: 8 },
        { at: 1.9, x: 104, hop: 3 },
        { at: 2.3, x: 120, hop: 3 },
        ...cheer(3.3),
      ),
      {
        ...crate(
          42,
          { at: 0, x: 62, y: -20 },
          { at: 0.4 },
          { at: 0.8, y: FLOOR },
          { at: 1.1, hop: 5 },
          { at: 2.7 },
          { at: 3.4, x: -70, y: 40, hop: 40, turn: -300 },
        ),
      },
      sign(
        'alarm-magic',
        { at: 0, x: 40, y: 50, size: 0 },
        { at: 1 },
        { at: 1.2, y: 40, size: 1 },
        { at: 2.6, x: 120, y: 38, hop: 24, turn: 720 },
        { at: 2.9, size: 0 },
      ),
      sign(
        'card-catch',
        { at: 0, x: 88, y: 44, size: 0 },
        { at: 1.2 },
        { at: 1.5, size: 1.3 },
        { at: 2.3, x: 120 },
        { at: 2.6 },
        { at: 2.75, size: 1.8 },
        { at: 2.9, size: 1.3 },
        { at: 3.1 },
        { at: 3.3, size: 0 },
      ),
    ],
  },
  4: {
    seconds: 5,
    sounds: [
      [0.7, 'power'],
      [1.2, 'power'],
      [1.7, 'threw'],
      [3.6, 'caught'],
      [3.9, 'solved'],
    ],
    actors: [
      robot('nexus6', { at: 0, x: 32, frame: ASLEEP }, { at: 1.7 }, { at: 2, hop: 3 }),
      ...[8, 3, 6].map((value, level) => crate(value, { at: 0, x: 92, y: FLOOR - ([0, 17, 29][level] ?? 0) })),
      sign(
        'card-power',
        { at: 0, x: 46, y: 42, size: 0 },
        { at: 0.4, size: 1 },
        { at: 0.7, size: 0.6 },
        { at: 0.9, size: 1 },
        { at: 1.2, size: 0.6 },
        { at: 1.4, size: 1 },
        { at: 1.6, size: 0 },
      ),
      sign(
        'alarm-off',
        { at: 0, x: 34, y: 52, size: 0 },
        { at: 1.7 },
        { at: 2.2, x: 62, y: 76, size: 1.2, hop: 12 },
        { at: 2.4 },
        { at: 3.6, x: 126, hop: 44 },
        { at: 3.8, size: 0 },
      ),
      robot(
        'r2d2',
        { at: 0, x: 62, frame: SPEAKING },
        { at: 1.3, frame: THINKING },
        { at: 1.9, frame: AWAKE },
        { at: 2.2, y: 62, hop: 8 },
        { at: 2.4, frame: SPEAKING },
        { at: 3.6, x: 126, hop: 44 },
        { at: 3.8, y: FLOOR },
        ...cheer(3.9),
      ),
    ],
  },
  5: {
    seconds: 5,
    belt: [-60, 220],
    sounds: [
      [0.8, 'increment'],
      [1.9, 'increment'],
      [3, 'threw'],
      [3.4, 'drop'],
      [4.1, 'solved'],
    ],
    actors: [
      {
        ...robot(
          'r2d2',
          { at: 0, x: 80 },
          { at: 0.6, frame: THINKING },
          { at: 0.9, frame: AWAKE },
          { at: 1.7, frame: THINKING },
          { at: 2, frame: AWAKE },
          { at: 2.8, frame: THINKING },
          { at: 3.1, frame: SPEAKING },
          { at: 3.4, hop: 9 },
          ...cheer(4.1),
        ),
        y: 54,
      },
      crate(3, { at: 0, x: 30 }, { at: 0.6, x: 80 }, { at: 0.9 }, { at: 1.7, x: 132 }),
      crate(6, { at: 0, x: -10 }, { at: 0.6, x: 30 }, { at: 0.9 }, { at: 1.7, x: 80 }, { at: 2 }, { at: 2.8, x: 118 }),
      crate(
        42,
        { at: 0, x: -60 },
        { at: 0.6, x: -20 },
        { at: 0.9 },
        { at: 1.7, x: 30 },
        { at: 2 },
        { at: 2.8, x: 80 },
        { at: 3, turn: 10 },
        { at: 3.2, turn: -10 },
        { at: 3.4, turn: 0 },
        { at: 4.1, x: 20, y: -20, turn: -540, size: 0.4 },
      ),
      crate(
        4,
        { at: 0, x: -70 },
        { at: 0.9 },
        { at: 1.7, x: -20 },
        { at: 2 },
        { at: 2.8, x: 30 },
        { at: 3.6 },
        { at: 4.5, x: 104 },
      ),
    ],
  },
  6: {
    seconds: 5,
    belt: [54, 106],
    sounds: [
      [0.4, 'roll'],
      [1, 'roll'],
      [1.6, 'roll'],
      [2.2, 'roll'],
      [2.8, 'roll'],
      [3.5, 'power'],
      [4, 'solved'],
    ],
    actors: [
      robot('r2d2', { at: 0, x: 36, frame: ASLEEP }, { at: 3.5, frame: AWAKE }, ...cheer(4)),
      robot('c3po', { at: 0, x: 124, frame: ASLEEP }, { at: 3.6, frame: AWAKE }, ...cheer(4.1)),
      ...[5, 9, 2].map((value, first) =>
        crate(
          value,
          { at: 0, x: 66 + 14 * first },
          ...[1, 2, 3, 4, 5].flatMap((turn) => round(0.6 * turn - 0.2, (first + 6 - turn) % 3)),
        ),
      ),
    ],
  },
};
