import type { ComponentChildren, VNode } from 'preact';
import type { Drawing } from '../../../app/pacman/drawing';
import { isError } from '../../../domain/pacman/level/problem';
import { useApp } from '../../../ui/app-context';
import { ProblemText } from '../level-problems';
import { useEditorWords } from './words';

/** One line on what the maze lacks, or that it can be played. */
export function Verdict({ drawing }: { readonly drawing: Drawing }): VNode {
  const t = useEditorWords();
  const problems = drawing.problems.value;
  const problem = problems.find(isError) ?? problems[0];
  const {
    input: { device },
    saves,
  } = useApp();
  const say = (): [tone: string, words: ComponentChildren] => {
    if (drawing.drawsLines.value && drawing.stroke.value && /keyboard|pad/.test(device.value))
      return ['', t('lineEnd')];
    if (drawing.draft.value.strays?.size) return ['error', t('strays')];
    if (saves.trouble.value === 'full') return ['error', t('storageFull')];
    return problem ? [problem.severity, <ProblemText key="problem" problem={problem} />] : ['', t('playable')];
  };
  const [tone, words] = say();
  return (
    <p class={`maze-verdict ${tone}`} role="status">
      {words}
    </p>
  );
}
