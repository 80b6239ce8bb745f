import type { App } from '../../../app/app';
import { mapPart } from '../../../app/loading/part';
import { Drawing } from '../../../app/pacman/drawing';
import { needsJourney } from '../../../domain/pacman/level/journey-tiles';
import type { Maze } from '../../../domain/pacman/level/maze';
import { ScreenScene } from '../../common/screen-scene';
import { useLibraryWords } from '../library/words';
import { JOURNEY_VIEW } from '../modes/journey/part';
import timeTrial from '../modes/time-trial/view';
import type { MazeRequest } from '../play/maze-view';
import { EditorScreen, openInEditor } from './editor-screen';
import type { EditorRequest, EditorRoute } from './open-editor';
import { joinTabs } from './open-tabs';

class EditorScene extends ScreenScene {
  constructor(
    app: App,
    private readonly drawing: Drawing,
    private readonly request?: EditorRequest,
  ) {
    super(app);
  }

  create(): void {
    const { app, drawing, request } = this;
    openInEditor(app, drawing, request?.isSuggestion && drawing.hasUnsavedWork ? undefined : request);
    const finish = (): void => {
      drawing.endStroke();
      drawing.storeDraft();
    };
    window.addEventListener('pagehide', finish);
    this.untilShutdown(() => window.removeEventListener('pagehide', finish));
    this.untilShutdown(finish);
    this.show(
      <EditorScreen drawing={drawing} onTest={(maze) => this.test(maze)} onFrame={(run) => this.everyFrame(run)} />,
    );
  }

  /** A test is a Time Trial or a Journey level for one player, since it should show that the maze can be finished. */
  private test(maze: Maze): void {
    const { app } = this;
    const { selection, navigation } = app;
    const request: MazeRequest<never> = {
      level: { source: 'draft', id: 'draft', name: maze.name, maze, problems: [] },
      number: 0,
      difficulty: selection.choice.value.difficulty,
      isCoop: false,
      toEditor: () => navigation.open(new EditorScene(app, this.drawing).asRoute('editor', 'ui')),
    };
    if (needsJourney(maze))
      navigation.openWhenLoaded(mapPart(JOURNEY_VIEW, (journey) => () => journey.play(app, request)));
    else navigation.open(timeTrial.play(app, request));
  }
}

/** The drawing outlasts its scenes, so that undo still works after a test. */
export default async function createEditor(app: App): Promise<EditorRoute> {
  // A save that the host keeps is no other tab's, and the browser's storage stays untouched.
  const isHosts = app.saves.isAwaited || app.hosting.wishes.keepsSave;
  const tabs = isHosts ? { open: [] } : await joinTabs(app.saves.visit);
  const drawing = new Drawing(app.saves, () => useLibraryWords.now().plain('unnamed'), tabs);
  return (request) => new EditorScene(app, drawing, request).asRoute('editor', 'ui');
}
