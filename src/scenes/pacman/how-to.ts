import { useCommonWords } from '../../ui/words';
import type { ControlRow } from '../common/how-to';

/** What every mode is steered with. */
export function useSteering(): ControlRow {
  return ['move', useCommonWords()('move'), 'swipe'];
}
