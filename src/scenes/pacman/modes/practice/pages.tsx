import type { VNode } from 'preact';
import { HowTo, useHowToWords } from '../../../common/how-to';
import { useSteering } from '../../how-to';
import { usePacmanWords } from '../../words';

export function HowToPlay(): VNode {
  const [t, pacman] = [useHowToWords(), usePacmanWords()];
  return (
    <HowTo
      steps={[
        ['ui/undo pacman/player', t('rewind')],
        ['pacman/smart-ghost > ui/target', t('targets')],
      ]}
      controls={[
        useSteering(),
        ['step-back', pacman('rewind'), 'button'],
        ['step', pacman('slow'), 'button'],
        ['run', pacman('targets'), 'button'],
      ]}
    />
  );
}
