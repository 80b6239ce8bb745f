import { FILES } from '../../app/pacman/catalogue';
import type { Frames, FrameTask } from '../../app/ports';
import { Pauses } from '../../app/round/pauses';
import { TickLoop } from '../../app/round/tick-loop';
import { isOver } from '../../domain/core/rules';
import { Bot } from '../../domain/pacman/bot';
import type { PacmanEvent } from '../../domain/pacman/events';
import type { Maze } from '../../domain/pacman/level/maze';
import type { Steering } from '../../domain/pacman/round';
import { timeTrialSetup } from '../../domain/pacman/setup';
import { TimeTrial } from '../../domain/pacman/time-trial';
import { bareContacts } from '../../engine/pacman/arcade-contacts';
import type { Scene } from '../../engine/phaser';
import { PlayField } from '../../entities/pacman/play-field';
import { isMotionReduced } from '../../theme/look';
import { MenuScene } from '../menu/menu-scene';

const REACTION_TICKS = 6;
const BETWEEN_ROUNDS_MS = 2500;
/** The bot searches the whole maze at every cell, which a huge one would make the menu feel. */
const MOST_CELLS = 1500;

/** In a menu that is left alone, frames are rare. The maze then takes only some of them, and plays in slow motion to stay smooth. */
const IDLE = { everyMs: 140, speed: 0.2 } as const;

/** The bot plays one round after another. Returns the function that draws a frame. */
function playByItself(scene: Scene, frames: Frames, maze: Maze): FrameTask {
  let seed = 0;
  const begin = (): { round: TimeTrial; loop: TickLoop<Steering, PacmanEvent>; overMs: number } => {
    const round = new TimeTrial(timeTrialSetup(maze, 'easy', ++seed), bareContacts());
    const bot = new Bot(round, REACTION_TICKS);
    const loop = new TickLoop(round, new Pauses(), {
      command: () => [bot.steer()],
      show: (events) => field.show(events),
    });
    return { round, loop, overMs: 0 };
  };
  let play = begin();
  const field = new PlayField(scene, play.round, { wallColour: () => 'wall-1', isBackdrop: true });

  let [timeMs, owedMs] = [0, 0];
  return (_timeMs, frameMs) => {
    field.layOut({ x: 0, y: 0, width: scene.scale.width, height: scene.scale.height });
    owedMs += frameMs;
    const { isIdle } = frames;
    if (isMotionReduced.value || (isIdle && owedMs < IDLE.everyMs)) return;
    const elapsedMs = isIdle ? owedMs * IDLE.speed : frameMs;
    timeMs += elapsedMs;
    owedMs = 0;
    play.loop.advance(elapsedMs);
    field.draw(play.loop.blend, timeMs);
    if (isOver(play.round.status)) play.overMs += elapsedMs;
    if (play.overMs < BETWEEN_ROUNDS_MS) return;
    play = begin();
    field.replace(play.round);
  };
}

const { maze } = [FILES[1], ...FILES].find((level) => level?.maze && level.maze.cells.length <= MOST_CELLS) ?? {};

export default MenuScene.asBackdrop((scene, frames) => (maze ? playByItself(scene, frames, maze) : () => undefined));
