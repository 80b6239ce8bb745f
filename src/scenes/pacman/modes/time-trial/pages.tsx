import type { VNode } from 'preact';
import { HowTo, useHowToWords } from '../../../common/how-to';
import { useSteering } from '../../how-to';

export { BestTimesBook as Records } from '../../records/records';

export function HowToPlay(): VNode {
  const t = useHowToWords();
  return (
    <HowTo
      steps={[
        ['pacman/player pacman/dot-icon > pacman/medal', t('eatFast')],
        ['pacman/smart-ghost pacman/dumb-ghost', t('oneTouch')],
        ['pacman/green-pill > pacman/player', t('greenPill')],
      ]}
      controls={[useSteering()]}
    />
  );
}
