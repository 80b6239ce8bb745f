import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { transcript } from '../../../src/app/dice-duel/transcript';
import { plainWords } from '../../../src/app/words/fill-phrase';
import { ClassicDuel } from '../../../src/domain/dice-duel/classic-duel';
import { seededDice } from '../../../src/domain/dice-duel/duel';
import { DiceSymbol, Game, Player, SymbolDice } from '../../../src/exports/dice-duel';
import de from '../../../src/locales/de/play/duel-transcript';
import en from '../../../src/locales/en/play/duel-transcript';
import { scripted } from '../../support/dice';

/** The first five rolls are those of the dice being made. */
const gameOf = (script) => new Game('Hans', 'Peter', 5, scripted(`ooooo ${script}`));
const MISS = 'ooooo ooooo ';

describe('the classes', () => {
  it('a die rolls when it is made, and again when asked', () => {
    const die = new SymbolDice(scripted('/o'));
    expect(die.symbol).toBe(DiceSymbol.SWORD);
    expect([die.rollTheDice(), die.symbol]).toEqual([DiceSymbol.SHIELD, DiceSymbol.SHIELD]);
  });

  it('a game needs no source of randomness, and has five dice and ten points', () => {
    const game = new Game('Ada', 'Bo');
    expect([game.dices.length, game.round, new Player('Cy').points]).toEqual([5, 0, 10]);
    expect(game.play().at(-1).attacker).toBe(game.winner.name);
  });

  it('counts the symbols of the last roll', () => {
    const game = gameOf('//oo/');
    game.rollTheDices();
    expect([DiceSymbol.SWORD, DiceSymbol.SHIELD].map((symbol) => game.getNumberOfSymbols(symbol))).toEqual([3, 2]);
  });

  it('ends in mid-round, reports the full damage, and stops points at 0', () => {
    const game = gameOf(`///// //// o ${MISS} ///// ///oo ${MISS} ///// /////`);
    expect(game.play().at(-1)).toMatchObject({ round: 3, attacker: 'Hans', damage: 5, pointsLeft: 0 });
    expect(game.play()).toEqual([]);
    expect(() => game.move(...game.players)).toThrow('The game is over: Hans has won.');
  });

  it.each([0, 21, 2.5, -1, Number.NaN, '5', null])('refuses %j dice', (count) => {
    expect(() => new Game('a', 'b', count)).toThrow(/whole number from 1 to 20, not/);
  });

  it.each([
    [
      ['', ' \t'],
      ['Hans', 'Peter'],
    ],
    [
      ['\u200B', 'Hans'],
      ['Hans', 'Hans 2'],
    ],
    [
      ['Zoë', ' ZOE\u0308 '],
      ['Zoë', 'ZOË 2'],
    ],
    [
      ['<b>⚔ 👩‍🚀</b>', 'a\nb\x1b\u202Ec'],
      ['<b>⚔ 👩‍🚀</b>', 'a b c'],
    ],
  ])('names %j as %j', (given, names) => {
    expect(new Game(...given).players.map(({ name }) => name)).toEqual(names);
  });

  it("the scene's duel is the console's game, move for move", () => {
    const property = fc.property(fc.integer(), fc.integer({ min: 1, max: 20 }), (seed, dice) => {
      const duel = new ClassicDuel(new Game('a', 'b', dice, seededDice(seed)));
      expect(duel.step('press')).toEqual([]);
      while (duel.commands.length > 0) duel.step('roll');
      expect(duel.moves).toEqual(new Game('a', 'b', dice, seededDice(seed)).play());
      expect(duel.status).toBe(duel.moves.length % 2 === 1 ? 'won' : 'lost');
    });
    fc.assert(property, { numRuns: 30 });
  });
});

describe('the transcript', () => {
  const sayIn = (language) => plainWords({ de, en }[language], language);
  const sample = () => gameOf(`///// ///// ooooo ooooo ///// ////o ${MISS.repeat(7)} ///oo oo///`).play();

  it('has the three sample moves to the letter', () => {
    const moves = transcript(sample(), sayIn('de'));
    expect(moves.slice(0, 2).join('\n\n')).toBe(`Runde 1
Hans würfelt 5 Schwerter
Peter würfelt 0 Schilde
Peter erleidet 5 Schaden und besitzt noch 5 Punkte

Peter würfelt 0 Schwerter
Hans würfelt 5 Schilde
Hans erleidet 0 Schaden und besitzt noch 10 Punkte`);
    expect(moves.at(-1)).toBe(`Runde 6
Hans würfelt 3 Schwerter
Peter würfelt 2 Schilde
Peter erleidet 1 Schaden und besitzt keine Punkte mehr`);
  });

  it.each([
    [
      'de',
      'Runde 2\nHans würfelt 1 Schwert\nPeter würfelt 1 Schild\nPeter erleidet 0 Schaden und besitzt noch 1 Punkt',
    ],
    ['en', 'Round 2\nHans rolls 1 sword\nPeter rolls 1 shield\nPeter takes 0 damage and has 1 point left'],
  ])('has singular forms in %s', (language, text) => {
    const move = { round: 2, attacker: 'Hans', defender: 'Peter', swords: 1, shields: 1, damage: 0, pointsLeft: 1 };
    expect(transcript([move], sayIn(language))).toEqual([text]);
  });
});

describe('40,000 seeded games agree with the exact values, within four standard errors', () => {
  const GAMES = 40_000;

  it.each([
    [1, 0.5133934137, 33.8997044587],
    [3, 0.5204076739, 17.9554588939],
    [5, 0.5239370625, 13.6521596193],
    [8, 0.5274323008, 10.6947759092],
  ])('%i dice', (dice, firstPlayerWins, meanRounds) => {
    const chance = seededDice(dice);
    const games = Array.from({ length: GAMES }, () => {
      const game = new Game('a', 'b', dice, chance);
      game.play();
      return { wins: Number(game.winner === game.players[0]), rounds: game.round };
    });
    for (const [figure, exact] of Object.entries({ wins: firstPlayerWins, rounds: meanRounds })) {
      const mean = games.reduce((sum, game) => sum + game[figure], 0) / GAMES;
      const variance = games.reduce((sum, game) => sum + (game[figure] - mean) ** 2, 0) / (GAMES - 1);
      expect(Math.abs(mean - exact), figure).toBeLessThan(4 * Math.sqrt(variance / GAMES));
    }
  });
});
