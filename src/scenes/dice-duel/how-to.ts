import { useCommonWords } from '../../ui/words';
import { type ControlRow, useHowToWords } from '../common/how-to';

/** What every mode is played with. */
export function useDuelControls(): ControlRow[] {
  return [
    ['confirm', useHowToWords()('rollOrSkip'), 'tap'],
    ['move', useCommonWords()('choose'), 'tap'],
  ];
}
