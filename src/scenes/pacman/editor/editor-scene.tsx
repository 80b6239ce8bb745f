import type { App } from '../../../app/app';
import type { Route } from '../../../app/navigation/navigation';
import type { Draft } from '../../../app/pacman/draft-store';
import { Drawing } from '../../../app/pacman/drawing';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import type { Maze } from '../../../domain/pacman/level/maze';
import { ScreenScene } from '../../common/screen-scene';
import { useLibraryWords } from '../library/words';
import timeTrial from '../modes/time-trial/view';
import { EditorScreen, openInEditor } from './editor-screen';

/** A drawing outlasts its scene, so that undo still works after a test. */
const drawings = new WeakMap<App, Drawing>();

class EditorScene extends ScreenScene {
  constructor(
    app: App,
    private readonly draft?: Omit<Draft, 'isChanged'>,
  ) {
    super(app);
  }

  create(): void {
    const { app } = this;
    const drawing = drawings.get(app) ?? new Drawing(app.saves, () => useLibraryWords.now().plain('unnamed'));
    drawings.set(app, drawing);
    openInEditor(app, drawing, this.draft);
    this.untilShutdown(() => drawing.endStroke());
    this.show(
      <EditorScreen drawing={drawing} onTest={(maze) => this.test(maze)} onFrame={(run) => this.everyFrame(run)} />,
    );
  }

  /** A test is a Time Trial for one player, since it should show that the maze can be finished. */
  private test(maze: Maze): void {
    const { app } = this;
    const { selection, navigation } = app;
    selection.set({ mode: 'time-trial' });
    MazeChoice.of(selection).follow(0, false);
    navigation.open(
      timeTrial.play(app, {
        level: { source: 'draft', id: 'draft', name: maze.name, maze, problems: [] },
        number: 0,
        difficulty: selection.choice.value.difficulty,
        isCoop: false,
        toEditor: () => navigation.open(editorRoute(app)),
      }),
    );
  }
}

export default function editorRoute(app: App, draft?: Omit<Draft, 'isChanged'>): Route {
  return new EditorScene(app, draft).asRoute('editor', 'ui');
}
