import type { VNode } from 'preact';
import { SPEEDS } from '../../app/save-format';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { useApp } from '../../ui/app-context';
import { formatTime } from '../../ui/format';
import { useCommonWords } from '../../ui/words';
import { HowTo } from '../common/how-to';
import { LEVELS, recordKey } from './mazes';
import { usePacmanWords } from './words';

function BestTimes({ speed }: { readonly speed: number }): VNode | null {
  const app = useApp();
  const [t, common] = [usePacmanWords(), useCommonWords()];
  const rows = LEVELS.flatMap(({ maze, name }) =>
    maze ? { name, times: DIFFICULTIES.map((difficulty) => app.saves.record(recordKey(maze, difficulty, speed))) } : [],
  );
  if (speed < 100 && !rows.some(({ times }) => times.some(Boolean))) return null;
  return (
    <>
      <h3>{speed < 100 ? t('slowTimes', { speed }) : t('bestTimes')}</h3>
      <table>
        <thead>
          <tr>
            <th>{t('maze')}</th>
            {DIFFICULTIES.map((difficulty) => (
              <th key={difficulty}>{common(difficulty)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, times }, row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {times.map((time, column) => (
                <td key={column}>{time === undefined ? '–' : <b>{formatTime(time, app.language.value)}</b>}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function PacmanRecords(): VNode {
  return (
    <>
      {SPEEDS.toReversed().map((speed) => (
        <BestTimes key={speed} speed={speed} />
      ))}
    </>
  );
}

export function PacmanHowTo(): VNode {
  const t = usePacmanWords();
  return (
    <HowTo
      rules={[
        ['pacman/player', t('ruleGoal')],
        ['pacman/smart-ghost', t('ruleGhosts')],
        ['pacman/green-pill', t('ruleGreenPill')],
        ['pacman/pill', t('rulePower')],
      ]}
      controls={[['move', useCommonWords()('move'), 'swipe']]}
    />
  );
}
