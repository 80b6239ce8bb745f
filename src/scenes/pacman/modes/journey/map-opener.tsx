import type { VNode } from 'preact';
import { WORLDS } from '../../../../app/pacman/journey/progress';
import type { Difficulty } from '../../../../domain/core/difficulty';
import { overScreen } from '../../../../ui/mount';
import { useAwaitedPart } from '../../../../ui/use-part';
import { screenPart } from '../../../common/parts';

export interface MapProps {
  readonly here: number;
  /** That of the round from which the map was opened. */
  readonly difficulty?: Difficulty;
  readonly onClose: () => void;
}

const MAP = screenPart(() => import('./map'), {
  folders: ['pacman/map', ...WORLDS.map((world) => `pacman/world-${world}`)],
});

/** The map needs the pictures of every world, so it loads when it is asked for. */
export function MapOpener(props: MapProps): VNode | undefined {
  const loaded = useAwaitedPart(MAP, props.onClose);
  return loaded && overScreen(<loaded.WorldMap {...props} />);
}
