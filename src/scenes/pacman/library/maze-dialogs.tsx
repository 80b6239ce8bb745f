import { strToU8, zipSync } from 'fflate';
import type { ComponentChildren, VNode } from 'preact';
import type { App } from '../../../app/app';
import { isMazeStored, type OwnMaze } from '../../../app/pacman/library';
import { holdsCode } from '../../../domain/core/share-code';
import { decodeText } from '../../../domain/core/text';
import { LIMITS } from '../../../domain/pacman/level/limits';
import { type Maze, mazeName, type TileKind } from '../../../domain/pacman/level/maze';
import { writeMazeCode } from '../../../domain/pacman/level/maze-code';
import { readLevelFile } from '../../../domain/pacman/level/read-level';
import { writeLevelText } from '../../../domain/pacman/level/text/write-text';
import { TILESET_PICTURE, writeTiledMap } from '../../../domain/pacman/level/tiled/write-tiled';
import { tilePicture } from '../../../engine/pacman/tilemap/tile-pictures';
import { tilesetPicture } from '../../../engine/pacman/tilemap/tileset-picture';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Picture } from '../../../ui/picture';
import { ShareDialog } from '../../../ui/share-dialog';
import { TextEntry, typeWords } from '../../../ui/text-entry';
import { TextIn } from '../../../ui/transfer';
import { useCommonWords } from '../../../ui/words';
import { LevelProblems } from '../level-problems';
import { useLibraryWords } from './words';

interface MazeDialogProps {
  readonly maze: Maze;
  readonly onClose: () => void;
}

const OWN_PICTURES: Partial<Record<TileKind, string>> = { floor: 'ui/eraser', dot: 'pacman/dot-icon' };

export function BrushPicture({ brush }: { readonly brush: TileKind }): VNode {
  return <Picture name={OWN_PICTURES[brush] ?? tilePicture(brush)} class={`icon brush-${brush}`} />;
}

export function ShareMaze({ maze, onClose }: MazeDialogProps): VNode {
  const t = useLibraryWords();
  const file = maze.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'maze';
  const zip = (): BlobPart =>
    zipSync({ [`${file}.tmj`]: strToU8(writeTiledMap(maze)), [TILESET_PICTURE]: tilesetPicture() }).slice();
  return (
    <ShareDialog
      title={t('shareTitle')}
      kind="maze"
      code={writeMazeCode(maze)}
      more={[
        { name: 'Text', about: t('aboutText'), text: () => writeLevelText(maze), file: `${file}.txt` },
        { name: 'Tiled', about: t('aboutTiled'), text: () => writeTiledMap(maze), file: `${file}.zip`, content: zip },
      ]}
      onClose={onClose}
    />
  );
}

export function announceKept({ saves, notices }: App, own: OwnMaze): void {
  const isStored = isMazeStored(saves, own.id);
  notices.say(useLibraryWords.now().plain(isStored ? 'kept' : 'keptForVisit', own), !isStored);
}

export function NotSaved({ maze, onExport, onClose }: MazeDialogProps & { readonly onExport: () => void }): VNode {
  const [t, common] = [useLibraryWords(), useCommonWords()];
  const { trouble } = useApp().saves;
  return (
    <Dialog
      class="refusal"
      crest={<Picture name="ui/warning" />}
      title={t('notSavedTitle')}
      onClose={onClose}
      buttons={
        <>
          <Button isDefault onPress={onExport}>
            {t('exportIt')}
          </Button>
          <Button onPress={onClose}>{common('close')}</Button>
        </>
      }
    >
      <p>{t(`notSaved ${trouble.value ?? 'full'}`, { name: <bdi>{maze.name}</bdi> })}</p>
    </Dialog>
  );
}

export function RenameMaze({
  maze,
  onRename,
  onClose,
}: MazeDialogProps & { readonly onRename: (maze: Maze) => void }): VNode {
  const t = useLibraryWords();
  return (
    <TextEntry
      title={t.plain('name')}
      text={maze.name}
      placeholder={maze.name || t.plain('unnamed')}
      maxLength={LIMITS.nameLength}
      keys="ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "
      type={typeWords}
      onDone={(name) => {
        onRename({ ...maze, name: mazeName(name) || maze.name });
        onClose();
      }}
      onCancel={onClose}
    />
  );
}

/** Asks for a file or a text, and leaves the rest to the importer. */
export function AskForMaze({ onClose }: { readonly onClose: () => void }): VNode {
  const app = useApp();
  const t = useLibraryWords();
  const open = (bytes: Uint8Array, file?: string): ComponentChildren => {
    const { draft, problems } = readLevelFile(bytes);
    // The dialog stays open, so that the text can be corrected.
    if (!draft && !holdsCode('replay', decodeText(bytes) ?? '')) return <LevelProblems problems={problems} />;
    onClose();
    app.inbox.receive({ bytes, file });
    return undefined;
  };
  return (
    <TextIn title={t('importTitle')} limit={LIMITS.bytes} onOpen={open} onClose={onClose}>
      <p>{t('aboutImport')}</p>
    </TextIn>
  );
}
