import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Maze, TILE_IDS } from '../../domain/pacman/level/maze';
import { writeMazeCode } from '../../domain/pacman/level/maze-code';
import { writeLevelText } from '../../domain/pacman/level/text/write-text';
import { TILESET_COLUMNS, TILESET_PICTURE, writeTiledMap } from '../../domain/pacman/level/tiled/write-tiled';
import { tilesetPicture } from '../../engine/pacman/tilemap/tileset-picture';
import { type Command, oneFile, Refusal, readArguments, wrongUsage } from '../command';
import { fileRefusal } from '../files';
import { LEGEND_OPTIONS, LEGEND_USAGE, listProblems, openLevel, readLegend } from './level-file';

const WRITERS = new Map<string, (maze: Maze) => string>([
  ['txt', writeLevelText],
  ['tmj', writeTiledMap],
  ['code', (maze) => `${writeMazeCode(maze)}\n`],
]);

function write(path: string, content: string | Uint8Array): void {
  try {
    writeFileSync(path, content);
  } catch (error) {
    throw fileRefusal(path, error);
  }
}

function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [a, b] = [statSync(one), statSync(other)];
  return a.dev === b.dev && a.ino === b.ino;
}

/** Whether a PNG is less high than our tile picture, as the first release's is. */
function lacksRows(path: string): boolean {
  const heightOf = (png: Uint8Array): Buffer => Buffer.from(png.subarray(20, 24));
  return statSync(path).isFile() && heightOf(readFileSync(path)).compare(heightOf(tilesetPicture())) < 0;
}

export const convertCommand: Command = {
  words: ['level', 'convert'],
  usage: `FILE --to txt|tmj|code [-o OUT] ${LEGEND_USAGE}`,
  summary: 'Writes a maze as a level.txt, as a Tiled map with its tile picture beside it, or as a share code.',
  run(args) {
    const { values, positionals } = readArguments(args, {
      options: { to: { type: 'string' }, out: { type: 'string', short: 'o' }, ...LEGEND_OPTIONS },
      allowPositionals: true,
    });
    const file = oneFile(positionals, 'level convert takes one maze file.');
    const { out } = values;
    const format = (values.to ?? out?.split('.').at(-1))?.toLowerCase() ?? '';
    const writeMaze = WRITERS.get(format);
    if (!writeMaze) throw wrongUsage('level convert needs --to txt, --to tmj or --to code.');
    const { maze, problems } = openLevel(file, readLegend(values));
    for (const line of listProblems(file, problems)) console.error(line);
    if (!maze) throw new Refusal(`${file} was not converted.`, 1);

    const text = writeMaze(maze);
    if (out === undefined) return text;
    if (isSameFile(file, out)) throw new Refusal(`${out} is the file being read. Give -o another name.`, 1);
    write(out, text);
    const picture = join(dirname(out), TILESET_PICTURE);
    if (format !== 'tmj') return `Wrote ${out}`;
    // Keeps an existing tileset picture, which the user may have edited.
    if (existsSync(picture)) {
      if (maze.cells.some((kind) => TILE_IDS[kind] >= TILESET_COLUMNS) && lacksRows(picture))
        console.error(`${picture}: warning: This picture lacks tiles that the map uses. Delete it, and convert again.`);
      return `Wrote ${out}`;
    }
    write(picture, tilesetPicture());
    return `Wrote ${out} and ${picture}`;
  },
};
