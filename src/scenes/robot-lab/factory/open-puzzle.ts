import type { App } from '../../../app/app';

/** `level` is the number of a puzzle of the campaign. */
export function openPuzzle({ selection, navigation }: Pick<App, 'selection' | 'navigation'>, level: number): void {
  selection.chooseLevel(level);
  navigation.play();
}
