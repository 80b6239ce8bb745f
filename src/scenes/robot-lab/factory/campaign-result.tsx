import type { VNode } from 'preact';
import { starTotals } from '../../../app/robot-lab/progress';
import { puzzleAfter, unsolvedAfter } from '../../../app/robot-lab/rooms';
import type { PuzzleSummary } from '../../../domain/robot-lab/campaign-puzzle';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { useOptionalPart } from '../../../ui/use-part';
import { screenPart } from '../../common/parts';
import { roomGoal } from '../goals';
import type { PuzzleSession } from '../modes/puzzles/puzzle-session';
import { SolvedDialog } from '../modes/puzzles/solved-dialog';
import { useLabWords } from '../words';
import { openPuzzle } from './open-puzzle';
import { useFactoryWords } from './words';

export const ROOM_RESULT = screenPart(() => import('./room-result'));

interface CampaignResultProps {
  /** It was the last unsolved puzzle of its room. */
  readonly endsRoom: boolean;
  readonly session: PuzzleSession;
  readonly puzzle: Pick<PuzzleSummary, 'id' | 'chapter'>;
}

/** It leads to the next puzzle in the order of play, and from the last one into Endless. */
export function CampaignResult({ session, puzzle, endsRoom }: CampaignResultProps): VNode {
  const app = useApp();
  const [t, lab] = [useFactoryWords(), useLabWords()];
  const { count, total } = starTotals(app.saves);
  const next = endsRoom ? unsolvedAfter(app.saves, puzzle.chapter) : puzzleAfter(puzzle);
  const room = useOptionalPart(endsRoom ? ROOM_RESULT : undefined);
  const goOn = (): void => {
    if (!next) app.selection.follow({ game: 'robot-lab', mode: 'endless' });
    if (next) openPuzzle(app, next.number);
    else app.navigation.play();
  };
  return (
    <SolvedDialog
      session={session}
      lead={
        <Button isDefault onPress={goOn}>
          {!next ? t('toEndless') : next.chapter === puzzle.chapter ? lab('onward') : t('nextRoom')}
        </Button>
      }
      onPlayAgain={() => app.navigation.play()}
      feat={room && { title: t('roomComplete'), picture: <room.RoomResult room={puzzle.chapter} next={next} /> }}
      goal={room ? undefined : roomGoal(app.saves, puzzle.chapter)}
      facts={[[lab('allStars'), `${count} / ${total}`]]}
    />
  );
}
