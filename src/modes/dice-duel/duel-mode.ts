// What DiceDuel's modes share.
import type { RecordedMode } from '../../domain/core/mode';
import type { Replay, Result, Standing } from '../../domain/core/replay';
import { atOnce, type Work } from '../../domain/core/work';
import { type Duel, type DuelCommand, scoreOf } from '../../domain/dice-duel/duel';
import type { DuelRound, DuelSetup } from '../../domain/dice-duel/duel-round';
import { MAX_NAME_LENGTH } from '../../domain/dice-duel/names';
import { OPPONENTS, type Opponent } from '../../domain/dice-duel/opponents';
import type { DuelRun } from '../../domain/dice-duel/runs-v1';

export interface DuelMode<Setup extends DuelSetup, D extends Duel, Run extends DuelRun>
  extends RecordedMode<Setup, DuelRound<D>, Run> {
  /** Returns the function that gives the computer's command. Ask it once on each of the second seat's steps. */
  createComputer(setup: Setup, opponent: Opponent): (duel: D) => DuelCommand;
}

export function duelRunOf({ seed, opponent, names, dice }: DuelSetup, round: DuelRound): DuelRun {
  return { seed, players: opponent ? 1 : 2, names: opponent ? [names[0], ''] : names, dice, commands: round.given };
}

export function duelSetupOf({ difficulty, run: { seed, players, names, dice } }: Replay<DuelRun>): DuelSetup {
  const [first = '', second = ''] = names.map((name) => name.slice(0, MAX_NAME_LENGTH));
  return { seed, opponent: players === 1 ? OPPONENTS[difficulty] : undefined, names: [first, second], dice };
}

/** A round after these commands, and its computer, which has drawn its chances as if it had played them. */
export function seatDuel<Setup extends DuelSetup, D extends Duel, Run extends DuelRun>(
  mode: DuelMode<Setup, D, Run>,
  setup: Setup,
  commands: readonly DuelCommand[] = [],
): { round: DuelRound<D>; computer?: (duel: D) => DuelCommand } {
  const [round, computer] = [mode.createRound(setup), setup.opponent && mode.createComputer(setup, setup.opponent)];
  for (const command of commands) {
    if (round.mover === 1) computer?.(round.duel);
    round.step(command);
  }
  return { round, computer };
}

/** Plays the duel again beside the real computer, to see whether the recorded one made the same choices. */
function isTrueToOpponent<Setup extends DuelSetup, D extends Duel, Run extends DuelRun>(
  mode: DuelMode<Setup, D, Run>,
  replay: Replay<Run>,
): boolean {
  const setup = mode.setupOf(replay);
  if (!setup.opponent) return true;
  const [{ duel }, computer] = [mode.createRound(setup), mode.createComputer(setup, setup.opponent)];
  return replay.run.commands.every((command) => {
    const isTrue = duel.mover === 0 || computer(duel) === command;
    duel.step(command);
    return isTrue;
  });
}

/** The menu offers every seed, name and number of dice that a duel's format can hold. */
export const anyDuelIsOffered = (): Work<Standing> => atOnce({});

export function judgeDuel<Setup extends DuelSetup, D extends Duel, Run extends DuelRun>(
  mode: DuelMode<Setup, D, Run>,
  replay: Replay<Run>,
  round: DuelRound<D>,
): Result | undefined {
  const { seed, players, commands } = replay.run;
  // A command was not allowed, or came after the end.
  if (round.given.length !== commands.length) return undefined;
  return {
    // Between two people, somebody has always won.
    outcome: players === 2 || round.status === 'won' ? 'won' : 'lost',
    score: scoreOf(round.exchanges),
    ticks: commands.length,
    players,
    seed,
    unofficial: isTrueToOpponent(mode, replay) ? undefined : 'other-opponent',
  };
}
