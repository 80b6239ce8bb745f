import { MAX_CODE_BYTES } from '../domain/core/share-code';
import { decodeText } from '../domain/core/text';
import { type Command, oneFile, Refusal, readArguments } from './command';
import { readFileUpTo } from './files';

export const verifyCommand: Command = {
  words: ['replay', 'verify'],
  usage: 'FILE [--json]',
  summary: 'Plays through the replay code or link in a file, and prints the true result.',
  async run(args) {
    const { values, positionals } = readArguments(args, {
      options: { json: { type: 'boolean' } },
      allowPositionals: true,
    });
    const file = oneFile(positionals, 'replay verify takes one file.');
    // Imported here, so that the other commands start without the physics engine.
    const { verifyReplay } = await import('../exports/replay');
    const bytes = readFileUpTo(file, MAX_CODE_BYTES);
    const verdict = verifyReplay(bytes.length > MAX_CODE_BYTES ? ' '.repeat(bytes.length) : (decodeText(bytes) ?? ''));
    const json = values.json ? JSON.stringify(verdict) : undefined;
    if (!verdict.ok) throw new Refusal(`${file}: ${verdict.message}`, 1, json);
    const { official, message, game, mode, difficulty, outcome, score, timeMs } = verdict;
    return (
      json ??
      `${game}, ${mode}, ${difficulty}: ${outcome} with a score of ${score} in ${timeMs / 1000} s. The setup is ${official ? 'official.' : `not official. ${message}`}`
    );
  },
};
