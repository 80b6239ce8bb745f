import { Match } from '../../app/match';
import { FILES } from '../../app/pacman/catalogue';
import { Pauses } from '../../app/pauses';
import { isOver } from '../../domain/core/rules';
import { Bot } from '../../domain/pacman/bot';
import { timeTrialSetup } from '../../domain/pacman/setup';
import { TimeTrial } from '../../domain/pacman/time-trial';
import { bareContacts } from '../../engine/arcade-contacts';
import type { Scene } from '../../engine/phaser';
import { art } from '../../engine/textures';
import { PlayField } from '../../entities/pacman/play-field';
import { isCalm } from '../../theme/look';

const REACTION_TICKS = 6;
const BETWEEN_ROUNDS_MS = 2500;
/** The bot searches the whole maze at every cell, which a huge one would make the menu feel. */
const MOST_CELLS = 1500;

/** The bot plays one round after another. Returns the function that draws a frame. */
export function createBackdrop(scene: Scene): ((timeMs: number, elapsedMs: number) => void) | undefined {
  const { maze } = [FILES[1], ...FILES].find((level) => level?.maze && level.maze.cells.length <= MOST_CELLS) ?? {};
  if (!maze) return undefined;
  let seed = 0;
  const begin = () => {
    const round = new TimeTrial(timeTrialSetup(maze, 'easy', ++seed), bareContacts());
    const bot = new Bot(round, REACTION_TICKS);
    const match = new Match(round, new Pauses(), {
      command: () => [bot.steer()],
      show: (events) => field?.show(events),
    });
    return { round, match, overMs: 0 };
  };
  let play: ReturnType<typeof begin> | undefined;
  let field: PlayField | undefined;
  return (timeMs, elapsedMs) => {
    // The menu itself comes first.
    if (!art.peek()) return;
    play ??= begin();
    field ??= new PlayField(scene, play.round, { wallColour: () => 'wall-1', isBackdrop: true });
    field.layOut({ x: 0, y: 0, width: scene.scale.width, height: scene.scale.height });
    if (isCalm.value) return;
    play.match.advance(elapsedMs);
    field.draw(play.match.blend, timeMs);
    if (isOver(play.round.status)) play.overMs += elapsedMs;
    if (play.overMs < BETWEEN_ROUNDS_MS) return;
    play = begin();
    field.replace(play.round);
  };
}
