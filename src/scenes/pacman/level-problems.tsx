import type { ComponentChildren, VNode } from 'preact';
import { headerHint, valuesOf } from '../../app/pacman/level-words';
import type { Problem } from '../../domain/pacman/level/problem';
import codes from '../../locales/en/play/codes';
import problemWords from '../../locales/en/play/maze-problems';
import { phrasebook } from '../../ui/phrasebook';

const useWords = phrasebook({ ...codes, ...problemWords }, 'codes', 'maze-problems');

const MAX_SHOWN = 4;

export function ProblemText({ problem }: { readonly problem: Problem }): ComponentChildren {
  const values = valuesOf(problem);
  return useWords()(problem.code, { ...values, symbol: <code>{values.symbol}</code> });
}

export function HeaderHint({ problems }: { readonly problems: readonly Problem[] }): ComponentChildren {
  const t = useWords();
  const hint = headerHint(problems);
  return hint && t(hint);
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
      {headerHint(problems) && (
        <li>
          <HeaderHint problems={problems} />
        </li>
      )}
    </ul>
  );
}
