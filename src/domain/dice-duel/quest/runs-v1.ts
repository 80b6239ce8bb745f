// Version 1 of Quest's format, which holds runs of edition 1. Once released, change nothing here, and add a version instead.
import { converted, ensure, fields, listOf, oneOf, whole, withFrozen } from '../../core/codec';
import { SEED } from '../../core/replay-code';
import type { QuestCommand, QuestSetup } from './state';

/** The difficulty lies in the replay's envelope. */
export interface QuestRun extends Omit<QuestSetup, 'difficulty'> {
  readonly commands: readonly QuestCommand[];
}

const DICE = [0, 1, 2, 3, 4, 5, 6];
const FIRST_CHOICE = 128;
const OPTIONS = 4;
const SIDES = 6;

/** 0 is Strike, and up to 127 a bit for each die to reroll. Above that come the option, and the place counted from 1. */
const COMMAND = converted(
  whole(0, FIRST_CHOICE + OPTIONS * (1 + DICE.length * SIDES) - 1),
  (command: QuestCommand) => {
    if (command.type === 'strike') return 0;
    if (command.type === 'reroll') {
      const picked = DICE.filter((die) => command.dice.includes(die));
      ensure(picked.length > 0 && picked.length === command.dice.length);
      return picked.reduce((bits, die) => bits + 2 ** die, 0);
    }
    const { option, place } = command;
    ensure(option >= 0 && option < OPTIONS && (!place || (place.die >= 0 && place.side >= 0 && place.side < SIDES)));
    return FIRST_CHOICE + option + OPTIONS * (place ? 1 + place.die * SIDES + place.side : 0);
  },
  (code): QuestCommand => {
    if (code === 0) return { type: 'strike' };
    if (code < FIRST_CHOICE) return { type: 'reroll', dice: DICE.filter((die) => code & (1 << die)) };
    const [option, at] = [code % OPTIONS, Math.floor((code - FIRST_CHOICE) / OPTIONS) - 1];
    if (at < 0) return { type: 'choose', option };
    return { type: 'choose', option, place: { die: Math.floor(at / SIDES), side: at % SIDES } };
  },
);

export const QUEST_V1 = withFrozen(
  fields<Omit<QuestRun, 'edition'>>({
    seed: SEED,
    hero: oneOf({ 0: 'fox', 1: 'boar', 2: 'bear', 3: 'owl' }),
    isFirstRun: oneOf({ 0: false, 1: true }),
    commands: listOf(COMMAND, 0, 20_000),
  }),
  { edition: 1 } as const,
);
