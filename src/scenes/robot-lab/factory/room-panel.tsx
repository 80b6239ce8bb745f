import './room-panel.css';
import { type ComponentChildren, createPortal, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RobotName } from '../../../domain/robot-lab/cards';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { elementById } from '../../../ui/mount';
import { Picture } from '../../../ui/picture';
import { useAwaitedPart, useOptionalPart } from '../../../ui/use-part';
import { openMaker } from '../maker/open-maker';
import { PUZZLE_IMPORTER } from '../shared/part';
import { roomPart } from './room-art';
import { useFactoryWords } from './words';

interface RoomPanelProps {
  readonly room: number;
  readonly robots: readonly RobotName[];
  /** What stands on the belt. */
  readonly load: ComponentChildren;
  readonly caption: ComponentChildren;
  /** A button before the two that every panel has. */
  readonly tool?: ComponentChildren;
}

export function PanelTool({
  picture,
  name,
  label,
  onPress,
}: Readonly<Record<'picture' | 'name' | 'label', string>> & { readonly onPress: () => void }): VNode {
  return (
    <Button label={label} onPress={onPress}>
      <Picture name={`ui/${picture}`} />
      <small>{name}</small>
    </Button>
  );
}

/** A look into a room, beside the buttons for making and opening a puzzle. */
export function RoomPanel({ room, robots, load, caption, tool }: RoomPanelProps): VNode {
  const app = useApp();
  const t = useFactoryWords();
  const [isOpening, setOpening] = useState(false);
  const importer = useAwaitedPart(isOpening ? PUZZLE_IMPORTER : undefined, () => setOpening(false));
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
        <p>{caption}</p>
      </div>
      <div class="room-tools">
        {tool}
        <PanelTool
          picture="pencil"
          name={t.plain('makeShort')}
          label={t.plain('make')}
          onPress={() => openMaker(app)}
        />
        <PanelTool
          picture="folder"
          name={t.plain('openShort')}
          label={t.plain('open')}
          onPress={() => setOpening(true)}
        />
      </div>
      {importer && createPortal(<importer.PuzzlePrompt onClose={() => setOpening(false)} />, elementById('screen'))}
    </div>
  );
}
