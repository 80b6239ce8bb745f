import { fields, listOf, oneOf, text, whole } from '../core/packing';
import { type RunFormat, SEED, type Unofficial } from '../core/replay';
import { isOver } from '../core/rules';
import { ClassicDuel } from './classic-duel';
import { type Duel, type DuelCommand, type Exchange, scoreOf, seededDice } from './duel';
import { DICE, Game } from './game';
import { Opponent } from './opponent';
import { PressMatch, positionOf } from './press-match';
import { PressSolver } from './press-solver';

const MOST_COMMANDS = 10_000;

export interface DuelRun {
  readonly seed: number;
  readonly players: 1 | 2;
  /** As typed. */
  readonly names: readonly string[];
  /** For Classic. */
  readonly dice: number;
  /** Those of both seats, so that a replay outlasts any change to the computer's play. */
  readonly commands: readonly DuelCommand[];
}

export function duelOf(mode: string, { seed, dice, names: [first = '', second = ''] }: DuelRun): Duel {
  return mode === 'press'
    ? new PressMatch(seededDice(seed))
    : new ClassicDuel(new Game(first, second, dice, seededDice(seed)));
}

let solver: PressSolver | undefined;

/** Solved when it is first needed. */
export function pressSolver(): PressSolver {
  solver ??= new PressSolver();
  return solver;
}

export const DUEL_FORMAT: RunFormat<DuelRun> = {
  game: 'dice-duel',
  modes: ['classic', 'press'],
  packing: fields<DuelRun>({
    seed: SEED,
    players: oneOf([1, 2]),
    names: listOf(text(64), 2, 2),
    dice: whole(1, DICE.most),
    commands: listOf(oneOf(['roll', 'strike', 'press']), 1, MOST_COMMANDS),
  }),
  rerun({ mode, difficulty, run }) {
    const { seed, players, commands } = run;
    const duel = duelOf(mode, run);
    const opponent =
      duel instanceof PressMatch && players === 1 ? new Opponent(difficulty, pressSolver(), seed) : undefined;
    const exchanges: Exchange[] = [];
    let unofficial: Unofficial | undefined;
    for (const command of commands) {
      if (!duel.commands.includes(command)) return undefined;
      const position = duel instanceof PressMatch && duel.mover === 1 ? positionOf(duel.state) : undefined;
      if (opponent && position && opponent.choose(position) !== command) unofficial = 'other-opponent';
      exchanges.push(...duel.step(command));
    }
    const { status } = duel;
    if (!isOver(status)) return undefined;
    // Between two people, somebody has always won.
    return {
      outcome: players === 2 ? 'won' : status,
      score: scoreOf(exchanges),
      ticks: commands.length,
      players,
      seed,
      unofficial,
    };
  },
};
