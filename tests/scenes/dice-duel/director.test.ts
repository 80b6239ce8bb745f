import { expect, it, vi } from 'vitest';
import { PadSeats } from '../../../src/app/dice-duel/pad-seats';
import { ClassicDuel } from '../../../src/domain/dice-duel/classic-duel';
import { seededDice } from '../../../src/domain/dice-duel/duel';
import { DuelRound } from '../../../src/domain/dice-duel/duel-round';
import { Game } from '../../../src/domain/dice-duel/game';
import { PressMatch } from '../../../src/domain/dice-duel/press-match';
import { choreograph } from '../../../src/entities/dice-duel/choreography';
import { Director } from '../../../src/scenes/dice-duel/director';
import { scripted } from '../../support/dice';

function directing(game) {
  const hooks = { computer: () => 'roll', sound: vi.fn(), decided: vi.fn() };
  return { hooks, director: new Director(new DuelRound(() => new ClassicDuel(game)), hooks) };
}

it('gives nothing away before the swords land, and keeps quiet when hurried', () => {
  const { director, hooks } = directing(new Game('a', 'b', 3, scripted('ooo /// o//')));
  director.give('roll');
  director.advance(100);
  expect([director.points.value, director.told.value]).toEqual([[10, 10], []]);
  director.hurry();
  expect([director.points.value, director.told.value.length]).toEqual([[10, 8], 1]);
  expect(hooks.sound.mock.calls).toEqual([['roll', undefined]]);
});

it("ignores a person's command on the computer's turn", () => {
  const { director } = directing(new Game('a', 'b', 3, seededDice(1)));
  director.give('roll');
  director.hurry();
  director.give('roll');
  expect(director.duel.moves).toHaveLength(1);
});

it('measures the health bars of a continued duel by the points that it began with', () => {
  const round = new DuelRound(() => new ClassicDuel(new Game('a', 'b', 5, seededDice(1))));
  while (round.table().points[0] === 10) round.step('roll');
  expect(new Director(round, { sound: vi.fn() }).fullPoints).toBe(10);
});

it('auto-play finishes a game, and shows the points that the rules have', () => {
  const game = new Game('a', 'b', 5, seededDice(1));
  const { director, hooks } = directing(game);
  director.toggleAutoPlay();
  for (let frame = 0; frame < 5000; frame++) director.advance(16);
  expect(director.points.value).toEqual(game.players.map(({ points }) => points));
  expect(hooks.decided.mock.calls).toEqual([[director.status.value]]);
});

it('pairs swords with shields, and keeps a move brisk with any number of dice', () => {
  for (const dice of [1, 5, 20]) {
    const [exchange] = new ClassicDuel(new Game('a', 'b', dice, seededDice(2))).step('roll');
    const { flights, endMs } = choreograph(exchange);
    expect(flights).toHaveLength(exchange.swords);
    expect(flights.filter(({ shield }) => shield === undefined)).toHaveLength(exchange.damage);
    expect(endMs).toBeLessThanOrEqual(1250);
  }
});

it('does not take a press that was meant to hurry for a choice', () => {
  const match = new PressMatch(seededDice(1));
  const director = new Director(new DuelRound(() => match), { sound: vi.fn(), decided: vi.fn() });
  director.give('roll');
  director.hurry();
  director.advance(100);
  director.give('strike');
  expect(match.history).toHaveLength(1);
  for (let frame = 0; frame < 8; frame++) director.advance(100);
  director.give('strike');
  expect(match.history).toHaveLength(2);
});

it('does not take a press that comes just as the dice land for a choice', () => {
  const match = new PressMatch(seededDice(1));
  const director = new Director(new DuelRound(() => match), { sound: vi.fn() });
  director.give('roll');
  for (let ms = 0; ms < 470; ms += 10) director.advance(10);
  expect(director.isAsking.value).toBe(true);
  director.give('strike');
  expect(match.history).toHaveLength(1);
});

it("takes tapping through the computer's turn for a choice only after a second and a half", () => {
  for (const gapMs of [200, 500, 700]) {
    const match = new PressMatch(seededDice(1));
    const computer = () => (match.commands.includes('roll') ? 'roll' : 'strike');
    const round = new DuelRound(() => match);
    const director = new Director(round, { computer, sound: vi.fn() });
    director.jump(['roll', 'strike']);
    let shownMs = 0;
    for (let tap = 0; tap < 40 && round.given.length < 6; tap++) {
      for (let ms = 0; ms < gapMs; ms += 100) {
        if (round.given.length === 5 && director.isAsking.value) shownMs += 100;
        director.advance(100);
      }
      if (director.isAsking.value) director.give(computer());
      else director.hurry();
    }
    expect(round.given).toHaveLength(6);
    expect(shownMs).toBeGreaterThanOrEqual(1500);
    expect(shownMs).toBeLessThan(1500 + gapMs);
  }
});

it("lets no double click roll the other person's turn, and highlights whose turn it is", () => {
  const game = new Game('a', 'b', 3, seededDice(1));
  const director = new Director(new DuelRound(() => new ClassicDuel(game)), { sound: vi.fn() });
  director.give('roll');
  director.advance(100);
  expect(director.turn).toBe(0);
  director.hurry();
  director.give('roll');
  expect([director.duel.moves.length, director.turn]).toEqual([1, 1]);
});

it('lets one pad serve both seats, until a second pad takes the other or is unplugged', () => {
  const plugged = new Set(['a', 'b']);
  const seats = new PadSeats((pad) => plugged.has(pad));
  seats.take('a', 0);
  seats.take('a', 1);
  expect([seats.mayAct('b', 0), seats.mayAct('a', 1), seats.mayAct('b', 1)]).toEqual([false, true, true]);
  seats.take('b', 1);
  expect(seats.mayAct('a', 1)).toBe(false);
  plugged.delete('b');
  expect(seats.mayAct('a', 1)).toBe(true);
});
