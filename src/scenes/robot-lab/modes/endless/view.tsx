import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { contrastIn } from '../../../../app/robot-lab/contrast';
import { dailyPuzzle } from '../../../../app/robot-lab/daily';
import { countEndless, endlessTally } from '../../../../app/robot-lab/endless-tally';
import { needsWarmUp } from '../../../../app/robot-lab/new-cards';
import { orderOf } from '../../../../domain/robot-lab/cards';
import { type EndlessSetup, generatePuzzle } from '../../../../domain/robot-lab/generator';
import type { EndlessRun } from '../../../../domain/robot-lab/runs-v2';
import endless from '../../../../modes/robot-lab/endless.mode';
import { Button } from '../../../../ui/button';
import { BusyDialog } from '../../../../ui/load-status';
import { useWork } from '../../../../ui/use-work';
import { recorder } from '../../../common/game-scene';
import { modeRoutes, type PlayRequest, type SceneContext } from '../../../common/mode-view';
import { ScreenScene } from '../../../common/screen-scene';
import { CardHelp } from '../../card-face';
import { lastRowStore } from '../../factory/last-row';
import { roomAt } from '../../factory/room-art';
import { useFactoryWords } from '../../factory/words';
import { endlessGoal } from '../../goals';
import { useLabWords } from '../../words';
import { CardPrimer } from '../puzzles/card-primer';
import type { PuzzleFraming, RecordedRequest } from '../puzzles/puzzle-request';
import { PuzzleReplayScene, PuzzleScene } from '../puzzles/puzzle-scene';
import type { PuzzleSession } from '../puzzles/puzzle-session';
import { SolvedDialog } from '../puzzles/solved-dialog';
import { EndlessTools } from './tools';

interface EndlessRequest extends PlayRequest {
  readonly seed: number;
  /** Once it has been generated. */
  readonly puzzle?: EndlessSetup;
}

interface EndlessProps {
  readonly context: SceneContext<EndlessRequest>;
  readonly seed: number;
}

function Generating({ context: { app, difficulty, daily, play }, seed }: EndlessProps): VNode {
  const puzzle = useWork(() => generatePuzzle(seed, difficulty));
  // A new scene would end the player's pause, so it waits for that.
  const isReady = puzzle !== undefined && !app.pauses.any.value;
  useLayoutEffect(() => void (isReady && queueMicrotask(() => play({ difficulty, daily, seed, puzzle }))), [isReady]);
  return <BusyDialog title={useFactoryWords().plain('packing')} onCancel={() => app.navigation.openMenu()} />;
}

class GeneratingScene extends ScreenScene {
  constructor(private readonly props: EndlessProps) {
    super(props.context.app);
  }

  create(): void {
    this.show(<Generating {...this.props} />);
  }
}

/** Counting on from a seed gives everybody who starts with it the same series. */
function seedAfter(seed: number): number {
  return seed < Number.MAX_SAFE_INTEGER ? seed + 1 : 0;
}

function EndlessResult({
  context,
  puzzle,
  session,
}: Pick<EndlessProps, 'context'> & { readonly puzzle: EndlessSetup; readonly session: PuzzleSession }): VNode {
  const { app, difficulty, play } = context;
  const [t, lab] = [useFactoryWords(), useLabWords()];
  const seed = seedAfter(puzzle.seed);
  // It is made while the player looks at the result.
  const next = useWork(() => generatePuzzle(seed, difficulty));
  return (
    <SolvedDialog
      session={session}
      lead={
        <Button isDefault onPress={() => play({ difficulty, seed, puzzle: next })}>
          {lab('onward')}
        </Button>
      }
      onPlayAgain={() => play({ difficulty, seed: puzzle.seed, puzzle })}
      goal={endlessGoal(app.saves, difficulty)}
      facts={[[t('endlessSolved'), endlessTally(app.saves, difficulty).solved]]}
    />
  );
}

function framingOf(puzzle: EndlessSetup, number?: number): PuzzleFraming {
  const catchCard = puzzle.cards.find((card) => orderOf(card).action === 'catch');
  const words = useFactoryWords.now;
  return {
    title: () => (number ? words().plain('endlessTitle', { number }) : words().plain('endless')),
    caption: () => words().plain(`goal ${contrastIn(puzzle)?.kind ?? 'same'}`),
    idea({ lessons }) {
      if (catchCard) return <CardHelp card={catchCard} />;
      return lessons.hasUsed('deliveries') ? undefined : words()('endlessIdea');
    },
    room: roomAt(puzzle.seed),
  };
}

function requestOf(context: SceneContext<EndlessRequest>, puzzle: EndlessSetup): RecordedRequest {
  const { app, difficulty } = context;
  const rows = lastRowStore(app.saves, 'endless', puzzle);
  const offersEasy = rows.program().length === 0 && needsWarmUp(app.saves, difficulty, puzzle.cards);
  const playEasy = (): void => {
    app.selection.set({ difficulty: 'easy' });
    context.play({ difficulty: 'easy', seed: puzzle.seed });
  };
  return {
    difficulty,
    puzzle,
    framing: {
      ...framingOf(puzzle, endlessTally(app.saves, difficulty).solved + 1),
      tools: () => (
        <EndlessTools
          cards={puzzle.cards}
          easier={offersEasy ? { par: puzzle.par, onAccept: playEasy } : undefined}
          onSkip={() => context.play({ difficulty, seed: seedAfter(puzzle.seed) })}
        />
      ),
      result: (session) => <EndlessResult {...{ context, puzzle, session }} />,
    },
    store: {
      ...rows,
      keepSolution(row, stars) {
        rows.keepSolution(row, stars);
        countEndless(app.saves, difficulty, puzzle.id, stars);
      },
    },
    record: (round) => recorder(endless, () => ({ setup: puzzle, round })),
  };
}

/** It stands alone: it cannot be skipped, leads to no next puzzle, and is no part of Endless's count. */
function dailyRequestOf(context: SceneContext<EndlessRequest>, puzzle: EndlessSetup): RecordedRequest {
  const { app, difficulty, daily, play } = context;
  const playAgain = (): void => play({ difficulty, daily, seed: puzzle.seed, puzzle });
  return {
    ...requestOf(context, puzzle),
    framing: {
      ...framingOf(puzzle),
      title: () => useFactoryWords.now().plain('dailyPuzzle'),
      // Also when an address opens it, since a shared result's link is how a newcomer arrives.
      tools: () => <CardPrimer among={puzzle.cards} />,
      result: (session) => <SolvedDialog session={session} onPlayAgain={playAgain} />,
    },
    store: lastRowStore(app.saves, 'daily', puzzle),
  };
}

export default modeRoutes<EndlessRequest, EndlessRun>({
  mode: endless,
  requestFor: ({ seeds }, difficulty) => ({ difficulty, seed: seeds.next() }),
  requestForDay: dailyPuzzle,
  requestToContinue: (_app, { difficulty, run }) => ({ difficulty, seed: run.seed, puzzle: run }),
  play(context, { seed, puzzle, daily }) {
    if (!puzzle) return new GeneratingScene({ context, seed });
    return new PuzzleScene(context, (daily ? dailyRequestOf : requestOf)(context, puzzle));
  },
  replays: {
    mode: endless,
    watch(context, { replay: { run } }) {
      // "Your turn" then leads to this puzzle.
      context.app.seeds.fromHost = run.seed;
      return new PuzzleReplayScene(context, run, framingOf(run));
    },
  },
});
