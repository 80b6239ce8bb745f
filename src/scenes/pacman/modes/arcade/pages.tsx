import type { VNode } from 'preact';
import { HowTo, useHowToWords } from '../../../common/how-to';
import { useSteering } from '../../how-to';

export { HighScoresBook as Records } from '../../records/records';

export function HowToPlay(): VNode {
  const t = useHowToWords();
  return (
    <HowTo
      steps={[
        ['pacman/player pacman/dot-icon > ui/trophy', t('mazeAfterMaze')],
        ['pacman/smart-ghost pacman/ambusher pacman/flanker pacman/shy', t('fourGhosts')],
        ['pacman/pill > pacman/dumb-ghost', t('pill')],
        ['pacman/bonus', t('bonus')],
        ['pacman/player pacman/player-2', t('coop')],
      ]}
      controls={[useSteering()]}
    />
  );
}
