import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { mazeOfTheDay, packLevels } from '../../../app/pacman/level';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { dayOfSeed } from '../../../domain/pacman/level/maze-seeds';
import { useApp } from '../../../ui/app-context';
import { Stepper } from '../../../ui/rows';
import type { MazeMenuProps } from './maze-menu';
import { MAZE_PREVIEW } from './parts';
import { usePacmanMenuWords } from './words';

export function MazeStepper({ menu: { numbered } }: MazeMenuProps): VNode {
  const { selection, seeds, saves, hosting } = useApp();
  const t = usePacmanMenuWords();
  const choice = MazeChoice.of(selection);
  const mine = MAZE_PREVIEW.value?.myMazes(saves);
  // The chosen maze may have been renamed, redrawn or deleted, also in another tab.
  useLayoutEffect(() => {
    const chosen = choice.custom.value;
    if (mine && chosen?.source === 'mine') choice.custom.value = mine.find((own) => own.id === chosen.id);
  });
  const entries: { id: string; pick(): void }[] = [
    ...numbered.map(({ id }, index) => ({ id, pick: () => choice.chooseNumber(index + 1) })),
    { id: 'daily', pick: () => choice.chooseCustom(mazeOfTheDay()) },
    { id: 'random', pick: () => choice.chooseRandom(seeds.next()) },
    ...[...packLevels(hosting), ...(mine ?? [])].map((own) => ({ id: own.id, pick: () => choice.chooseCustom(own) })),
  ];

  const { number } = choice;
  const { source = 'file', name = '', id, mazeSeed = 0 } = choice.levelAmong(numbered) ?? {};
  const captions: Partial<Record<typeof source, readonly [small: ComponentChildren, name: string]>> = {
    // The count includes the generated mazes, or nobody would look beyond the last file.
    file: [t('mazeOf', { number, count: entries.length }), name],
    campaign: [t('campaignOf', { number }), name],
    daily: [dayOfSeed(mazeSeed), t.plain('daily')],
    pack: [hosting.wishes.pack?.title, name],
    random: [name, t.plain('random')],
  };
  const [small, title] = captions[source] ?? [t('myMazes'), name];
  return (
    <Stepper
      label={t.plain('maze')}
      valueText={title}
      previousLabel={t.plain('previousMaze')}
      nextLabel={t.plain('nextMaze')}
      value={number || entries.findIndex((entry) => entry.id === id) + 1}
      max={entries.length}
      onChange={(picked) => entries[picked - 1]?.pick()}
    >
      <small>{small}</small>
      <strong>
        <bdi>{title}</bdi>
      </strong>
    </Stepper>
  );
}
