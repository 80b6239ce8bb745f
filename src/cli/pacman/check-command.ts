import { spell } from '../../app/pacman/level-words';
import { cellsOf, type Maze, type TileKind } from '../../domain/pacman/level/maze';
import type { Reading } from '../../domain/pacman/level/read-level';
import { type Command, oneFile, Refusal, readArguments } from '../command';
import { LEGEND_OPTIONS, LEGEND_USAGE, listProblems, messageOf, openLevel, readLegend } from './level-file';

const NOTHING: Maze = { name: '', width: 0, height: 0, cells: [] };

function reportOn({ maze, draft = NOTHING, dialect, problems }: Reading) {
  const count = (...meanings: TileKind[]): number => cellsOf(draft, ...meanings).length;
  return {
    ok: maze !== undefined,
    dialect: dialect ?? 'unknown',
    name: draft.name,
    width: draft.width,
    height: draft.height,
    dots: count('dot'),
    pills: count('pill'),
    players: count('player', 'player-2'),
    ghosts: count('smart-ghost', 'dumb-ghost'),
    problems: problems.map((problem) => {
      const { severity, code, line, column } = problem;
      return { severity, code, message: messageOf(problem), line, column };
    }),
  };
}

function summary(file: string, reading: Reading): string[] {
  const { ok, dialect, name, width, height, dots, pills, players, ghosts } = reportOn(reading);
  const counts = Object.entries({ dot: dots, pill: pills, player: players, ghost: ghosts }).map(
    ([thing, count]) => `${count} ${thing}${count === 1 ? '' : 's'}`,
  );
  const legend = (reading.symbols ?? []).filter(({ symbol, meaning }) => meaning && symbol.trim());
  return [
    ...listProblems(file, reading.problems),
    ...(reading.draft
      ? [
          `${file}: ${ok ? 'ok' : 'not playable'}: ${name && `"${name}", `}${dialect}, ${width}x${height}, ${counts.join(', ')}`,
        ]
      : []),
    ...(legend.length > 0
      ? [`${file}: legend: ${legend.map(({ symbol, meaning }) => `${spell(symbol)}=${meaning}`).join(' ')}`]
      : []),
  ];
}

export const checkCommand: Command = {
  words: ['level', 'check'],
  usage: `FILE [--json] ${LEGEND_USAGE}`,
  summary: 'Reads a maze in any format, and lists its problems.',
  run(args) {
    const { values, positionals } = readArguments(args, {
      options: { json: { type: 'boolean' }, ...LEGEND_OPTIONS },
      allowPositionals: true,
    });
    const file = oneFile(positionals, 'level check takes one maze file.');
    const legend = readLegend(values);
    let reading: Reading;
    try {
      reading = openLevel(file, legend);
    } catch (error) {
      if (!values.json || !(error instanceof Refusal)) throw error;
      const problems = [{ severity: 'error', code: 'unreadable-file', message: error.message }];
      throw new Refusal(error.message, 1, JSON.stringify({ ...reportOn({ problems: [] }), problems }));
    }
    const report = values.json ? JSON.stringify(reportOn(reading)) : summary(file, reading).join('\n');
    if (!reading.maze) throw new Refusal(`${file} cannot be played.`, 1, report);
    return report;
  },
};
