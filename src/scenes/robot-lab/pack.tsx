import type { VNode } from 'preact';
import type { App } from '../../app/app';
import { starsOf } from '../../app/robot-lab/progress';
import type { Pack } from '../../domain/core/pack';
import { robotsOf } from '../../domain/robot-lab/puzzle';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Picture } from '../../ui/picture';
import { screenPart } from '../common/parts';
import type { PackSection } from '../host/pack-section';
import { useHostWords } from '../host/words';
import { LAB_ART } from './art';
import { playPuzzle } from './imported/play-puzzle';
import { Stars } from './menu-panels';

const SHARED = screenPart(() => import('./imported/shared-request'), LAB_ART);

function play(app: App, pack: Pack, index: number): void {
  const [item, next] = pack.puzzles.slice(index);
  if (!item) return;
  const lead = (): VNode => (
    <Button isDefault onPress={() => play(app, pack, index + 1)}>
      {useHostWords.now()('nextInPack')}
    </Button>
  );
  const { difficulty } = app.selection.choice.peek();
  app.loader.request({
    isBlocking: true,
    load: () => SHARED.load(),
    onLoaded: ({ sharedRequest }) =>
      playPuzzle(app, sharedRequest(app, item.puzzle, difficulty, { play: playPuzzle, lead: next && lead })),
  });
}

function PackPuzzles({ pack }: { readonly pack: Pack }): VNode {
  const app = useApp();
  return (
    <>
      {pack.puzzles.map(({ id, puzzle }, index) => (
        <Button key={id} onPress={() => play(app, pack, index)}>
          <Picture name={`robot-lab/${robotsOf(puzzle)[0] ?? 'r2d2'}`} />
          <bdi>{puzzle.title}</bdi>
          <Stars count={starsOf(app.saves, puzzle.id)} />
        </Button>
      ))}
    </>
  );
}

export default {
  game: 'robot-lab',
  heading: 'packPuzzles',
  count: ({ puzzles }) => puzzles.length,
  Items: PackPuzzles,
} satisfies PackSection;
