import type { ComponentChildren, VNode } from 'preact';
import { useApp } from '../../ui/app-context';
import './score-table.css';
import type { HighScore } from '../../app/pacman/score-table';
import { usePacmanWords } from './words';

const ROWS_IN_RESULT = 5;

interface ScoreTableProps {
  readonly scores: readonly HighScore[];
  /** The place to mark, from 1. The table is then cut down to the best and that one. */
  readonly own?: number;
  /** For a table whose figure beside each score is not a level. */
  readonly describeReach?: (reach: number) => ComponentChildren;
}

export function ScoreTable({ scores, own, describeReach }: ScoreTableProps): VNode {
  const t = usePacmanWords();
  const { hosting } = useApp();
  const isShown = (place: number): boolean =>
    own === undefined || place === own || place < ROWS_IN_RESULT + Number(own <= ROWS_IN_RESULT);
  return (
    <table class="high-scores">
      <tbody>
        {scores.map(
          ({ name, score, level }, index) =>
            isShown(index + 1) && (
              <tr key={index} class={index + 1 === own ? 'own' : undefined}>
                <td>{index + 1}</td>
                <th scope="row">
                  <bdi>{name || hosting.wishes.name || t('you')}</bdi>
                </th>
                <td>{describeReach?.(level) ?? t('level', { level })}</td>
                <td>{score}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
