// Usage: npx tsx bench/record-replays.ts
// Records the replays that prove Journey's stars and pin the formats of Journey and Rush. Run it when a level changes.
import { writeFileSync } from 'node:fs';
import { TARGET_SECONDS } from '../src/app/pacman/journey/target-times';
import type { Codec } from '../src/domain/core/codec';
import { DIFFICULTIES, type Difficulty } from '../src/domain/core/difficulty';
import { writeReplay } from '../src/domain/core/replay-code';
import { isOver } from '../src/domain/core/rules';
import { secondsToTicks, ticksToMs } from '../src/domain/core/ticks';
import { Bot } from '../src/domain/pacman/bot';
import type { Journey } from '../src/domain/pacman/journey/journey';
import type { Maze } from '../src/domain/pacman/level/maze';
import type { PlayerCount } from '../src/domain/pacman/round';
import { runOf } from '../src/domain/pacman/runs';
import { Rush } from '../src/domain/pacman/rush/rush';
import { rushSetup } from '../src/domain/pacman/rush/setup';
import { JOURNEY_V1, RUSH_V1, type TrainRun } from '../src/domain/pacman/train/runs-v1';
import type { TrainRound } from '../src/domain/pacman/train/train-round';
import type { TrainTuning } from '../src/domain/pacman/train/tuning';
import { bareContacts } from '../src/engine/pacman/arcade-contacts';
import { levelsIn } from './bots/levels';
import { rushSenses } from './bots/senses';
import { expertWin, seedsUpTo } from './journey-figures';
import { expertRush, GROWN_TRAIN } from './rush-figures';

// The modes themselves load their levels through Vite, so they cannot be imported here.
function stored<Tuning extends TrainTuning>(
  mode: 'journey' | 'rush',
  codec: Codec<TrainRun<Tuning>>,
  level: number,
  difficulty: Difficulty,
  round: TrainRound<Tuning>,
) {
  const { setup, tick: ticks, score } = round;
  const replay = { difficulty, speed: 100, timeMs: ticksToMs(ticks), run: { setup, ...runOf(round, 0) } };
  const code = writeReplay({ game: 'pacman', id: mode, versions: { 1: codec } }, replay);
  return { mode, level, difficulty, players: setup.players, seed: setup.seed, ticks, score, code };
}

function threeStarWin(maze: Maze, difficulty: Difficulty, seconds: number): Journey {
  for (const seed of seedsUpTo(200)) {
    const win = expertWin(maze, difficulty, seed);
    if (win && win.tick < secondsToTicks(seconds)) return win;
  }
  throw new Error(`The expert earns no three stars in ${maze.name} on ${difficulty}`);
}

function rushRound(maze: Maze, difficulty: Difficulty, players: PlayerCount): Rush {
  const round = new Rush(rushSetup(maze, difficulty, 1, players), bareContacts());
  if (players === 1) return expertRush(round, GROWN_TRAIN);
  const senses = rushSenses(round, () => true);
  const bots = round.players.map((_, player) => new Bot(round, 0, player, senses));
  while (!isOver(round.status)) round.step(bots.map((bot) => bot.steer()));
  return round;
}

const journeys = levelsIn('journey').flatMap(({ maze }, index) =>
  DIFFICULTIES.map((difficulty, column) => {
    const win = threeStarWin(maze, difficulty, TARGET_SECONDS[index][column]);
    return stored('journey', JOURNEY_V1, index + 1, difficulty, win);
  }),
);
const mazes = levelsIn('rush').map(({ maze }) => maze);
const rush = (level: number, difficulty: Difficulty, players: PlayerCount = 1) =>
  stored('rush', RUSH_V1, level, difficulty, rushRound(mazes[level - 1], difficulty, players));
const rushes = [...mazes.map((_, index) => rush(index + 1, 'normal')), rush(2, 'hard'), rush(1, 'easy', 2)];
writeFileSync('tests/fixtures/expert-replays.json', `${JSON.stringify([...journeys, ...rushes], undefined, 2)}\n`);
