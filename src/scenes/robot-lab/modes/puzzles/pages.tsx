import type { VNode } from 'preact';
import { starsOf } from '../../../../app/robot-lab/progress';
import { CHAPTERS } from '../../../../app/robot-lab/puzzle-list';
import { puzzlesIn } from '../../../../app/robot-lab/rooms';
import { useApp } from '../../../../ui/app-context';
import { HowTo, useHowToWords } from '../../../common/how-to';
import { useFactoryWords } from '../../factory/words';
import { usePuzzleControls } from '../../how-to';
import { Stars } from '../../menu-panels';
import { textOf } from '../../puzzle-text';

export function Records(): VNode {
  const { saves } = useApp();
  const t = useFactoryWords();
  return (
    <div class="star-book">
      {CHAPTERS.map((chapter) => (
        <div key={chapter}>
          <h3>{t(`room ${chapter}`)}</h3>
          {puzzlesIn(chapter).map((puzzle) => (
            <p key={puzzle.id}>
              <Stars count={starsOf(saves, puzzle.id)} /> {textOf(puzzle).title}
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}

export function HowToPlay(): VNode {
  const t = useHowToWords();
  return (
    <HowTo
      steps={[
        ['robot-lab/card-power robot-lab/card-think > robot-lab/van', t('layCards')],
        ['robot-lab/r2d2 robot-lab/c3po', t('robots')],
        ['robot-lab/alarm-magic > robot-lab/card-catch', t('alarms')],
        ['robot-lab/card-if > robot-lab/card-drop', t('if')],
        ['robot-lab/card-mark robot-lab/card-again', t('again')],
        ['ui/star ui/star', t('twoStars')],
      ]}
      controls={usePuzzleControls()}
    />
  );
}
