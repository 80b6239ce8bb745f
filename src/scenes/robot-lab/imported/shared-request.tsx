import type { ComponentChildren } from 'preact';
import type { App } from '../../../app/app';
import { LAST_ROW } from '../../../app/robot-lab/factory.slots';
import type { Difficulty } from '../../../domain/core/difficulty';
import type { SharedPuzzle } from '../../../domain/robot-lab/puzzle';
import type { PuzzleSetup } from '../../../domain/robot-lab/puzzle-round';
import { Button } from '../../../ui/button';
import { useReplayWords } from '../../common/replay-words';
import { lastRowStore } from '../factory/last-row';
import { roomAt } from '../factory/room-art';
import { useFactoryWords } from '../factory/words';
import { campaignStore } from '../modes/puzzles/campaign-request';
import type { PuzzleFraming, PuzzleRequest } from '../modes/puzzles/puzzle-request';
import { SolvedDialog } from '../modes/puzzles/solved-dialog';

export type FriendsPuzzle = PuzzleSetup & SharedPuzzle;

export function sharedFraming({ title, par, tests }: FriendsPuzzle): PuzzleFraming {
  return {
    title: () => title ?? useFactoryWords.now().plain('sharedPuzzle'),
    idea: () => useFactoryWords.now()('endlessIdea'),
    room: roomAt(par + tests.length),
  };
}

/** A round's code has no title, which is kept with the row instead. */
export function withKeptTitle({ saves, hosting }: Pick<App, 'saves' | 'hosting'>, puzzle: PuzzleSetup): FriendsPuzzle {
  const known = [
    ...(hosting.wishes.pack?.puzzles.map((each) => each.puzzle) ?? []),
    saves.entry(LAST_ROW, 'shared').get(),
  ];
  return { ...puzzle, title: known.find((each) => each?.id === puzzle.id)?.title };
}

interface SharedWays {
  /** Opens the request again. */
  play(app: App, request: PuzzleRequest): void;
  /** The result's first button. */
  lead?(): ComponentChildren;
}

export function sharedRequest(
  app: App,
  puzzle: FriendsPuzzle,
  difficulty: Difficulty,
  { play, lead }: SharedWays,
): PuzzleRequest {
  // A pack has an end, so each of its puzzles keeps its rows and its stars.
  const isInPack = app.hosting.wishes.pack?.puzzles.some((each) => each.puzzle.id === puzzle.id);
  const request: PuzzleRequest = {
    puzzle,
    difficulty,
    store: isInPack ? campaignStore(app, puzzle) : lastRowStore(app.saves, 'shared', puzzle),
    framing: {
      ...sharedFraming(puzzle),
      result: (session) => <SolvedDialog session={session} lead={lead?.()} onPlayAgain={() => play(app, request)} />,
    },
  };
  return request;
}

/** For a replay of such a puzzle, which holds all that is needed to try it oneself. */
export function watchedFraming(app: App, run: PuzzleSetup, difficulty: Difficulty, ways: SharedWays): PuzzleFraming {
  const puzzle = withKeptTitle(app, run);
  return {
    ...sharedFraming(puzzle),
    onward: () => (
      <Button isDefault onPress={() => ways.play(app, sharedRequest(app, puzzle, difficulty, ways))}>
        {useReplayWords.now()('yourTurn')}
      </Button>
    ),
  };
}
