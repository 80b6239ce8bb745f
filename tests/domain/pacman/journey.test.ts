import { describe, expect, it } from 'vitest';
import { levelsIn } from '../../../bench/bots/levels';
import { DIRECTIONS } from '../../../src/domain/core/direction';
import { secondsToTicks } from '../../../src/domain/core/ticks';
import { Journey } from '../../../src/domain/pacman/journey/journey';
import { journeySetup } from '../../../src/domain/pacman/journey/setup';
import { bareContacts } from '../../../src/engine/pacman/arcade-contacts';
import { mazeOf, run, runUntil } from '../../support/mazes';

/** The rows get a wall around them. What is left of the options overrides the tuning. */
function journeyIn(rows, { difficulty = 'normal', players = 1, ...tuning } = {}) {
  const wall = 'X'.repeat(rows[0].length + 2);
  const maze = mazeOf(['Rules: journey', '', wall, ...rows.map((row) => `X${row}X`), wall]);
  const setup = journeySetup(maze, difficulty, 1, players);
  return new Journey({ ...setup, tuning: { ...setup.tuning, ...tuning } }, bareContacts());
}

const column = (round, figure = round.pacman) => (figure.nearestCell % round.setup.maze.width) - 1;
const count = (types, type) => types.filter((each) => each === type).length;
/** Faces the players to the wall, so that wishing for "up" runs the clock while they stand still. */
function waiting(round) {
  for (const pacman of round.players) pacman.direction = 'up';
  return round;
}

describe('hearts', () => {
  it.each([
    ['easy', 5],
    ['normal', 3],
    ['hard', 1],
  ])('%s is lost with touch number %i', (difficulty, hearts) => {
    const round = waiting(journeyIn(['* G.'], { difficulty }));
    expect(count(run(round, 1500, 'up'), 'hurt')).toBe(hearts);
    expect([round.status, round.hearts, round.pacman.isCaught]).toEqual(['lost', 0, true]);
  });

  it('a touch gives two seconds of safety, even inside a ghost', () => {
    const round = journeyIn(['.*  g'], { ghostSpeed: 0 });
    runUntil(round, 'hurt', 'right');
    const { tick } = round;
    runUntil(round, 'hurt', 'right');
    expect([round.tick - tick, round.hearts, round.isUnhurt]).toEqual([secondsToTicks(2), 1, false]);
  });

  it('eaten dots stay eaten, and the last one clears the level', () => {
    const round = journeyIn(['*.. g .'], { ghostSpeed: 0 });
    runUntil(round, 'hurt', 'right');
    expect([round.board.dots.size, column(round)]).toEqual([1, 3]);
    runUntil(round, 'won', 'right');
    expect([round.hearts, round.isCleared]).toEqual([2, true]);
  });
});

describe('keys', () => {
  it('open every gate of their own kind, and no other', () => {
    const round = journeyIn(['b*aA AB.']);
    const types = run(round, 200, 'right');
    expect([count(types, 'key-taken'), count(types, 'gate-opened'), column(round)]).toEqual([1, 2, 5]);
    runUntil(round, 'key-taken', 'left');
    runUntil(round, 'won', 'right');
  });

  it('let the ghosts out too', () => {
    const round = waiting(journeyIn(['a* A G.'], { greenPillTick: -1 }));
    expect(run(round, 600, 'up')).not.toContain('hurt');
    expect(column(round, round.roamers[0])).toBeGreaterThan(3);
    runUntil(round, 'hurt', 'left');
    expect(column(round)).toBe(0);
  });

  it('go back with a snapshot, and shut their gates', () => {
    const round = journeyIn(['a* A.']);
    const start = round.snapshot();
    runUntil(round, 'key-taken', 'left');
    round.restore(start);
    run(round, 100, 'right');
    expect([round.keys, round.board.itemsOf('key').size, column(round)]).toEqual([0, 1, 2]);
  });
});

describe('lanes', () => {
  const ring = (top) => [top, ` ${'X'.repeat(top.length - 2)} `, '.'.padEnd(top.length)];

  it('speed the player up, and for a while after', () => {
    const round = journeyIn([`*>>>${' '.repeat(20)}.`]);
    const speeds = new Set();
    while (round.status !== 'won') {
      const { x } = round.pacman.position;
      round.step(['right']);
      speeds.add(round.pacman.position.x - x);
    }
    expect([...speeds]).toEqual([25, 45, 33]);
    expect(round.boostTicks).toEqual([0]);
  });

  it('cannot be entered from their end', () => {
    const round = journeyIn(ring(' * <<< '));
    run(round, 100, 'right');
    expect(column(round)).toBe(2);
  });

  it('cannot be turned back on, at any point', () => {
    for (let ticks = 10; ticks < 25; ticks++) {
      const round = journeyIn(ring('*>>>>>  '));
      run(round, ticks, 'right');
      run(round, 100, 'left');
      expect(column(round), `after ${ticks} ticks`).toBeGreaterThan(5);
    }
  });

  it('can be crossed, and give no speed to one who stands on them', () => {
    const round = journeyIn([' > .', 'X*X ', 'X   ']);
    expect(run(round, 200, 'up')).toContain('boosted');
    expect(round.boostTicks).toEqual([0]);
    runUntil(round, 'won', 'right');
  });

  it('send a hunter the long way round', () => {
    const round = waiting(journeyIn(ring(' *>G   ')));
    runUntil(round, 'hurt', 'up');
    expect(column(round, round.roamers[0])).toBe(0);
  });
});

describe('warps', () => {
  it('carry the player to the twin, sped up and heading the same way', () => {
    const round = journeyIn(['* 1X1 .']);
    runUntil(round, 'warped', 'right');
    expect([column(round), round.pacman.direction]).toEqual([4, 'right']);
    expect(round.boostTicks[0]).toBeGreaterThan(0);
    runUntil(round, 'won');
  });

  it('are floor to a ghost', () => {
    const round = waiting(journeyIn(['* 1X1 G.']));
    expect(run(round, 900, 'up')).not.toContain('hurt');
  });

  it('put a train back to bed', () => {
    const round = journeyIn(['XXzzXXXXXXXX', '*      1X1 .']);
    expect(count(run(round, 45, 'right'), 'woke')).toBe(2);
    runUntil(round, 'warped', 'right');
    expect([round.ghosts.length, round.board.itemsOf('sleeper').size]).toEqual([0, 2]);
  });
});

describe('darkness', () => {
  const rows = (sky) => [`p*${' '.repeat(20)}G.${sky}`];
  function ghostStep(round, wish) {
    const { x } = round.roamers[0].position;
    round.step([wish]);
    return Math.abs(round.roamers[0].position.x - x);
  }

  it('comes with the moon, and makes ghosts wait and then hurry', () => {
    const [day, night] = ['X', '@'].map((sky) => waiting(journeyIn(rows(sky))));
    expect([day.isDark, night.isDark]).toEqual([false, true]);
    expect([ghostStep(day, 'up'), ghostStep(night, 'up')]).toEqual([14, 0]);
    run(night, night.tuning.duskTicks, 'up');
    expect(ghostStep(night, 'up')).toBe(20);
  });

  it('is lifted for as long as a pill lasts', () => {
    const round = journeyIn(rows('@'));
    runUntil(round, 'pill-eaten', 'left');
    expect(round.isDark).toBe(false);
    runUntil(round, 'power-ended');
    expect(round.isDark).toBe(true);
  });
});

describe('a boss', () => {
  /** It stays where it is, in one phase, with its back to the left unless `direction` says otherwise. */
  function facing(rows, phase, direction = 'right') {
    const round = journeyIn(rows, { ghostSpeed: 0, duskTicks: 0 });
    Object.assign(round.boss, { phase, direction, phaseTicks: 9999 });
    return round;
  }
  const outcome = (round, ticks = 200) =>
    run(round, ticks, 'right').find((type) => type === 'hurt' || type === 'boss-hit');

  it('warns, shows its line, charges to the wall, lies dazed and roams again', () => {
    const round = waiting(journeyIn(['XXXXXXXXXXX', '  *      K.', 'XX pXXXXXXX'], { bossCalmTicks: 0 }));
    const { boss, tuning } = round;
    runUntil(round, 'boss-warning', 'up');
    expect([boss.direction, boss.line.length]).toEqual(['left', 9]);
    expect(run(round, 12, 'down')).toEqual([]);
    runUntil(round, 'boss-charge', 'down');
    expect([round.tick, column(round, boss)]).toEqual([1 + tuning.bossWarnTicks, 9]);
    runUntil(round, 'boss-crash');
    expect([column(round, boss), boss.isDangerous, round.isUnhurt]).toEqual([0, false, true]);
    run(round, tuning.bossDazedTicks - 1);
    expect(boss.phase).toBe('dazed');
    run(round, 1);
    expect(boss.phase).toBe('roaming');
  });

  it('hurts whoever stays in its line', () => {
    const round = waiting(journeyIn(['p *      K.'], { bossCalmTicks: 0 }));
    runUntil(round, 'hurt', 'up');
    expect(round.boss.phase).toBe('charging');
  });

  it('runs off after a hit, harmless, and the pill grows back', () => {
    const round = journeyIn([`*p K${' '.repeat(40)}.`]);
    runUntil(round, 'boss-hit', 'right');
    expect(run(round, round.tuning.bossHurtTicks - 1, 'left')).not.toContain('hurt');
    expect([round.boss.hits, round.power]).toEqual([1, 0]);
    expect(column(round, round.boss)).toBeGreaterThan(20);
    runUntil(round, 'pill-appeared', 'left');
  });

  it('holds the level until its third hit, which takes the dots too', () => {
    const eaten = journeyIn(['.* p       K']);
    run(eaten, 30, 'left');
    expect([eaten.board.dots.size, eaten.status]).toEqual([0, 'playing']);
    const round = facing(['.*p K'], 'roaming');
    round.boss.hits = 2;
    runUntil(round, 'boss-beaten', 'right');
    expect([round.board.dots.size, round.status]).toEqual([0, 'won']);
  });

  it.each([
    ['pill', 'with a pill', '.*p K', 'roaming', 'boss-hit'],
    ['pill', 'with none', 'p.* K', 'roaming', 'hurt'],
    ['pill', 'dazed, with none', 'p.* K', 'dazed', undefined],
    ['key', 'dazed, with a key', '.CBAcb*a K', 'dazed', 'boss-hit'],
    ['key', 'dazed, with none', '.CBAcba* K', 'dazed', undefined],
    ['key', 'awake, with a key and a pill', '.CBAcb*ap K', 'roaming', 'hurt'],
    ['speed', 'fresh from a lane', '*> K.', 'roaming', 'boss-hit'],
    ['speed', 'fresh from a warp', '*1 X1 K.', 'warning', 'boss-hit'],
    ['speed', 'long after a lane', `*>${' '.repeat(13)}K.`, 'roaming', 'hurt'],
    ['speed', 'in its charge', '*> K.', 'charging', 'hurt'],
    ['back', 'from behind', '@.* K', 'roaming', 'boss-hit'],
    ['back', 'from the front', '@.* K', 'roaming', 'hurt', 'left'],
    ['back', 'dazed, from the front', '@.* K', 'dazed', 'boss-hit', 'left'],
    ['back', 'from behind, in the light', '@.*p K', 'roaming', 'hurt'],
  ])('weak to %s, met %s', (weakness, _, row, phase, expected, direction = 'right') => {
    // The row below is the way back, which a maze with a lane needs.
    const round = facing([row, ' '.repeat(row.length)], phase, direction);
    expect([round.weakness, outcome(round)]).toEqual([weakness, expected]);
  });

  it('uses up a key with each hit', () => {
    const round = facing(['.CBAcb*a K'], 'dazed');
    expect(outcome(round)).toBe('boss-hit');
    Object.assign(round.boss, { phase: 'dazed', phaseTicks: 9999 });
    expect(round.canHit(0)).toBe(false);
    runUntil(round, 'key-taken', 'left');
    expect(round.canHit(0)).toBe(true);
  });

  it.each([
    ['zzzzzz', 'boss-hit'],
    ['zXXXXX', 'hurt'],
  ])('weak to trains, charging into the sleepers of %s', (beds, expected) => {
    const round = journeyIn([`${'X'.repeat(9)}${beds}${'X'.repeat(8)}`, `K.      *${' '.repeat(14)}`], {
      bossCalmTicks: 9999,
    });
    run(round, 80, 'right');
    Object.assign(round.boss, { phase: 'charging', direction: 'right', phaseTicks: 999 });
    expect([round.weakness, outcome(round)]).toEqual(['train', expected]);
  });

  it('cannot see behind itself in the dark', () => {
    const warns = (row) => {
      const round = waiting(journeyIn([row], { bossCalmTicks: 0, duskTicks: 0 }));
      round.boss.restore({ ...round.boss.snapshot(), direction: 'right', hasMoved: true });
      return run(round, 30, 'up').includes('boss-warning');
    };
    expect([warns('p*  K     .X'), warns('p*  K     .@')]).toEqual([true, false]);
  });

  it('knows its back from its front across a tunnel', () => {
    const { boss } = facing(['.*   K@'], 'roaming');
    const spots = [boss.position.x - 100, boss.position.x + 100, boss.position.x + 100 - 9 * 240];
    expect(spots.map((x) => boss.hasBehind({ x, y: boss.position.y }))).toEqual([true, false, false]);
  });
});

describe('the green pill', () => {
  it.each([
    ['a hunter and no pill', '*  ...XG', 1],
    ['a pill of its own', '* p...XG', 0],
    ['no hunter', '*  ...Xg', 0],
  ])('in a maze with %s', (_, row, pills) => {
    const round = waiting(journeyIn([row]));
    expect(run(round, round.tuning.greenPillTick - 1, 'up')).not.toContain('pill-appeared');
    expect(count(run(round, 900, 'up'), 'pill-appeared')).toBe(pills);
  });

  it('never lies behind a shut gate, and gives power', () => {
    const round = waiting(journeyIn(['a*  .A.......G'], { greenPillTick: 1 }));
    expect(runUntil(round, 'pill-appeared', 'up').cell).toBe(round.pacman.cell + 3);
    runUntil(round, 'pill-eaten', 'right');
    expect(round.isFrightened(round.roamers[0])).toBe(true);
  });

  it('is crushed by a ghost', () => {
    const round = waiting(journeyIn(['*    . G'], { greenPillTick: 1 }));
    runUntil(round, 'pill-destroyed', 'up');
    expect([round.board.greenPill, round.board.dots.size]).toEqual([undefined, 1]);
  });
});

describe('two players', () => {
  const play = (round, ticks, wishes) => Array.from({ length: ticks }, () => round.step(wishes)).flat();

  it('share the hearts, but not the safety', () => {
    const round = journeyIn(['g   *  g', 'XXX.XXXX'], { players: 2, ghostSpeed: 0 });
    const hurt = play(round, 50, ['right', 'left']).filter(({ type }) => type === 'hurt');
    expect(hurt.map(({ pacman }) => round.players.indexOf(pacman))).toEqual([1, 0]);
    expect(round.hearts).toBe(1);
    play(round, 200, ['right', 'left']);
    expect([round.status, ...round.players.map(({ isCaught }) => isCaught)]).toEqual(['lost', true, true]);
  });

  it('share keys and dots', () => {
    const round = journeyIn(['.A  *  a.'], { players: 2 });
    play(round, 100, ['right', 'left']);
    expect(round.status).toBe('won');
  });

  it('are sped up each by their own lane', () => {
    const round = journeyIn(['    *>   .'], { players: 2 });
    play(round, 20, ['right', 'left']);
    expect(round.boostTicks.map(Boolean)).toEqual([true, false]);
  });
});

describe.each(levelsIn('journey'))('$file', ({ maze }) => {
  it('is safe for three seconds on normal, whichever way is pressed', () => {
    for (const [seed, wish] of DIRECTIONS.entries()) {
      const round = new Journey(journeySetup(maze, 'normal', seed), bareContacts());
      expect(run(round, secondsToTicks(3), wish), wish).not.toContain('hurt');
    }
  });
});
