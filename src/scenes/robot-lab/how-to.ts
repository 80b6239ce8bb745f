import { useCommonWords } from '../../ui/words';
import { type ControlRow, useHowToWords } from '../common/how-to';
import { useLabWords } from './words';

/** What any puzzle is worked with. */
export function usePuzzleControls(): ControlRow[] {
  const t = useLabWords();
  return [
    ['move', useCommonWords()('choose'), 'tap'],
    ['confirm', useHowToWords()('layOrLift'), 'tap'],
    ['erase', t('remove'), 'drag'],
    ['undo', t('undo'), 'button'],
    ['run', t('run'), 'button'],
    ['steps', t('step'), 'button'],
  ];
}
