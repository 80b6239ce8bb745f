import { PACK_LIMITS } from '../app/host/read-pack';
import { MAX_CODE_BYTES } from '../domain/core/share-code';
import { decodeText } from '../domain/core/text';
import { type Command, oneFile, Refusal, readArguments, wholeNumber, wrongUsage } from './command';
import { readFileUpTo } from './files';

function readBudget(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const ms = wholeNumber(text) ?? 0;
  if (ms < 1) throw wrongUsage(`--budget-ms must be a whole number from 1 on, not ${JSON.stringify(text)}.`);
  return ms;
}

export const verifyCommand: Command = {
  words: ['replay', 'verify'],
  usage: 'FILE [--json] [--official-only] [--budget-ms N] [--pack FILE]',
  summary: 'Plays through the replay code or link in a file, and prints the true result.',
  async run(args) {
    const { values, positionals } = readArguments(args, {
      options: {
        json: { type: 'boolean' },
        'official-only': { type: 'boolean' },
        'budget-ms': { type: 'string' },
        pack: { type: 'string' },
      },
      allowPositionals: true,
    });
    const file = oneFile(positionals, 'replay verify takes one file.');
    // A character takes up to three bytes.
    const pack =
      values.pack === undefined ? undefined : (decodeText(readFileUpTo(values.pack, 3 * PACK_LIMITS.characters)) ?? '');
    const options = { pack, officialOnly: values['official-only'], budgetMs: readBudget(values['budget-ms']) };
    // Imported here, so that the other commands start without the physics engine.
    const { verifyReplay } = await import('../exports/replay');
    const bytes = readFileUpTo(file, MAX_CODE_BYTES);
    const text = bytes.length > MAX_CODE_BYTES ? ' '.repeat(bytes.length) : (decodeText(bytes) ?? '');
    const verdict = verifyReplay(text, options);
    const json = values.json ? JSON.stringify(verdict) : undefined;
    if (!verdict.ok)
      throw new Refusal(`${verdict.code === 'bad-pack' ? values.pack : file}: ${verdict.message}`, 1, json);
    const { official, message, game, mode, difficulty, dice, hero, daily, outcome, score, timeMs } = verdict;
    const played = [
      game,
      mode,
      game === 'robot-lab' ? `${difficulty} (as it claims)` : difficulty,
      dice && `${dice} ${dice === 1 ? 'die' : 'dice'}`,
      hero,
      daily && `the challenge of ${daily}`,
    ];
    return (
      json ??
      `${played.filter(Boolean).join(', ')}: ${outcome} with a score of ${score} in ${timeMs / 1000} s. The setup is ${official ? 'official.' : `not official. ${message}`}`
    );
  },
};
