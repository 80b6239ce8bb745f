import type { VNode } from 'preact';
import { CLASSIC_TALLY } from '../../../../app/dice-duel/tally';
import { HowTo, useHowToWords } from '../../../common/how-to';
import { useDuelControls } from '../../how-to';
import { TallyTable } from '../../tally-table';
import { useDuelWords } from '../../words';

export function Records(): VNode {
  return <TallyTable rows={[{ tally: CLASSIC_TALLY, picture: 'die', name: useDuelWords()('classic') }]} />;
}

export function HowToPlay(): VNode {
  const t = useHowToWords();
  return (
    <HowTo
      steps={[
        ['dice-duel/die > dice-duel/sword dice-duel/sword', t('rollSwords')],
        ['dice-duel/sword > dice-duel/shield', t('shieldsBlock')],
        ['dice-duel/fox dice-duel/hit', t('tenPoints')],
      ]}
      controls={useDuelControls()}
    />
  );
}
