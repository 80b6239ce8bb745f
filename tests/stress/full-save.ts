import { readFileSync } from 'node:fs';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const [RELEASED, REPLAYS, { mazes }] = ['released-v1/save-every-entry', 'replays-v1', 'formats-v2'].map(fixture);
const ROW = ['power:r2d2', 'think:r2d2'];
const round = (game, mode, stake) => ({
  game,
  mode,
  difficulty: 'normal',
  level: 1,
  code: REPLAYS[0].code,
  stake,
  visit: 'v1',
  atMs: 1000,
});

/** What later releases added to the first one's save: an entry in every slot, as fuzz-saves.test.ts checks. */
export const NEWER_SAVE = {
  version: 1,
  settings: { music: 3, textSize: 'large', bindings: { 'keyboard 0 up': 'KeyI' } },
  records: {
    'badges/earned/first-bite': 1,
    'badges/progress/long-train': 2,
    'daily/scores/2026-12-01/pacman': 900,
    'daily/scores/2026-12-02/robot-lab': 2,
    'daily/in-time/2026-12-01': 1,
    'daily/in-time/2026-12-02': 1,
    'pacman/journey/1': 7,
    'pacman/journey/2': 8,
    'dice-duel/classic/wins': 2,
    'dice-duel/classic/losses': 1,
    'dice-duel/quest/scores/fox/normal': 30_088,
    'dice-duel/quest/feats/fightsWon': 3,
    'robot-lab/room-1/seen': 1,
    'robot-lab/tidy-up/stars': 2,
  },
  notes: {
    'badges/worn/hero': 'party-hat',
    'pacman/level': 2,
    'pacman/mode': 'rush',
    'menu/game': 'pacman',
    'pacman/name': 'Ada',
    'pacman/courses/abc': { name: 'Gone', day: 20_261_201 },
    'pacman/high-scores/campaign/easy/1/100': [{ name: 'Ada', score: 900, level: 2, tie: 0 }],
    'pacman/mazes/m1': mazes[0].code,
    'pacman/maze-versions/m1': [1, 2],
    'pacman/drafts/v1': { code: mazes[1].code, origin: 'm1', strays: [[9, '?']], isChanged: true, serial: 1 },
    'dice-duel/lineup': { players: 1, names: ['Ada', ''], dice: 5, hasCoach: true, taught: ['press'] },
    'dice-duel/classic/parts': { v1: [1, 0], '=1:1': [1, 1] },
    'dice-duel/quest/hero': 'boar',
    'robot-lab/speed': 2,
    'robot-lab/tidy-up/program': ROW,
    'robot-lab/tidy-up/solution': ROW,
    'robot-lab/endless/easy/counts': { v1: [3, 2] },
    'robot-lab/endless/recent': [['endless-easy-1', 2]],
    'robot-lab/endless/explained': ['flip'],
    'robot-lab/shared/last-row': { id: 'shared-1', title: 'Mine', row: ROW },
    'robot-lab/draft': { title: 'Mine', belts: [{ belt: [3, 1, 2], on: ['c3po'] }], row: ROW, spares: ['flip'] },
    'rounds/unfinished/r1': round('pacman', 'arcade', {
      kind: 'score',
      table: 'campaign/easy/1/100',
      score: 50,
      level: 1,
    }),
    'rounds/unfinished/r2': round('dice-duel', 'classic', { kind: 'loss', tally: 'classic' }),
    'rounds/unfinished/r3': round('dice-duel', 'quest', { kind: 'score', score: 40_000, quest: 'fox/normal' }),
    'rounds/ended': ['r0'],
  },
};

export const SAVES = [RELEASED, NEWER_SAVE];
