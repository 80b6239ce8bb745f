import type { App } from '../../../app/app';
import { mapPart } from '../../../app/loading/part';
import type { Draft } from '../../../app/pacman/draft-store';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { scenePart } from '../../common/parts';
import { PACMAN_ART } from '../art';

const EDITOR = scenePart(() => import('./editor-scene'), PACMAN_ART);

/** With no draft, the editor goes on with its last one. */
export function openEditor(app: App, draft?: Omit<Draft, 'isChanged'>): void {
  MazeChoice.of(app.selection).choosePacman();
  app.navigation.openWhenLoaded(mapPart(EDITOR, (editorRoute) => () => editorRoute(app, draft)));
}
