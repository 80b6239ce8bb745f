import { seededDice } from '../../domain/dice-duel/duel';
import { DuelRound, type DuelSetup } from '../../domain/dice-duel/duel-round';
import { PressMatch, positionOf } from '../../domain/dice-duel/press-match';
import { PressPlayer } from '../../domain/dice-duel/press-player';
import type { PressTuning } from '../../domain/dice-duel/press-rules';
import { pressSolver } from '../../domain/dice-duel/press-solver';
import { PRESS_V1, type PressRun } from '../../domain/dice-duel/runs-v1';
import { anyDuelIsOffered, type DuelMode, duelRunOf, duelSetupOf, judgeDuel } from './duel-mode';

export interface PressSetup extends DuelSetup {
  readonly tuning: PressTuning;
}

const press: DuelMode<PressSetup, PressMatch, PressRun> = {
  game: 'dice-duel',
  id: 'press',
  versions: { 1: PRESS_V1 },
  createRound: ({ seed, tuning }) => new DuelRound(() => new PressMatch(seededDice(seed), tuning)),
  createComputer({ seed, tuning }, { temper }) {
    const player = new PressPlayer(temper, pressSolver(tuning), seed);
    return (match) => {
      const position = positionOf(match.state);
      return position ? player.choose(position) : 'roll';
    };
  },
  record: (setup, round) => ({ ...duelRunOf(setup, round), tuning: setup.tuning }),
  setupOf: (replay) => ({ ...duelSetupOf(replay), tuning: replay.run.tuning }),
  commandsOf: (run) => run.commands,
  standingOf: anyDuelIsOffered,
  judge: (replay, round) => judgeDuel(press, replay, round),
};

export default press;
