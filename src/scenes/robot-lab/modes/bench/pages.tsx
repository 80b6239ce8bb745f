import type { VNode } from 'preact';
import { useCommonWords } from '../../../../ui/words';
import { HowTo, useHowToWords } from '../../../common/how-to';

export function HowToPlay(): VNode {
  const [t, common] = [useHowToWords(), useCommonWords()];
  return (
    <HowTo
      steps={[
        ['robot-lab/card-power > robot-lab/r2d2', t('robots')],
        ['robot-lab/alarm-magic robot-lab/alarm-off', t('benchAlarms')],
      ]}
      controls={[
        ['move', common('choose'), 'tap'],
        ['confirm', common('select'), 'tap'],
      ]}
    />
  );
}
