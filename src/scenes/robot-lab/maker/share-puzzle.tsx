import type { VNode } from 'preact';
import type { SharedPuzzle } from '../../../domain/robot-lab/puzzle';
import { writePuzzleCode } from '../../../domain/robot-lab/puzzle-code';
import { ShareDialog } from '../../../ui/share-dialog';
import { useMakerWords } from './words';

/** One test to a line, which is easy to change by hand. */
function puzzleFile({ title, cards, tests, solution }: SharedPuzzle): string {
  const lines = tests.map((test) => `    ${JSON.stringify(test)}`).join(',\n');
  const fields = Object.entries({ title, cards, solution }).flatMap(([name, value]) =>
    value ? `  "${name}": ${JSON.stringify(value)},\n` : [],
  );
  return `{\n${fields.join('')}  "tests": [\n${lines}\n  ]\n}\n`;
}

export function SharePuzzle({
  puzzle,
  onClose,
}: {
  readonly puzzle: SharedPuzzle;
  readonly onClose: () => void;
}): VNode {
  const t = useMakerWords();
  const file = { name: t.plain('file'), about: t('aboutFile'), text: () => puzzleFile(puzzle), file: 'puzzle.json' };
  return (
    <ShareDialog title={t('share')} kind="puzzle" code={writePuzzleCode(puzzle)} more={[file]} onClose={onClose} />
  );
}
