import { ClassicDuel } from '../../domain/dice-duel/classic-duel';
import { seededDice } from '../../domain/dice-duel/duel';
import { DuelRound, type DuelSetup } from '../../domain/dice-duel/duel-round';
import { Game } from '../../domain/dice-duel/game';
import { namesOf } from '../../domain/dice-duel/names';
import { CLASSIC_V1, type DuelRun } from '../../domain/dice-duel/runs-v1';
import { anyDuelIsOffered, type DuelMode, duelRunOf, duelSetupOf, judgeDuel } from './duel-mode';

const classic: DuelMode<DuelSetup, ClassicDuel, DuelRun> = {
  game: 'dice-duel',
  id: 'classic',
  versions: { 1: CLASSIC_V1 },
  createRound: ({ seed, opponent, names, dice }) =>
    new DuelRound(() => new ClassicDuel(new Game(...namesOf(names, opponent), dice, seededDice(seed)))),
  createComputer: () => () => 'roll',
  record: duelRunOf,
  setupOf: duelSetupOf,
  commandsOf: (run) => run.commands,
  standingOf: anyDuelIsOffered,
  judge(replay, round) {
    const result = judgeDuel(classic, replay, round);
    return result && { ...result, dice: replay.run.dice };
  },
};

export default classic;
