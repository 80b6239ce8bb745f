import { randomInt } from 'node:crypto';
import { transcript } from '../../app/dice-duel/transcript';
import { plainWords } from '../../app/words/fill-phrase';
import { DICE, isDiceCount } from '../../domain/dice-duel/dice-count';
import { seededDice } from '../../domain/dice-duel/duel';
import { Game } from '../../domain/dice-duel/game';
import english from '../../locales/en/play/duel-transcript';
import { LANGUAGES } from '../../locales/languages';
import type { Translation } from '../../locales/phrases';
import { type Command, readArguments, readSeed, wholeNumber, wrongUsage } from '../command';

const CATALOGUES = import.meta.glob<Translation<typeof english>>('../../locales/*/play/duel-transcript.ts', {
  eager: true,
  import: 'default',
});
const CHOICES = LANGUAGES.toSorted();

export const diceCommand: Command = {
  words: ['dice'],
  usage: `[--players Hans,Peter] [--dice 5] [--seed N] [--lang ${CHOICES.join('|')}]`,
  summary: 'Plays one game of Classic DiceDuel with 1 to 20 dice, and prints its transcript (in German by default).',
  run(args) {
    const { values } = readArguments(args, {
      options: {
        players: { type: 'string', default: '' },
        dice: { type: 'string', default: String(DICE.usual) },
        seed: { type: 'string', default: String(randomInt(2 ** 31)) },
        lang: { type: 'string', default: 'de' },
      },
    });
    const names = values.players.split(',');
    const dice = wholeNumber(values.dice);
    const language = LANGUAGES.find((known) => known === values.lang.toLowerCase());
    if (names.length > 2) throw wrongUsage(`--players takes two names with a comma between them, not ${names.length}.`);
    if (dice === undefined || !isDiceCount(dice)) {
      throw wrongUsage(
        `--dice must be a whole number from ${DICE.least} to ${DICE.most}, not ${JSON.stringify(values.dice)}.`,
      );
    }
    const seed = readSeed(values.seed);
    if (!language) throw wrongUsage(`--lang must be one of ${CHOICES.join(', ')}, not ${JSON.stringify(values.lang)}.`);
    const say = plainWords<typeof english>(
      CATALOGUES[`../../locales/${language}/play/duel-transcript.ts`] ?? english,
      language,
    );
    return transcript(new Game(names[0], names[1], dice, seededDice(seed)).play(), say).join('\n\n');
  },
};
