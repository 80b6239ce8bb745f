import type { App } from '../../../../app/app';
import { keepProgram, keepSolution, programOf, solutionIn } from '../../../../app/robot-lab/programs';
import { starsOf } from '../../../../app/robot-lab/progress';
import { isLastInRoom, signOf } from '../../../../app/robot-lab/rooms';
import type { Difficulty } from '../../../../domain/core/difficulty';
import type { CampaignPuzzle } from '../../../../domain/robot-lab/campaign-puzzle';
import type { PuzzleSetup } from '../../../../domain/robot-lab/puzzle-round';
import { CampaignResult } from '../../factory/campaign-result';
import { CampaignTools } from '../../factory/campaign-tools';
import { textOf } from '../../puzzle-text';
import type { PuzzleFraming, PuzzleRequest, RowStore } from './puzzle-request';

export function campaignStore({ saves }: Pick<App, 'saves'>, puzzle: PuzzleSetup): RowStore {
  return {
    program: () => programOf(saves, puzzle.id, puzzle.cards),
    keepProgram: (program) => keepProgram(saves, puzzle, program),
    solution: () => solutionIn(saves.all, puzzle),
    keepSolution: (program, stars) => keepSolution(saves, puzzle, program, stars),
    stars: () => starsOf(saves, puzzle.id),
  };
}

export function campaignFraming(puzzle: CampaignPuzzle, endsRoom = false): PuzzleFraming {
  return {
    title: () => `${signOf(puzzle)} · ${textOf(puzzle).title}`,
    caption: () => textOf(puzzle).goal,
    room: puzzle.chapter,
    lesson: puzzle.place - 1,
    tools: () => <CampaignTools puzzle={puzzle} />,
    result: (session) => <CampaignResult {...{ session, puzzle, endsRoom }} />,
  };
}

export function campaignRequest(app: App, puzzle: CampaignPuzzle, difficulty: Difficulty): PuzzleRequest {
  return {
    puzzle,
    difficulty,
    level: puzzle.number,
    framing: campaignFraming(puzzle, isLastInRoom(app.saves, puzzle)),
    store: campaignStore(app, puzzle),
  };
}
