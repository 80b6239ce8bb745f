import type { App } from '../../../app/app';
import { mapPart } from '../../../app/loading/part';
import { PUZZLES_VIEW } from '../modes/puzzles/part';
import type { PuzzleRequest } from '../modes/puzzles/puzzle-request';

/** Opens a puzzle that is not the campaign's, as a round of Puzzles. */
export function playPuzzle(app: App, request: PuzzleRequest): void {
  app.selection.follow({ game: 'robot-lab', mode: 'puzzles' });
  app.navigation.openWhenLoaded(mapPart(PUZZLES_VIEW, (routes) => () => routes.play(app, request)));
}
