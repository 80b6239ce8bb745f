// Rule 1 is tested in tests/build/maze-files.test.ts, and rule 10 in tests/ui/icons.test.tsx.

import { describe, expect, it } from 'vitest';
import { TickLoop } from '../../../src/app/round/tick-loop';
import { DIFFICULTIES } from '../../../src/domain/core/difficulty';
import { ticksToMs } from '../../../src/domain/core/ticks';
import { timeTrialSetup } from '../../../src/domain/pacman/setup';
import { nextRivals, rivalAt } from '../../../src/domain/pacman/time-to-beat';
import { testApp } from '../../support/apps';
import { mazeOf, roundOf, roundOn, run, runUntil } from '../../support/mazes';

const corridor = (row) => ['X'.repeat(row.length + 2), `X${row}X`, 'X'.repeat(row.length + 2)];
const column = (round, cell) => (cell % round.setup.maze.width) - 1;
/** Faces Pacman to the wall, so that wishing for "up" runs the clock while he stands still. */
const waiting = (round) => {
  round.pacman.direction = 'up';
  return round;
};

describe('rule 2: the difficulty sets the cycle', () => {
  it.each([
    ['easy', 13, 25],
    ['normal', 9, 13],
    ['hard', 6, 7],
  ])('%s: Pacman takes %i ticks for a cell, and a ghost %i', (difficulty, pacmanTicks, ghostTicks) => {
    const round = roundOf(timeTrialSetup(mazeOf(corridor('*        .G')), difficulty, 1));
    const arrival = (figure) => {
      const start = figure.cell;
      return () => figure.cell !== start;
    };
    const [pacmanArrived, ghostArrived] = [arrival(round.pacman), arrival(round.ghosts[0])];
    const seen = Array.from({ length: 30 }, () => round.step(['right']) && [pacmanArrived(), ghostArrived()]);
    expect(seen.findIndex(([pacman]) => pacman) + 1).toBe(pacmanTicks);
    expect(seen.findIndex(([, ghost]) => ghost) + 1).toBe(ghostTicks);
  });
});

describe('rule 3: one life', () => {
  it('waits for the first move', () => {
    const round = roundOn(corridor('*.  G'));
    expect(run(round, 600, undefined)).toEqual([]);
    expect(round).toMatchObject({ status: 'ready', tick: 0 });
    expect(run(round, 1, 'right')).toEqual(['started']);
  });

  it('scores 1 for each dot, and is won with the last', () => {
    const round = roundOn(corridor('*. ..'));
    expect(run(round, 100, 'right')).toEqual(['started', 'dot-eaten', 'dot-eaten', 'dot-eaten', 'won']);
    expect(round).toMatchObject({ status: 'won', score: 3, tick: 35 });
  });

  it('does not ask for dots that cannot be reached, or for pills', () => {
    const round = roundOn(corridor('p*.X.=.'));
    expect(run(round, 20, 'right')).toContain('won');
  });

  it('is lost on touching a ghost, and then stands still', () => {
    const round = roundOn(corridor('.*    g'));
    runUntil(round, 'lost', 'right');
    const { tick } = round;
    expect(run(round, 50, 'left')).toEqual([]);
    expect(round).toMatchObject({ status: 'lost', tick, catcher: { kind: 'dumb-ghost' } });
  });

  it.each(DIFFICULTIES.flatMap((difficulty) => [0, 1, 2, 3].map((gap) => [difficulty, gap])))(
    'lets nobody through head-on: %s, %i cells apart',
    (difficulty, gap) => {
      const round = roundOf(timeTrialSetup(mazeOf(corridor(`*${' '.repeat(gap)}G.`)), difficulty, 1));
      runUntil(round, 'lost', 'right');
      expect(round.pacman.position.x).toBeLessThan(round.ghosts[0].position.x);
    },
  );

  it('lets nobody through head-on inside a tunnel', () => {
    const round = roundOn(['XXXXXX', '*X..XG', '.XXXXX', 'XXXXXX'], { pacman: 2, ghost: 2 });
    expect(run(round, 1, 'left')).toEqual(['started', 'caught', 'lost']);
  });

  it('is won when the last dot and a deadly ghost come in the same tick', () => {
    const contactWithoutWin = roundOn(corridor('.*.G'), { pacman: 4, ghost: 2 });
    expect(run(contactWithoutWin, 2, 'right')).toEqual(['started', 'dot-eaten', 'caught', 'lost']);
    const contactWithWin = roundOn(corridor(' *.G'), { pacman: 4, ghost: 2 });
    expect(run(contactWithWin, 2, 'right')).toEqual(['started', 'dot-eaten', 'won']);
  });
});

describe('rule 4: the green pill appears', () => {
  it('once, five seconds after the first move', () => {
    const round = waiting(roundOn(corridor('*...')));
    run(round, 100, undefined);
    runUntil(round, 'pill-appeared', 'up');
    expect(round.tick).toBe(300);
    expect(run(round, 2000, 'up')).toEqual([]);
  });

  it('on any cell that held a dot, eaten or not, but never under a figure', () => {
    const columns = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const round = roundOn(corridor('. .p*. ..X.'), { seed });
      columns.add(column(round, runUntil(round, 'pill-appeared', 'right').cell));
    }
    expect([...columns].sort()).toEqual([0, 2, 5, 7]);
  });

  it('as soon as a cell is free, when ghosts cover them all', () => {
    const round = waiting(roundOn(corridor('*      .G'), { ghost: 200 }));
    runUntil(round, 'pill-appeared', 'up');
    expect(round.tick).toBe(400);
  });
});

describe('rule 5: a ghost destroys the green pill', () => {
  it.each(['G', 'g'])('%s leaves the dot that was under it', (ghost) => {
    const round = waiting(roundOn(corridor(`*    .    ${ghost}`), { ghost: 100 }));
    const { cell } = runUntil(round, 'pill-appeared', 'up');
    expect(runUntil(round, 'pill-destroyed', 'up').cell).toBe(cell);
    expect(round.board.greenPill).toBeUndefined();
    expect([...round.board.dots.keys()]).toEqual([cell]);
    expect(round.power).toBe(0);
  });

  it('but not a fixed pill', () => {
    const round = waiting(roundOn(corridor('.*  p G')));
    expect(run(round, 100, 'up')).toEqual(['started', 'caught', 'lost']);
    expect(round.board.pills.size).toBe(1);
  });

  it('unless Pacman reaches it in the same tick', () => {
    const round = roundOn(corridor('*  .  g'), { greenPillTick: 1 });
    expect(run(round, 25, 'right')).toEqual(['started', 'pill-appeared', 'dot-eaten', 'pill-eaten', 'won']);
  });
});

describe('rule 6: Pacman eats the pill', () => {
  it('with the dot under it, and is powered for five seconds', () => {
    const round = waiting(roundOn(corridor('.*.'), { seed: 2 }));
    const { cell } = runUntil(round, 'pill-appeared', 'up');
    runUntil(round, 'pill-eaten', column(round, cell) === 0 ? 'left' : 'right');
    const eatenAt = round.tick;
    expect(round.score).toBe(1);
    expect(round.board.dots.has(cell)).toBe(false);
    runUntil(round, 'power-ended', undefined);
    expect(round.tick - eatenAt).toBe(300);
  });

  it('and then a ghost, which stays away and scores nothing', () => {
    const round = roundOn(corridor('.*p    g'), { greenPillTick: Infinity });
    expect(runUntil(round, 'ghost-eaten', 'right').points).toBe(0);
    expect(run(round, 1000, 'right')).toEqual(['power-ended']);
    expect(round).toMatchObject({ status: 'playing', ghosts: [], score: 0 });
  });

  it('and the dot that the ghost stood on, which can win the round', () => {
    const round = roundOn(corridor('*p  .g'), { ghost: 36 });
    expect(run(round, 100, 'right')).toEqual(['started', 'pill-eaten', 'dot-eaten', 'ghost-eaten', 'won']);
    expect(round.pacman.nearestCell).not.toBe(round.board.dotCells[0]);
  });

  it('and a second pill starts the five seconds afresh', () => {
    const round = roundOn(corridor('.*p   p'));
    runUntil(round, 'pill-eaten', 'right');
    runUntil(round, 'pill-eaten', 'right');
    expect(round.power).toBe(300);
  });
});

describe('rule 7: while he is powered', () => {
  it('smart ghosts flee, and afterwards hunt again', () => {
    const round = roundOn([
      'X'.repeat(42),
      `X.*pX${'X'.repeat(37)}`,
      `XXX${' '.repeat(6)}G${' '.repeat(31)}X`,
      'X'.repeat(42),
    ]);
    const [ghost] = round.ghosts;
    runUntil(round, 'pill-eaten', 'right');
    run(round, 10, 'right');
    const near = ghost.position.x;
    runUntil(round, 'power-ended', 'right');
    expect(ghost.position.x - near).toBe(29 * 240);
    run(round, 10, 'right');
    expect(ghost.direction).toBe('left');
    expect(runUntil(round, 'lost', 'right')).toBeDefined();
  });

  it('dumb ghosts move exactly as they would have', () => {
    const trail = (pill) => {
      const round = roundOn([
        'XXXXXXXXXXXXX',
        `X.*${pill}X g  G  X`,
        'XXXXX X X X X',
        'XXXXX   g   X',
        'XXXXXXXXXXXXX',
      ]);
      const dumb = round.ghosts.filter(({ kind }) => kind === 'dumb-ghost');
      return Array.from({ length: 500 }, () => round.step(['right']) && dumb.map((ghost) => ghost.position));
    };
    expect(trail('p')).toEqual(trail(' '));
  });
});

describe('rule 8: Q asks whether to quit', () => {
  function playing() {
    const { app, sent, press, report, status } = testApp();
    const round = roundOn(corridor('.*p'));
    const match = new TickLoop(round, app.pauses, { command: () => 'right', show: () => undefined });
    const pass = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) match.advance(1000 / 60);
      report(round.status, round.score);
    };
    pass(100);
    return { app, sent, press, status, round, pass };
  }

  it('stops the clock and both pill timers, which go on after "no"', () => {
    const { app, sent, press, status, round, pass } = playing();
    press('quit');
    pass(1000);
    expect(status()).toBe('paused');
    expect(round).toMatchObject({ tick: 100, power: 205, board: { greenPill: undefined } });
    app.navigation.answerQuit(false);
    while (round.tick < 300) pass(1);
    expect(round).toMatchObject({ tick: 300, power: 5, board: { greenPill: expect.any(Number) } });
    expect(sent).toEqual([]);
  });

  it('says goodbye and tells the host after "yes"', () => {
    const { app, sent, press } = playing();
    press('quit');
    app.navigation.answerQuit(true);
    expect(app.navigation.route.value.scene).toBe('goodbye');
    expect(sent).toEqual([{ type: 'quit' }]);
  });

  it('does not end a pause that was there before it', () => {
    const { app, press, status } = playing();
    press('pause');
    press('quit');
    app.navigation.answerQuit(false);
    expect(status()).toBe('paused');
  });
});

describe('rule 9: the time to beat', () => {
  const finished = (row) => {
    const round = roundOn(corridor(row));
    run(round, 200, 'right');
    return round;
  };

  it('is the fastest win so far, and outlasts slower wins and losses', () => {
    const rounds = ['*g.', '*   .', '*     .', '*g.', '* .'].map(finished);
    const shown = [];
    let rivals = [];
    for (const round of rounds) {
      rivals = nextRivals(rivals, round, 100);
      const rival = rivalAt(rivals, 100);
      shown.push(rival && ticksToMs(rival.run.ticks));
    }
    expect(shown).toEqual([undefined, 583, 583, 583, 250]);
  });

  it('holds only at the speed that it was played at, or a slower one', () => {
    const timesOf = (rivals) => [100, 75, 50].map((speed) => rivalAt(rivals, speed)?.run.ticks);
    const [fast, middling, slow] = ['* .', '*   .', '*     .'].map(finished);
    let rivals = nextRivals([], middling, 75);
    expect(timesOf(rivals)).toEqual([undefined, middling.tick, middling.tick]);
    rivals = nextRivals(nextRivals(rivals, slow, 100), fast, 50);
    expect(timesOf(rivals)).toEqual([slow.tick, middling.tick, fast.tick]);
    expect(nextRivals(rivals, fast, 100)).toHaveLength(1);
  });
});

describe('two players', () => {
  const HALLS = ['XXXXXXXXX', 'X*....GXX', 'X XXXXXXX', 'X*......X', 'XXXXXXXXX'];

  it('start on the two Pacmen, and each waits for their own first move', () => {
    const round = roundOn(HALLS, { players: 2, ghost: 200 });
    for (let tick = 0; tick < 20; tick++) round.step([undefined, 'right']);
    expect([round.players.map(({ cell }) => cell), round.score]).toEqual([[10, 30], 2]);
  });

  it('play on when one is caught, and lose when both are', () => {
    const round = roundOn(HALLS, { players: 2 });
    runUntil(round, 'caught', 'right');
    expect([round.status, round.players.map(({ isCaught }) => isCaught)]).toEqual(['playing', [true, false]]);
    runUntil(round, 'lost');
    expect(round.players[1].isCaught).toBe(true);
  });
});
