import { expect, it } from 'vitest';
import { CAMPAIGN } from '../../src/app/pacman/catalogue';
import { courseFrom } from '../../src/app/pacman/courses';
import { playAll, setupToContinue } from '../../src/domain/core/mode';
import { readOwnReplay, writeReplay } from '../../src/domain/core/replay-code';
import { isOver } from '../../src/domain/core/rules';
import { OPPONENTS } from '../../src/domain/dice-duel/opponents';
import { PRESS } from '../../src/domain/dice-duel/press-rules';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { Bot } from '../../src/domain/pacman/bot';
import { verifyReplay } from '../../src/exports/replay';
import { seatDuel } from '../../src/modes/dice-duel/duel-mode';
import press from '../../src/modes/dice-duel/press.mode';
import arcade from '../../src/modes/pacman/arcade.mode';

it.each(['easy', 'normal'])('the computer on %s goes on as if the match had not been stopped', (difficulty) => {
  for (let seed = 1; seed <= 10; seed++) {
    const setup = { seed, opponent: OPPONENTS[difficulty], names: ['', ''], dice: PRESS.dice, tuning: PRESS };
    const finish = (commands) => {
      const { round, computer } = seatDuel(press, setup, commands);
      while (!isOver(round.status)) round.step(round.mover === 1 ? computer(round.duel) : round.commands[0]);
      return round.given;
    };
    const straight = finish([]);
    expect(finish(straight.slice(0, 2 * seed))).toEqual(straight);
  }
});

it("a continued Arcade game goes on to the campaign's next mazes, and stays official", () => {
  const setup = { ...arcadeSetup(courseFrom(CAMPAIGN[0], 0, 1), 'easy', 1), mazeSeed: 0 };
  const head = { difficulty: 'easy', speed: 100, timeMs: 0 };
  const begun = playAll(arcade.createRound(setup), [['left'], [], []]);
  const replay = readOwnReplay(arcade, writeReplay(arcade, { ...head, run: arcade.record(setup, begun) }));
  const later = setupToContinue(arcade, replay);
  const round = playAll(arcade.createRound(later), arcade.commandsOf(replay.run));
  const bot = new Bot(round, 0, 0);
  while (!isOver(round.status)) round.step(round.stages.length < 2 ? [bot.steer()] : ['up']);
  expect(round.stages.map(({ maze }) => maze.name)).toEqual([CAMPAIGN[0].name, CAMPAIGN[1].name]);
  expect(verifyReplay(writeReplay(arcade, { ...head, run: arcade.record(later, round) }))).toMatchObject({
    ok: true,
    official: true,
  });
});
