import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GHOST_TUNING } from '../../../src/domain/pacman/arcade/ghost-tuning';
import { Rewinder } from '../../../src/domain/pacman/arcade/rewinder';
import { arcadeSetup } from '../../../src/domain/pacman/arcade/setup';
import { tableFor } from '../../../src/domain/pacman/arcade/tables';
import { CHASE } from '../../../src/domain/pacman/arcade/targets';
import { pointOf } from '../../../src/domain/pacman/level/maze';
import { arcadeOn, tickWhen } from '../../support/arcade-games';
import { anyCommands, mazeOf, run, runUntil } from '../../support/mazes';

const wall = (length) => 'X'.repeat(length);
const hall = (inside) => [wall(inside.length + 2), `X${inside}X`, wall(inside.length + 2)];
const at = (game, figure) => Object.values(pointOf(game.board.maze, figure.cell));
const NO_SPRINT = { sprintDots: 0 };
/** The ghosts run around a ring of their own, where they never meet Pacman. */
const apart = (inside) => [...hall(inside), wall(7), 'XG    X', 'X XXX X', 'X     X', wall(7)];
/** Four ghosts, three of them in a house, which never come out at this speed. */
const housed = (dots) => [wall(dots + 10), `XG  *${'.'.repeat(dots)}   .X`, `XX=${wall(dots + 7)}`, 'XgggX', wall(5)];
const STILL = { ghostSpeed: 0, tunnelSpeed: 0, sprintDots: 0 };

describe('the tables', () => {
  const column = (name, last) => Array.from({ length: last }, (_, level) => tableFor(level + 1)[name]);

  it.each([
    [[1], [80, 90, 75, 50, 40], [7, 20, 7, 20, 5, 20, 5]],
    [
      [2, 4],
      [90, 95, 85, 55, 45],
      [7, 20, 7, 20, 5, 1033, 1 / 60],
    ],
    [
      [5, 20],
      [100, 100, 95, 60, 50],
      [5, 20, 5, 20, 5, 1037, 1 / 60],
    ],
    [
      [21, 300],
      [90, 90, 95, 60, 50],
      [5, 20, 5, 20, 5, 1037, 1 / 60],
    ],
  ])('hold the speeds and waves of levels %j', (levels, speeds, seconds) => {
    for (const table of levels.map(tableFor)) {
      expect([
        table.pacmanSpeed,
        table.poweredSpeed,
        table.ghostSpeed,
        table.frightenedSpeed,
        table.tunnelSpeed,
      ]).toEqual(speeds);
      expect(table.waves.map((ticks) => ticks / 60)).toEqual(seconds);
    }
  });

  it('hold fright, sprint, bonus and leaving home', () => {
    expect(
      column('frightTicks', 21)
        .map((ticks) => ticks / 60)
        .join(),
    ).toBe('6,5,4,3,2,5,2,2,1,5,2,1,1,3,1,1,0,1,0,0,0');
    expect(column('sprintDots', 20).join()).toBe('20,30,40,40,40,50,50,50,60,60,60,80,80,80,100,100,100,100,120,120');
    expect(column('bonusPoints', 14).join()).toBe('100,300,500,500,700,700,1000,1000,2000,2000,3000,3000,5000,5000');
    expect(column('dotsToLeave', 3)).toEqual([
      [0, 30, 60],
      [0, 0, 50],
      [0, 0, 0],
    ]);
    expect(column('patienceTicks', 5)).toEqual([240, 240, 240, 240, 180]);
  });

  it('make easy slower with more lives, and start hard further up', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) =>
      arcadeSetup(() => mazeOf(['*.']), difficulty, 1),
    );
    expect([easy.tuning.lives, normal.tuning.lives, easy.tuning.fullSpeed / normal.tuning.fullSpeed]).toEqual([
      5, 3, 0.8,
    ]);
    expect(hard.stageAt(0).table).toEqual(tableFor(5));
  });
});

describe('targets', () => {
  const context = {
    pacman: { x: 10, y: 10 },
    heading: 'up',
    self: { x: 2, y: 10 },
    chaser: { x: 7, y: 12 },
    corner: { x: 0, y: 30 },
  };

  it.each([
    ['chaser', {}, [10, 10]],
    ['ambusher', {}, [10, 6]],
    ['ambusher', { heading: 'left' }, [6, 10]],
    ['flanker', {}, [13, 4]],
    ['shy', {}, [10, 10]],
    ['shy', { self: { x: 3, y: 10 } }, [0, 30]],
  ])('of the %s with %j', (kind, change, target) => {
    expect(Object.values(CHASE[kind]({ ...context, ...change }, GHOST_TUNING))).toEqual(target);
  });

  it('are four different corners in scatter, and follow Pacman in chase', () => {
    const game = arcadeOn(housed(5), { table: STILL });
    const targets = () => game.ghosts.map((ghost) => Object.values(game.team.targetOf(ghost)));
    expect(game.ghosts.map(({ kind }) => kind)).toEqual(['chaser', 'ambusher', 'flanker', 'shy']);
    expect(targets()).toEqual([
      [13, -1],
      [1, -1],
      [13, 3],
      [1, 3],
    ]);
    game.pacman.direction = 'up';
    tickWhen(game, () => !game.team.isScattering);
    expect(targets().slice(0, 3)).toEqual([
      [4, 1],
      [4, -3],
      [7, -3],
    ]);
  });
});

describe('a ghost', () => {
  const CROSS = ['XXXXXXX', 'X     X', 'X X X X', 'X  G  X', 'X X X X', 'X  *. X', 'XXXXXXX'];
  const firstWay = (target) => {
    const [ghost] = arcadeOn(CROSS).ghosts;
    ghost.move({ targetOf: () => target }, 1);
    return ghost.direction;
  };

  it('takes the neighbour nearest its target, and in a tie up, left, down, right', () => {
    expect(
      [
        [9, 4],
        [3, 3],
        [1, 5],
        [5, 5],
        [5, 1],
      ].map(([x, y]) => firstWay({ x, y })),
    ).toEqual(['right', 'up', 'left', 'down', 'up']);
  });

  it('turns back only when a wave changes', () => {
    const game = arcadeOn(apart('*.'), { table: NO_SPRINT });
    const [ghost] = game.ghosts;
    const sense = () => {
      const { x, y } = ghost.position;
      return Math.atan2(y - 5 * 240, x - 3 * 240);
    };
    const reversals = [];
    let [angle, way] = [sense(), 0];
    game.pacman.direction = 'up';
    for (let tick = 1; tick <= 6000; tick++) {
      game.step(['up']);
      const turned = Math.sign(Math.sin(sense() - angle));
      if (way * turned < 0) reversals.push((tick - 1) / 60);
      [angle, way] = [sense(), turned || way];
    }
    expect(reversals).toEqual([7, 27, 34, 54, 59, 79, 84]);
    expect(game.team.isScattering).toBe(false);
  });

  it('turns back in a dead end', () => {
    const game = arcadeOn([...hall('*.'), 'XG X', 'XXXX'], { table: NO_SPRINT });
    game.pacman.direction = 'up';
    run(game, 12, 'up');
    expect(game.ghosts[0].direction).toBe('left');
  });

  it('is slow in a tunnel, and Pacman is not', () => {
    const game = arcadeOn(['XXXXXXXXX', ' G     * ', 'XXXX.XXXX'], { table: NO_SPRINT });
    expect([...game.analysis.tunnel].map((cell) => cell - 9).sort()).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
    run(game, 4, 'left');
    expect([game.ghosts[0].progress, game.pacman.progress]).toEqual([60, 120]);
  });
});

describe('Pacman', () => {
  it.each([
    [1, 8],
    [5, 6.4],
  ])('takes, on level %i, %f ticks for a cell', (level, ticks) => {
    const game = arcadeOn(hall(`*${' '.repeat(12)}.`), { level });
    run(game, 10 * ticks, 'right');
    expect([at(game, game.pacman), game.pacman.progress]).toEqual([[11, 1], 0]);
  });

  it('loses a tick for a dot, and three for a pill', () => {
    const arrival = (item) => {
      const game = arcadeOn(hall(`*${item}   .`), { table: { poweredSpeed: 80 } });
      return tickWhen(game, () => at(game, game.pacman)[0] === 4, 'right');
    };
    expect([' ', '.', 'p'].map(arrival)).toEqual([24, 25, 27]);
  });

  it('gains ground by turning early, on a slant', () => {
    const arrival = (lateBy) => {
      const game = arcadeOn(['XXXXX', 'X*  X', 'XXX X', 'XXX X', 'XXX X', 'XXX.X', 'XXXXX']);
      run(game, 12 + lateBy, 'right');
      run(game, 1, 'down');
      const { x, y } = game.pacman.position;
      return [3 * 240 - x, y - 240, tickWhen(game, () => at(game, game.pacman)[1] === 3, 'down')];
    };
    // Four pixels before the centre, and on it.
    expect([arrival(0), arrival(4)]).toEqual([
      [90, 30, 28],
      [0, 30, 32],
    ]);
  });
});

describe('fright', () => {
  it('lasts its time, speeds Pacman up, slows the ghosts, and stops the scatter clock', () => {
    const game = arcadeOn(apart(`*p${' '.repeat(80)}.`), { table: NO_SPRINT });
    runUntil(game, 'pill-eaten', 'right');
    const start = game.tick;
    run(game, 3, 'right');
    const { x } = game.pacman.position;
    run(game, 8, 'right');
    expect([game.pacman.position.x - x, game.team.speedOf(game.ghosts[0])]).toEqual([270, 50]);
    runUntil(game, 'power-ended', 'right');
    expect([game.tick - start, game.ghosts[0].isFrightened]).toEqual([360, false]);
    game.pacman.delay = Infinity;
    expect(tickWhen(game, () => !game.team.isScattering)).toBe(7 * 60 + 360);
  });

  it('makes turns random', () => {
    const ways = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const game = arcadeOn(['XXXXXXX', 'X     X', 'X X X X', 'X  G  X', 'X X X X', 'X  *. X', 'XXXXXXX'], { seed });
      Object.assign(game.ghosts[0], { isFrightened: true }).move(game.team, 1);
      ways.add(game.ghosts[0].direction);
    }
    expect(ways.size).toBe(4);
  });

  it('only turns the ghosts round on a level that has none', () => {
    const game = arcadeOn(hall('.*p      G'), { level: 17 });
    runUntil(game, 'pill-eaten', 'right');
    expect(game.ghosts[0]).toMatchObject({ isFrightened: false, direction: 'right' });
  });

  it('scores 200, 400, 800 and 1600, and starts again with the next pill', () => {
    const game = arcadeOn(hall('.*pGGGGpG'), {
      table: { ...STILL, frightenedSpeed: 0 },
      eyesSpeed: 0,
      restTicks: 1000,
    });
    const points = Array.from({ length: 5 }, () => runUntil(game, 'ghost-eaten', 'right').points);
    expect([points, game.score]).toEqual([[200, 400, 800, 1600, 200], 3300]);
  });

  it.each([
    ['the house', ['XXXXXXXXXX', 'X *pG   .X', 'XXXXXXXX=X', 'XXXXXXXX X', 'XXXXXXXXXX'], [8, 3]],
    ['its start, where there is no door', hall(' *p   G.'), [7, 1]],
  ])('sends eyes home to %s, and they return', (_, rows, home) => {
    const game = arcadeOn(rows, { table: { ...NO_SPRINT, frightenedSpeed: 1 }, lives: 99 });
    const { ghost } = runUntil(game, 'ghost-eaten', 'right');
    run(game, 20, 'left');
    game.pacman.delay = Infinity;
    tickWhen(game, () => !ghost.isEaten);
    expect([at(game, ghost), ghost.isFrightened, game.power > 0]).toEqual([home, false, true]);
    runUntil(game, 'caught');
  });
});

describe('leaving home', () => {
  const dotsAtRelease = (game) => {
    const start = game.dotsLeft;
    return [1, 2, 3].map((index) => {
      tickWhen(game, () => game.phase === 'play' && game.pacman.isAwake && !game.ghosts[index].isWaiting, 'right');
      return start - game.dotsLeft;
    });
  };

  it.each([
    [1, [0, 30, 90]],
    [2, [0, 0, 50]],
    [3, [0, 0, 0]],
  ])('waits on level %i for %j dots', (level, dots) => {
    expect(dotsAtRelease(arcadeOn(housed(100), { level, table: STILL }))).toEqual(dots);
  });

  it('scales with the maze', () => {
    expect(dotsAtRelease(arcadeOn(housed(121), { table: STILL, usualDots: 244 }))).toEqual([0, 15, 45]);
  });

  it('waits after a death for 7, 17 and 32 in all', () => {
    const game = arcadeOn(housed(100), { table: STILL });
    runUntil(game, 'lined-up', 'left');
    expect(dotsAtRelease(game)).toEqual([7, 17, 32]);
  });

  it.each([
    [1, 4],
    [5, 3],
  ])('frees one on level %i after %i seconds without a dot', (level, seconds) => {
    const game = arcadeOn(housed(100), { level, table: { ...STILL, dotsToLeave: [50, 50, 50] } });
    game.pacman.direction = 'up';
    expect([1, 2].map((index) => tickWhen(game, () => !game.ghosts[index].isWaiting) / 60)).toEqual([
      seconds,
      2 * seconds,
    ]);
  });
});

it('the chaser sprints at 20 dots and again at 10, and then ignores scatter', () => {
  const game = arcadeOn(apart(`*${'.'.repeat(25)}`));
  const [chaser] = game.ghosts;
  const when = (left) => {
    tickWhen(game, () => game.dotsLeft === left, 'right');
    return [game.team.speedOf(chaser), game.team.targetOf(chaser).y === 1];
  };
  expect([21, 20, 11, 10].map(when)).toEqual([
    [75, false],
    [80, true],
    [80, true],
    [85, true],
  ]);
  expect(game.team.isScattering).toBe(true);
});

describe('the score', () => {
  it('is 10 for a dot and 50 for a pill, and the last of them leads to the next level', () => {
    const game = arcadeOn(hall('*..p'));
    runUntil(game, 'cleared', 'right');
    expect([game.score, game.level]).toEqual([70, 1]);
    runUntil(game, 'lined-up');
    expect([game.level, game.dotsLeft, game.table.pacmanSpeed, at(game, game.pacman)]).toEqual([2, 3, 90, [1, 1]]);
  });

  it('gives one more life at 10,000, once', () => {
    const game = arcadeOn(hall('*......'), { points: { dot: 4000 } });
    expect(
      run(game, 60, 'right')
        .filter((type) => /dot|extra/.test(type))
        .indexOf('extra-life'),
    ).toBe(3);
    expect([game.score, game.lives]).toEqual([24_000, 4]);
  });

  it('ends with the third life, and eaten dots stay eaten', () => {
    const game = arcadeOn(hall('.*. G'));
    const events = run(game, 1000, 'right');
    expect([events.filter((type) => type === 'caught').length, game.status, game.score]).toEqual([3, 'lost', 10]);
  });

  it('offers a bonus after 70 and 170 dots, for nine to ten seconds', () => {
    const game = arcadeOn(hall(`*${'.'.repeat(243)}`));
    for (const dots of [70, 170]) {
      runUntil(game, 'bonus-appeared', 'right');
      const since = game.tick;
      expect(game.score).toBe(10 * dots);
      expect(Math.floor((tickWhen(game, () => !game.board.bonus, 'right') - since) / 60)).toBe(9);
    }
  });

  it('counts an eaten bonus', () => {
    const game = arcadeOn(hall('*....'), { level: 3, bonusDots: [2] });
    runUntil(game, 'bonus-appeared', 'right');
    expect([runUntil(game, 'bonus-eaten', 'left').points, game.score]).toEqual([500, 520]);
  });
});

it('of two players one plays on for the same life, and a pill brings the other back', () => {
  const game = arcadeOn(['XXXXXXX', 'X*  GXX', 'X XXXXX', 'X* p .X', 'XXXXXXX'], { players: 2 });
  runUntil(game, 'caught', 'right');
  expect([game.lives, game.phase]).toEqual([3, 'play']);
  while (game.power === 0) game.step([undefined, 'right']);
  expect([game.pacman.isCaught, at(game, game.pacman)]).toEqual([false, [1, 1]]);
});

describe('rewinding', () => {
  const ROWS = [
    'XXXXXXXXXXX',
    'Xp...G...pX',
    'X.XXX=XXX.X',
    ' .Xg g gX. ',
    'X.XXXXXXX.X',
    'X....*....X',
    'X.XXXXXXX.X',
    'X.........X',
    'XXXXXXXXXXX',
  ];
  const stateOf = (game) =>
    JSON.stringify([
      game.tick,
      game.score,
      game.lives,
      game.power,
      game.turns,
      [...game.board.dots.keys()].sort(),
      game.board.bonus,
      [...game.players, ...game.ghosts].map(({ position }) => position),
    ]);

  it('leaves a game that goes on as if the rest had never happened', () => {
    const property = fc.property(anyCommands, anyCommands, (kept, undone) => {
      const [game, plain] = [0, 1].map(() => arcadeOn(ROWS, { lives: 99, usualDots: 244 }));
      const rewinder = new Rewinder(game);
      const play = (wishes) => {
        for (const wish of wishes) {
          rewinder.remember();
          game.step([wish]);
        }
      };
      const before = ['left', ...kept.slice(0, 150)];
      play([...before, ...undone.slice(0, 400)]);
      fc.pre(game.stages.length === 1);
      while (game.tick > before.length) rewinder.back();
      play(kept);
      for (const wish of [...before, ...kept]) plain.step([wish]);
      expect(stateOf(game)).toBe(stateOf(plain));
    });
    fc.assert(property, { numRuns: 100 });
  });

  it('reaches back fifteen seconds', () => {
    const game = arcadeOn(hall('*.'));
    const rewinder = new Rewinder(game);
    game.pacman.direction = 'up';
    for (let tick = 0; tick < 1000; tick++) {
      rewinder.remember();
      game.step(['up']);
    }
    while (rewinder.back());
    expect(game.tick).toBe(100);
  });
});
