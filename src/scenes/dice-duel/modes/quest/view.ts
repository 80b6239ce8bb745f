import { dailyQuest } from '../../../../app/dice-duel/daily';
import { forfeitDuel } from '../../../../app/dice-duel/forfeit';
import type { QuestRun } from '../../../../domain/dice-duel/quest/runs-v1';
import quest from '../../../../modes/dice-duel/quest.mode';
import { modeRoutes, type PlayRequest } from '../../../common/mode-view';
import { QuestPlayScene } from './play-scene';
import { QuestReplayScene } from './replay-scene';

export default modeRoutes<PlayRequest, QuestRun>({
  mode: quest,
  requestFor: (_app, difficulty) => ({ difficulty }),
  requestForDay: (day) => ({ difficulty: dailyQuest(day).difficulty }),
  requestToContinue: (_app, { difficulty }) => ({ difficulty }),
  forfeit: forfeitDuel,
  play: (context, _request, continued) => new QuestPlayScene(context, continued),
  replays: { mode: quest, watch: (context, { replay }) => new QuestReplayScene(context, replay) },
});
