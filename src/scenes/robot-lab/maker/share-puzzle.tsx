import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { grantBadge } from '../../../app/badges/grant-badge';
import type { SharedPuzzle } from '../../../domain/robot-lab/puzzle';
import { writePuzzleCode } from '../../../domain/robot-lab/puzzle-code';
import { writePuzzleFile } from '../../../domain/robot-lab/write-puzzle-file';
import { useApp } from '../../../ui/app-context';
import { ShareDialog } from '../../../ui/share-dialog';
import { useMakerWords } from './words';

export function SharePuzzle({
  puzzle,
  onClose,
}: {
  readonly puzzle: SharedPuzzle;
  readonly onClose: () => void;
}): VNode {
  const { saves } = useApp();
  const t = useMakerWords();
  useEffect(() => grantBadge(saves, 'own-puzzle'), []);
  const file = {
    name: t.plain('file'),
    about: t('aboutFile'),
    text: () => writePuzzleFile(puzzle),
    file: 'puzzle.json',
  };
  return (
    <ShareDialog
      title={t('sharePuzzle')}
      kind="puzzle"
      code={writePuzzleCode(puzzle)}
      more={[file]}
      onClose={onClose}
    />
  );
}
