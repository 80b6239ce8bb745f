import type { VNode } from 'preact';
import { pressTally } from '../../../../app/dice-duel/tally';
import { DIFFICULTIES } from '../../../../domain/core/difficulty';
import { OPPONENTS } from '../../../../domain/dice-duel/opponents';
import { useCommonWords } from '../../../../ui/words';
import { HowTo, useHowToWords } from '../../../common/how-to';
import { useDuelControls } from '../../how-to';
import { TallyTable } from '../../tally-table';

export function Records(): VNode {
  const common = useCommonWords();
  const rows = DIFFICULTIES.map((difficulty) => ({
    tally: pressTally(difficulty),
    picture: OPPONENTS[difficulty].picture,
    name: [OPPONENTS[difficulty].name, ' · ', common(difficulty)],
  }));
  return <TallyTable rows={rows} />;
}

export function HowToPlay(): VNode {
  const t = useHowToWords();
  return (
    <HowTo
      steps={[
        ['dice-duel/sword dice-duel/shield', t('strikeAndGuard')],
        ['dice-duel/shield > ui/again > dice-duel/sword', t('press')],
        ['ui/again > ui/warning', t('pressFumble')],
        ['dice-duel/fox ui/trophy', t('bouts')],
      ]}
      controls={useDuelControls()}
    />
  );
}
