import './room-panel.css';
import type { ComponentChildren, VNode } from 'preact';
import type { RobotName } from '../../../domain/robot-lab/cards';
import { Picture } from '../../../ui/picture';
import { useOptionalPart } from '../../../ui/use-part';
import { roomPart } from './room-art';

interface RoomPanelProps {
  readonly room: number;
  readonly robots: readonly RobotName[];
  /** What stands on the belt. */
  readonly load: ComponentChildren;
  readonly caption?: ComponentChildren;
  /** A button beside it. */
  readonly tool?: ComponentChildren;
}

/** A look into a room. */
export function RoomPanel({ room, robots, load, caption, tool }: RoomPanelProps): VNode {
  useOptionalPart(roomPart(room));
  return (
    <div class="room-panel">
      <div class="room-look">
        <Picture name={`robot-lab/room-${room}/backdrop`} class="room-wall" />
        <div class="room-crew" aria-hidden>
          {robots.map((robot) => (
            <Picture key={robot} name={`robot-lab/${robot}`} class="" />
          ))}
        </div>
        <div class="room-load" aria-hidden>
          {load}
        </div>
        {caption && <p>{caption}</p>}
      </div>
      {tool}
    </div>
  );
}
