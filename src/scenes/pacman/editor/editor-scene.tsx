import type { App } from '../../../app/app';
import type { Draft } from '../../../app/pacman/draft-store';
import { Drawing } from '../../../app/pacman/drawing';
import { ScreenScene } from '../../common/screen-scene';
import { useLibraryWords } from '../library/words';
import { EditorScreen, openInEditor } from './editor-screen';

export class EditorScene extends ScreenScene {
  /** It outlasts the scene, so that undo still works after a test. */
  private drawing?: Drawing;

  constructor(app: App) {
    super('editor', app);
  }

  /** With no draft, it goes on with the last one. */
  create({ draft }: { readonly draft?: Omit<Draft, 'isChanged'> }): void {
    const { app } = this;
    this.drawing ??= new Drawing(app.saves, () => useLibraryWords.in(app.language.value).plain('unnamed'));
    const { drawing } = this;
    openInEditor(app, drawing, draft);
    this.untilShutdown(() => drawing.endStroke());
    this.show(<EditorScreen drawing={drawing} onFrame={(run) => this.everyFrame(run)} />);
  }
}
