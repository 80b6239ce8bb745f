import { LEVEL_COUNTS } from '../../../../app/pacman/catalogue';
import { JOURNEY_LEVELS, starsEarned, targetMs, worldOfMaze } from '../../../../app/pacman/journey/levels';
import { addMarks, marksOn, STAR } from '../../../../app/pacman/journey/progress';
import { Boss } from '../../../../domain/pacman/journey/boss';
import type { Journey } from '../../../../domain/pacman/journey/journey';
import { type JourneySetup, type JourneyTuning, journeySetup } from '../../../../domain/pacman/journey/setup';
import type { TrainRun } from '../../../../domain/pacman/train/runs-v1';
import { Follower } from '../../../../domain/pacman/train/train';
import { isDecoded } from '../../../../engine/pictures';
import { BossLayer } from '../../../../entities/pacman/journey/boss-layer';
import { BossSprite } from '../../../../entities/pacman/journey/boss-sprite';
import { DarknessLayer } from '../../../../entities/pacman/journey/darkness-layer';
import { PiecesLayer } from '../../../../entities/pacman/journey/pieces-layer';
import { TunnelLayer } from '../../../../entities/pacman/journey/tunnel-layer';
import { ghostPicture } from '../../../../entities/pacman/pictures';
import type { Extras } from '../../../../entities/pacman/round-view';
import { FollowerSprite } from '../../../../entities/pacman/train/follower-sprite';
import { cometLayer, TrainLayer } from '../../../../entities/pacman/train/train-layer';
import journey from '../../../../modes/pacman/journey.mode';
import { mazeRoutes } from '../../play/maze-routes';
import type { Scenery } from '../../play/maze-view';
import { usePacmanWords } from '../../words';
import { BossFooter } from './boss-footer';
import { JourneyResult } from './result';
import { JourneyStatus } from './status';
import { ideaOfLevel, useJourneyWords } from './words';

/** A retry or the next level is one press away within a second. A boss's end gets longer. */
const FINALE_MS = { level: 800, boss: 950 } as const;

const sceneryOf = ({ setup }: Journey): Scenery => {
  const world = worldOfMaze(setup.maze);
  return { name: `world-${world}`, ground: world - 1 };
};

function extrasOf(round: Journey): Pick<Extras, 'makeGhost' | 'makeLayers'> {
  const { boss, setup, tuning } = round;
  const bossPicture = `pacman/${sceneryOf(round).name}/boss`;
  return {
    makeGhost(renderContext, ghost, layers) {
      if (ghost instanceof Follower) return new FollowerSprite(renderContext, ghost, layers);
      return ghost instanceof Boss
        ? new BossSprite(renderContext, isDecoded(bossPicture) ? bossPicture : ghostPicture('boss'), ghost, layers)
        : undefined;
    },
    makeLayers: (context) => [
      new TrainLayer(context, round, ({ count }) => `×${count}`),
      new PiecesLayer(context, round),
      new TunnelLayer(context, round),
      cometLayer(context, round, (player) => (3 * (round.boostTicks[player] ?? 0)) / tuning.boostTicks),
      ...(boss ? [new BossLayer(context, round, boss)] : []),
      ...(setup.maze.cells.includes('moon') ? [new DarknessLayer(context, round)] : []),
    ],
  };
}

/** The streak counts the losses in a row. */
export default mazeRoutes<Journey, JourneySetup, TrainRun<JourneyTuning>, number>({
  mode: journey,
  numbered: JOURNEY_LEVELS,
  stageOf: () => 0,
  sceneryOf,
  extrasOf,
  status: (scoreboard) => <JourneyStatus scoreboard={scoreboard} />,
  popUp: (event) => (event.type === 'ghost-eaten' ? usePacmanWords.now().plain('gulp') : undefined),
  mazeOf: ({ setup }) => setup.maze,
  streaks: { write: (losses) => losses, read: (stored) => Number(stored) || 0 },
  begin({ app, request, seed, players, contacts, continued }) {
    const { saves, selection } = app;
    const { level, number, difficulty, streak = 0 } = request;
    const setup = continued ?? journeySetup(level.maze, difficulty, seed, players);
    const round = journey.createRound(setup, contacts);
    const losses = (): number => (round.status === 'won' ? 0 : streak + Number(round.status === 'lost'));
    const tip =
      number > 0
        ? () => ideaOfLevel(number)
        : round.boss && (() => useJourneyWords.now()(`weakness ${round.weakness}`));
    return {
      setup,
      round,
      finaleMs: round.boss ? FINALE_MS.boss : FINALE_MS.level,
      tip,
      footer: (scoreboard) => round.boss && <BossFooter {...{ round, scoreboard, tip }} />,
      nextStreak: losses,
      finish() {
        const [before, earned] = [marksOn(saves, number), starsEarned(round, targetMs(number, difficulty))];
        if (number > 0 && earned > 0) {
          addMarks(saves, number, earned);
          // The menu then offers the next one.
          selection.set({ level: Math.min(number + 1, LEVEL_COUNTS.journey) });
          if (round.boss && !(before & STAR.cleared)) app.round.publish({ type: 'record-broken' });
        }
        return (props) => <JourneyResult {...props} {...{ request, round, earned, before }} losses={losses()} />;
      },
    };
  },
});
