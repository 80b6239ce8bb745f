import { dailyRush } from '../../../../app/pacman/rush/daily';
import { RUSH_LEVELS, rushTable } from '../../../../app/pacman/rush/levels';
import { nextTarget } from '../../../../app/pacman/rush/targets';
import type { Rush } from '../../../../domain/pacman/rush/rush';
import { type RushSetup, type RushTuning, rushSetup } from '../../../../domain/pacman/rush/setup';
import type { TrainRun } from '../../../../domain/pacman/train/runs-v1';
import { Follower } from '../../../../domain/pacman/train/train';
import { FollowerSprite } from '../../../../entities/pacman/train/follower-sprite';
import { stallLayer } from '../../../../entities/pacman/train/stall-layer';
import { cometLayer, TrainLayer } from '../../../../entities/pacman/train/train-layer';
import rush from '../../../../modes/pacman/rush.mode';
import { playForScore } from '../../play/for-score';
import { mazeRoutes } from '../../play/maze-routes';
import { tunePitch } from '../../play/sounds';
import { heatOf, RushFooter, RushStatus } from './status';
import { useRushWords } from './words';

/** The tune has voices up to this intensity. */
const TOP_INTENSITY = 4;

export default mazeRoutes<Rush, RushSetup, TrainRun<RushTuning>, never>({
  mode: rush,
  numbered: RUSH_LEVELS,
  challengeOn: dailyRush,
  stageOf: () => 0,
  sceneryOf: () => ({ name: 'rush', ground: 5 }),
  extrasOf: (round) => ({
    makeGhost: (renderContext, ghost, layers) =>
      ghost instanceof Follower ? new FollowerSprite(renderContext, ghost, layers) : undefined,
    makeLayers: (context) => [
      new TrainLayer(context, round),
      cometLayer(context, round, () => heatOf(round)),
      stallLayer(context, round),
    ],
  }),
  intensityOf: (round) => Math.ceil(TOP_INTENSITY * heatOf(round)),
  dotPitch: ({ counts, multiplier }) => tunePitch(counts.chain, 2 * (multiplier - 1)),
  status: (scoreboard) => <RushStatus scoreboard={scoreboard} />,
  popUp(event, { multiplier }) {
    if (event.type === 'multiplier') return `×${multiplier}`;
    return event.type === 'ghost-eaten' || event.type === 'bonus-eaten' ? String(event.points) : undefined;
  },
  mazeOf: ({ setup }) => setup.maze,
  begin(context) {
    const { request, seed, players, contacts, continued } = context;
    const setup = continued ?? rushSetup(request.level.maze, request.difficulty, seed, players);
    const round = rush.createRound(setup, contacts);
    const t = (): ReturnType<typeof useRushWords> => useRushWords.now();
    return {
      setup,
      round,
      footer: (scoreboard) => <RushFooter {...{ round, scoreboard }} />,
      ...playForScore(context, round, {
        tableAt: (speed) =>
          request.number > 0 && !request.daily ? rushTable(request.number, { ...request, speed }) : undefined,
        nextTarget,
        reach: () => round.counts.longestFeast,
        describeReach: (count) => t()('longestTrain', { count }),
        title: () => t()('timeUp'),
        summary: () => t()('summary', { count: round.counts.longestFeast, multiplier: round.counts.bestMultiplier }),
      }),
    };
  },
});
