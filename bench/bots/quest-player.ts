import { Random } from '../../src/domain/core/random';
import { defaultCommand } from '../../src/domain/dice-duel/quest/hints';
import { advance } from '../../src/domain/dice-duel/quest/quest';
import type { QuestCommand, QuestState } from '../../src/domain/dice-duel/quest/state';
import type { Fighter } from './quest-fighters';
import type { Picker } from './quest-pickers';

export interface QuestBot {
  readonly fighter: Fighter;
  readonly picker: Picker;
}

/** Plays from `start` to the end of the run. `watch` sees each command with the state that it is given in. */
export function playQuest(
  start: QuestState,
  { fighter, picker }: QuestBot,
  watch?: (state: QuestState, command: QuestCommand) => void,
): Extract<QuestState, { phase: 'over' }> {
  const random = new Random(start.setup.seed, 'bot');
  let state = start;
  while (state.phase !== 'over') {
    const dice = state.phase === 'fight' ? fighter(state) : [];
    const command: QuestCommand = dice.length
      ? { type: 'reroll', dice }
      : defaultCommand(state, state.phase === 'fight' ? 0 : picker(state, random));
    watch?.(state, command);
    const next: QuestState = advance(state, command).state;
    if (next === state) throw new Error(`The bot's command is illegal: ${JSON.stringify(command)}`);
    state = next;
  }
  return state;
}
