import type { App } from '../../../app/app';
import type { Route } from '../../../app/navigation/navigation';
import { DraftEditor } from '../../../app/robot-lab/puzzle-draft';
import { Random } from '../../../domain/core/random';
import { Button, Tool } from '../../../ui/button';
import { mount } from '../../../ui/mount';
import { playPuzzle } from '../imported/play-puzzle';
import { type FriendsPuzzle, sharedFraming } from '../imported/shared-request';
import type { PuzzleRequest } from '../modes/puzzles/puzzle-request';
import { SolvedDialog } from '../modes/puzzles/solved-dialog';
import { MakerScreen } from './maker-screen';
import { useMakerWords } from './words';

/** Shows the maker's puzzle as a friend will see it. */
function tryOut(app: App, editor: DraftEditor, puzzle: FriendsPuzzle): void {
  const words = useMakerWords.now;
  const back = (): void => app.navigation.open(makerRoute(app, editor));
  const request: PuzzleRequest = {
    puzzle,
    difficulty: app.selection.choice.peek().difficulty,
    canContinue: false,
    framing: {
      ...sharedFraming(puzzle),
      tools: () => <Tool picture="pencil" label={words().plain('back')} onPress={back} />,
      result: (session) => (
        <SolvedDialog
          session={session}
          lead={
            <Button isDefault onPress={back}>
              {words()('back')}
            </Button>
          }
          onPlayAgain={() => playPuzzle(app, request)}
        />
      ),
    },
  };
  playPuzzle(app, request);
}

/** The editor outlasts a try, so that undo still works afterwards. */
export function makerRoute(
  app: App,
  editor = new DraftEditor(app.saves, new Random(app.seeds.next(), 'maker')),
): Route {
  return {
    scene: 'editor',
    music: 'ui',
    enter: () => mount(app, 'screen', <MakerScreen editor={editor} onTry={(puzzle) => tryOut(app, editor, puzzle)} />),
  };
}
