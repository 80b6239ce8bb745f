import { secondsToTicks } from '../../../domain/core/ticks';
import type { Round } from '../../../domain/pacman/round';
import type { Layer, LayerContext } from '../round-view';

const PATIENCE_TICKS = secondsToTicks(2.5);

/** While Rush's score stands still, it rings what would bring new dots: a bonus, or else a dot that was left. */
export function stallLayer({ effects, layers }: LayerContext, round: Round): Layer {
  let last = { score: round.score, tick: round.tick };
  return {
    show() {
      const { score, tick, board, power } = round;
      if (score === last.score && power === 0 && tick < last.tick + PATIENCE_TICKS) return;
      const isStalled = score === last.score && power === 0;
      last = { score, tick };
      if (!isStalled) return;
      const [cell] = [...board.itemsOf('bonus').keys(), ...board.dots.keys()];
      if (cell !== undefined) effects.ripple(layers.centreOf(cell), 'pacman/wave', 7);
    },
    draw: () => undefined,
  };
}
