import type { VNode } from 'preact';
import { overScreen } from '../../../ui/mount';
import { useAwaitedPart } from '../../../ui/use-part';
import { screenPart } from '../../common/parts';
import { ROOM_FOLDERS } from './room-art';

export interface MapProps {
  /** The number of the puzzle that the player is at. */
  readonly here: number;
  /** It lies over that puzzle, which can be skipped. */
  readonly canSkip?: boolean;
  readonly onClose: () => void;
}

const MAP = screenPart(() => import('./map'), { folders: ['robot-lab', 'robot-lab/map', ...ROOM_FOLDERS] });

/** The map needs the picture of every room, so it loads when it is asked for. */
export function MapOpener(props: MapProps): VNode | undefined {
  const loaded = useAwaitedPart(MAP, props.onClose);
  return loaded && overScreen(<loaded.FactoryMap {...props} />);
}
