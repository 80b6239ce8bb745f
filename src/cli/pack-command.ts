import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { PackFile } from '../app/host/messages';
import { PACK_LIMITS, readPack } from '../app/host/read-pack';
import { holdsCode } from '../domain/core/share-code';
import { decodeText } from '../domain/core/text';
import { LIMITS } from '../domain/pacman/level/limits';
import { writeMazeCode } from '../domain/pacman/level/maze-code';
import { readLevelFile } from '../domain/pacman/level/read-level';
import { admitPuzzle, readPuzzle } from '../domain/robot-lab/admit-puzzle';
import { writePuzzleCode } from '../domain/robot-lab/puzzle-code';
import { finish } from '../domain/robot-lab/search';
import { type Command, oneFile, Refusal, readArguments } from './command';
import { fileRefusal, readFileUpTo } from './files';
import { listProblems } from './pacman/level-file';
import { messageOfFault } from './robot-lab/fault-words';

const LEVEL_FILE = /\.(txt|json|tmj|tmx)$/i;

/** `code` is undefined for a file that cannot be played. `remarks` holds its errors and warnings. */
interface Packed {
  readonly list: 'mazes' | 'puzzles';
  readonly code?: string;
  readonly remarks: readonly string[];
}

function packMaze(file: string, bytes: Uint8Array): Packed {
  const { maze, problems } = readLevelFile(bytes);
  return { list: 'mazes', code: maze && writeMazeCode(maze), remarks: listProblems(file, problems) };
}

function packPuzzle(file: string, bytes: Uint8Array): Packed {
  const read = readPuzzle(bytes);
  const admitted = 'fault' in read ? read : finish(admitPuzzle(read.puzzle));
  if ('fault' in admitted) return { list: 'puzzles', remarks: [`${file}: error: ${messageOfFault(admitted.fault)}`] };
  const remarks = read.unknownKeys ? [`${file}: warning: These keys are passed over: ${read.unknownKeys}`] : [];
  return { list: 'puzzles', code: writePuzzleCode(admitted.puzzle), remarks };
}

/** In the order of their names, with 2 before 10. */
function levelFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => LEVEL_FILE.test(file) && !/(^|[\\/])\./.test(file) && statSync(join(folder, file)).isFile())
      .sort(new Intl.Collator('en', { numeric: true }).compare);
  } catch (error) {
    throw fileRefusal(folder, error);
  }
}

function packFolder(folder: string, title: string): PackFile {
  const files = levelFilesIn(folder);
  const most = PACK_LIMITS.mazes + PACK_LIMITS.puzzles;
  // One more may be the pack of an earlier run.
  if (files.length > most + 1)
    throw new Refusal(
      `${folder}: A pack holds up to ${PACK_LIMITS.mazes} mazes and ${PACK_LIMITS.puzzles} puzzles.`,
      1,
    );
  const lists = { mazes: [], puzzles: [] } as Record<Packed['list'], PackFile['mazes'][number][]>;
  let broken = 0;
  for (const name of files) {
    const file = join(folder, name);
    const bytes = readFileUpTo(file, LIMITS.bytes);
    const text = decodeText(bytes) ?? '';
    if (/^\s*\{\s*"trioPack"/.test(text)) continue;
    const isPuzzle = holdsCode('puzzle', text) || /"(tests|cards)"\s*:/i.test(text);
    const { list, code, remarks } = (isPuzzle ? packPuzzle : packMaze)(file, bytes);
    for (const remark of remarks) console.error(remark);
    if (code) lists[list].push({ id: name.replace(LEVEL_FILE, '').replaceAll('\\', '/'), code });
    else broken++;
  }
  if (broken > 0) throw new Refusal(`No pack was written, since ${broken} of the files cannot be played.`, 1);
  return { trioPack: 1, title, ...lists };
}

/** Only an earlier pack is replaced, since a slip of the hand could name one of the levels. */
function write(out: string, text: string): void {
  try {
    const old = statSync(out, { throwIfNoEntry: false });
    if (old?.isFile() && old.size > 0 && !decodeText(readFileUpTo(out, 100))?.includes('"trioPack"'))
      throw new Refusal(`${out} is not a pack, and is not ours to replace. Give -o another name.`, 1);
    writeFileSync(out, text);
  } catch (error) {
    throw error instanceof Refusal ? error : fileRefusal(out, error);
  }
}

export const packCommand: Command = {
  words: ['pack'],
  usage: 'DIR [-o OUT] [--title TEXT]',
  summary: 'Checks the mazes and puzzles of a folder, and writes them as one content pack.',
  run(args) {
    const { values, positionals } = readArguments(args, {
      options: { out: { type: 'string', short: 'o' }, title: { type: 'string' } },
      allowPositionals: true,
    });
    const folder = oneFile(positionals, 'pack takes one folder.');
    const pack = packFolder(folder, values.title ?? basename(resolve(folder)).slice(0, PACK_LIMITS.name));
    const text = `${JSON.stringify(pack, undefined, 2)}\n`;
    const checked = readPack(text);
    if (typeof checked === 'string') throw new Refusal(`${folder}: ${checked}`, 1);
    if (values.out === undefined) return text;
    write(values.out, text);
    return `Wrote ${values.out}. Mazes: ${pack.mazes.length}. Puzzles: ${pack.puzzles.length}.`;
  },
};
