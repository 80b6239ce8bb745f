import type { VNode } from 'preact';
import { endlessTally } from '../../../../app/robot-lab/endless-tally';
import { DIFFICULTIES } from '../../../../domain/core/difficulty';
import { useApp } from '../../../../ui/app-context';
import { useCommonWords } from '../../../../ui/words';
import { HowTo, useHowToWords } from '../../../common/how-to';
import { useFactoryWords } from '../../factory/words';
import { usePuzzleControls } from '../../how-to';

export function Records(): VNode {
  const { saves } = useApp();
  const [t, common] = [useFactoryWords(), useCommonWords()];
  return (
    <div class="star-book">
      {DIFFICULTIES.map((difficulty) => {
        const { solved, atPar } = endlessTally(saves, difficulty);
        return (
          <div key={difficulty}>
            <h3>{common(difficulty)}</h3>
            <p>{t('endlessCount', { count: solved })}</p>
            <p>{t('endlessAtPar', { count: atPar })}</p>
          </div>
        );
      })}
    </div>
  );
}

export function HowToPlay(): VNode {
  const t = useHowToWords();
  return (
    <HowTo
      steps={[
        ['robot-lab/van robot-lab/van > ui/bulb', t('findRule')],
        ['robot-lab/card-flip robot-lab/card-roll > robot-lab/van', t('layCards')],
        ['ui/star ui/star', t('twoStars')],
      ]}
      controls={usePuzzleControls()}
    />
  );
}
