import type { VNode } from 'preact';
import { useCommonWords } from '../../ui/words';
import { HowTo } from '../common/how-to';
import { usePacmanWords } from './words';

export { Records } from './records/records';

export function HowToPlay(): VNode {
  const t = usePacmanWords();
  const inPractice = (aid: 'rewind' | 'slow' | 'targets'): string => `${t.plain('practice')}: ${t.plain(aid)}`;
  return (
    <HowTo
      title={(['time-trial', 'arcade', 'practice'] as const).map((mode) => t.plain(mode)).join(' · ')}
      rules={[
        ['pacman/player', t('ruleGoal')],
        ['pacman/smart-ghost', t('ruleGhosts')],
        ['pacman/green-pill', t('ruleGreenPill')],
        ['pacman/pill', t('rulePower')],
        ['pacman/ambusher', t('ruleArcade')],
        ['pacman/bonus', t('ruleBonus')],
        ['ui/target', t('rulePractice')],
        ['pacman/player-2', t('ruleCoop')],
      ]}
      controls={[
        ['move', useCommonWords()('move'), 'swipe'],
        ['step-back', inPractice('rewind'), 'button'],
        ['step', inPractice('slow'), 'button'],
        ['run', inPractice('targets'), 'button'],
      ]}
    />
  );
}
