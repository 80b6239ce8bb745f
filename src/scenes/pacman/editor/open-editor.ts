import type { App } from '../../../app/app';
import { lazyPart, mapPart, type Part } from '../../../app/loading/part';
import type { Route } from '../../../app/navigation/navigation';
import type { MazeToEdit } from '../../../app/pacman/drawing';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { scenePart } from '../../common/parts';
import { MAZE_TOOLS_ART } from '../art';

export interface EditorRequest extends MazeToEdit {
  /** The player has not picked this maze, so unsaved work comes first. */
  readonly isSuggestion?: boolean;
}

export type EditorRoute = (request?: EditorRequest) => Route;

const EDITOR = scenePart(() => import('./editor-scene'), MAZE_TOOLS_ART);
const editors = new WeakMap<App, Part<EditorRoute>>();

/** With no request, the editor goes on with its last draft. */
export function openEditor(app: App, request?: EditorRequest): void {
  const editor = editors.get(app) ?? lazyPart(async () => (await EDITOR.load())(app));
  editors.set(app, editor);
  MazeChoice.of(app.selection).choosePacman();
  app.navigation.openWhenLoaded(mapPart(editor, (editorRoute) => () => editorRoute(request)));
}
