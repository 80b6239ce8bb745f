import { useCommonWords } from '../../ui/words';
import type { ControlRow } from '../common/how-to';
import { useHowToWords } from '../common/how-to';

/** What every mode is played with. */
export function useDuelControls(): ControlRow[] {
  return [
    ['confirm', useHowToWords()('rollOrSkip'), 'tap'],
    ['move', useCommonWords()('choose'), 'tap'],
  ];
}
