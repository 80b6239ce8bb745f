import type { ComponentChildren, VNode } from 'preact';
import { LEVEL_WORDS, valuesOf } from '../app/level-words';
import type { Problem } from '../domain/level/problem';
import { phrasebook } from './phrasebook';

const useWords = phrasebook(
  {
    ...LEVEL_WORDS.en,
    place: 'Line {line}, column {column}:',
    more: 'and {count} more',
    legend: 'A maze is made of X . * G g p = and spaces.',
  },
  {
    ...LEVEL_WORDS.de,
    place: 'Zeile {line}, Spalte {column}:',
    more: 'und {count} weitere',
    legend: 'Ein Labyrinth besteht aus X . * G g p = und Leerzeichen.',
  },
);

const MAX_SHOWN = 4;

export function ProblemText({ problem }: { readonly problem: Problem }): ComponentChildren {
  const values = valuesOf(problem);
  return useWords()(problem.code, { ...values, symbol: <code>{values.symbol}</code> });
}

export function LevelProblems({ problems }: { readonly problems: readonly Problem[] }): VNode {
  const t = useWords();
  return (
    <ul class="problems">
      {problems.slice(0, MAX_SHOWN).map((problem, index) => (
        <li key={index} class={problem.severity}>
          {problem.line && <b>{t('place', { line: problem.line, column: problem.column })}</b>}{' '}
          <ProblemText problem={problem} />
        </li>
      ))}
      {problems.length > MAX_SHOWN && <li>{t('more', { count: problems.length - MAX_SHOWN })}</li>}
      {problems.some(({ code }) => code === 'unknown-symbol') && <li>{t('legend')}</li>}
    </ul>
  );
}
