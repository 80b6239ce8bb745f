import type { ComponentChildren, VNode } from 'preact';
import type { Choice } from '../../app/choice';
import { myMazes } from '../../app/pacman/library';
import { useApp } from '../../ui/app-context';
import { Stepper } from '../../ui/rows';
import { ModeRow } from '../common/mode-row';
import { useLibraryWords } from './library/words';
import { levelOf, MODES, mazeOfTheDay, numberedLevels, randomMaze } from './mazes';
import { usePacmanWords } from './words';

function MazeStepper(): VNode {
  const app = useApp();
  const [t, library] = [usePacmanWords(), useLibraryWords()];
  const choice = app.choice.value;
  const numbered = numberedLevels(choice.mode);
  const entries: { id: string; pick(): Partial<Choice> }[] = [
    ...numbered.map(({ id }, index) => ({ id, pick: () => ({ level: index + 1, custom: undefined }) })),
    { id: 'daily', pick: () => ({ custom: mazeOfTheDay() }) },
    { id: 'random', pick: () => ({ custom: randomMaze(app) }) },
    ...myMazes(app.saves).map((custom) => ({ id: custom.id, pick: () => ({ custom }) })),
  ];
  const pick = (number: number): void => {
    const change = entries[number - 1]?.pick() ?? {};
    // Only Time Trial's maze is remembered for the next visit.
    if (choice.mode === 'time-trial') app.choose(change);
    else app.choice.value = { ...choice, ...change };
  };
  const { source = 'file', name = '', id } = levelOf(choice) ?? {};
  const captions: Partial<Record<typeof source, readonly [small: ComponentChildren, name: string]>> = {
    // The count takes in the generated mazes, or nobody would look beyond the last file.
    file: [t('mazeOf', { number: choice.level, count: entries.length }), name],
    campaign: [t('campaignOf', { number: choice.level }), name],
    daily: [name.replace(/\D*(\d{4})(\d\d)/, '$1-$2-'), t.plain('daily')],
    random: [name, t.plain('random')],
  };
  const [small, title] = captions[source] ?? [library('myMazes'), name];
  return (
    <Stepper
      label={t.plain('maze')}
      valueText={title}
      previousLabel={t.plain('previousMaze')}
      nextLabel={t.plain('nextMaze')}
      value={choice.custom ? entries.findIndex((entry) => entry.id === id) + 1 : choice.level}
      max={entries.length}
      onChange={pick}
    >
      <small>{small}</small>
      <strong>
        <bdi>{title}</bdi>
      </strong>
    </Stepper>
  );
}

export function MazeOptions(): VNode {
  const app = useApp();
  const t = usePacmanWords();
  const chooseMode = (mode: string): void => {
    const { choice } = app;
    const isSameList = (mode === 'time-trial') === (choice.value.mode === 'time-trial');
    choice.value = { ...choice.value, mode, level: isSameList ? choice.value.level : 1 };
  };
  return (
    <>
      <ModeRow modes={MODES} onChange={chooseMode}>
        {(mode) => t(mode)}
      </ModeRow>
      <MazeStepper />
    </>
  );
}
