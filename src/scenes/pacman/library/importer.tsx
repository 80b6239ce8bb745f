import { isError } from '../../../domain/pacman/level/problem';
import { announceKept, BrushPicture } from './maze-dialogs';
import './library.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { spell } from '../../../app/pacman/level-words';
import { keepMaze } from '../../../app/pacman/library';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import type { OwnLegend } from '../../../domain/pacman/level/legend';
import { type Maze, mazeName, TILE_KINDS, type TileKind } from '../../../domain/pacman/level/maze';
import { readLevelFile, straysOf } from '../../../domain/pacman/level/read-level';
import { sizeFault } from '../../../domain/pacman/level/sheet';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Refusal } from '../../../ui/refusal';
import { Stepper } from '../../../ui/rows';
import { useCommonWords } from '../../../ui/words';
import type { ImporterProps } from '../../common/manifest';
import { openEditor } from '../editor/open-editor';
import { HeaderHint, LevelProblems, ProblemText } from '../level-problems';
import { marksOf, SketchPicture } from './sketch';
import { useLibraryWords } from './words';

const MAX_SYMBOLS = 60;

interface SymbolRowProps {
  readonly symbol: string;
  readonly count?: number;
  readonly meaning?: TileKind;
  readonly onChange: (meaning: TileKind | undefined) => void;
  /** Whether "no meaning" is among the choices. */
  readonly isOpen: boolean;
}

function SymbolRow({ symbol, count, meaning, onChange, isOpen }: SymbolRowProps): VNode {
  const t = useLibraryWords();
  const choices: readonly (TileKind | undefined)[] = isOpen ? [undefined, ...TILE_KINDS] : TILE_KINDS;
  return (
    <div class={meaning ? 'symbol' : 'symbol unknown'}>
      <span>
        {count ? <code>{symbol}</code> : symbol} {count && <small>×{count}</small>}
      </span>
      <Stepper
        label={t.plain('meaningOf', { symbol })}
        valueText={t.plain(meaning ?? 'unknown')}
        previousLabel={t.plain('previous')}
        nextLabel={t.plain('next')}
        value={choices.indexOf(meaning) + 1}
        max={choices.length}
        // Back from the first choice passes over the rare meanings, which come after the ghosts.
        onChange={(value) =>
          onChange(meaning === choices[0] && value === choices.length ? 'dumb-ghost' : choices[value - 1])
        }
      >
        <span>
          {meaning && meaning !== 'floor' && <BrushPicture brush={meaning} />} {t(meaning ?? 'unknown')}
        </span>
      </Stepper>
    </div>
  );
}

/** Shows how a file is read, and lets the player say what its symbols mean. */
export function Importer({ incoming, onClose }: ImporterProps): VNode | null {
  const app = useApp();
  const [t, common] = [useLibraryWords(), useCommonWords()];
  const [own, setOwn] = useState<OwnLegend>({});
  const first = useMemo(() => readLevelFile(incoming.bytes), [incoming]);
  const reading = useMemo(
    () => (own.symbols || own.other ? readLevelFile(incoming.bytes, own) : first),
    [incoming, own],
  );
  const { maze, draft, problems } = reading;
  const withName = (it: Maze): Maze =>
    it.name ? it : { ...it, name: mazeName(incoming.file?.replace(/\.\w+$/, '') ?? '') };
  const add = (it: Maze): void => {
    const kept = keepMaze(app.saves, withName(it), { unnamed: t.plain('unnamed') });
    onClose();
    announceKept(app, kept);
    // A round that is under way goes on afterwards.
    if (app.round.status.value && !incoming.isLink) return;
    MazeChoice.of(app.selection).chooseCustom(kept);
    if (incoming.isLink) app.navigation.play();
    else app.navigation.openMenu();
  };
  const opensAtOnce = incoming.isLink && maze;
  useLayoutEffect(() => void (opensAtOnce && add(maze)), []);
  if (opensAtOnce) return null;
  if (!draft || sizeFault(draft)) {
    return (
      <Refusal title={t('cannotOpen')} onClose={onClose}>
        <LevelProblems problems={problems} />
      </Refusal>
    );
  }

  const mend = (): void => {
    onClose();
    openEditor(app, { maze: withName(draft), strays: straysOf(reading), isChanged: true });
  };
  // Those without a meaning come first, and no row moves while the player works on them.
  const symbols = (first.symbols ?? [])
    .filter(({ symbol }) => symbol !== ' ')
    .sort((a, b) => Number(!b.meaning) - Number(!a.meaning) || b.cells.length - a.cells.length)
    .slice(0, MAX_SYMBOLS);
  const isAsking = symbols.some(({ meaning }) => !meaning);
  // The last warnings are the reader's own doubts, which explain the others.
  const shown = problems.filter(({ code }) => code !== 'unknown-symbol');
  const problem = shown.find(isError) ?? shown.at(-1);
  const define = (symbol: string, meaning: TileKind | undefined): void => {
    const legend = new Map(own.symbols);
    if (meaning) legend.set(symbol, meaning);
    else legend.delete(symbol);
    setOwn({ ...own, symbols: legend });
  };
  return (
    <Dialog
      rank="file"
      class="importer"
      title={isAsking ? t('askSymbols') : <bdi>{withName(draft).name || t('importTitle')}</bdi>}
      onClose={onClose}
      buttons={
        <>
          <Button isDefault isDisabled={!maze} onPress={() => maze && add(maze)}>
            {t('add')}
          </Button>
          {app.hosting.shows('editor') && (
            <Button isFirst={!isAsking && !maze} onPress={mend}>
              {t('mend')}
            </Button>
          )}
          <Button onPress={onClose}>{common('cancel')}</Button>
        </>
      }
    >
      <div class="import-preview">
        <SketchPicture maze={draft} marks={marksOf(problems)} strays={straysOf(reading)} />
        <div role="status">{problem ? <ProblemText problem={problem} /> : <HeaderHint problems={problems} />}</div>
      </div>
      {symbols.length > 0 && (
        <div class="symbols" data-scrolls data-first-within={isAsking || undefined}>
          {!isAsking && <p>{t('checkSymbols')}</p>}
          {symbols.map(({ symbol, cells, meaning }) => (
            <SymbolRow
              key={symbol}
              symbol={spell(symbol)}
              count={cells.length}
              meaning={own.symbols?.get(symbol) ?? meaning ?? own.other}
              isOpen={!meaning && !own.other}
              onChange={(chosen) => define(symbol, chosen)}
            />
          ))}
          {isAsking && (
            <SymbolRow
              symbol={t.plain('others')}
              meaning={own.other}
              isOpen
              onChange={(other) => setOwn({ ...own, other })}
            />
          )}
        </div>
      )}
    </Dialog>
  );
}
