import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../../ui/app-context';
import { overScreen } from '../../ui/mount';
import { Tile } from '../../ui/tile';
import { useAwaitedPart } from '../../ui/use-part';
import { PUZZLE_IMPORTER } from './imported/part';
import { openMaker } from './maker/open-maker';
import { useLabMenuWords } from './menu-words';

export function Tools({ onDone }: { readonly onDone: () => void }): VNode {
  const app = useApp();
  const t = useLabMenuWords();
  const [isOpening, setOpening] = useState(false);
  const importer = useAwaitedPart(isOpening ? PUZZLE_IMPORTER : undefined, onDone);
  const lab = app.selection.gameNamed('robot-lab');
  const make = (): void => {
    onDone();
    if (lab) app.selection.chooseGame(lab);
    openMaker(app);
  };
  return (
    <>
      {app.hosting.shows('editor') && (
        <Tile picture="ui/plus" onPress={make}>
          {t('make')}
        </Tile>
      )}
      {app.hosting.shows('files') && (
        <Tile picture="ui/download" onPress={() => setOpening(true)}>
          {t('open')}
        </Tile>
      )}
      {importer && overScreen(<importer.PuzzlePrompt onClose={onDone} />)}
    </>
  );
}
