import type { VNode } from 'preact';
import { endlessTally } from '../../../app/robot-lab/endless-tally';
import { ROBOT_NAMES } from '../../../domain/robot-lab/cards';
import { useApp } from '../../../ui/app-context';
import { Crate } from './crate';
import { roomAt } from './room-art';
import { RoomPanel } from './room-panel';
import { useFactoryWords } from './words';

const SAMPLE_CRATES = [7, 2, 9, 4, 1, 6, 3];

export function Preview(): VNode {
  const { saves, selection } = useApp();
  const t = useFactoryWords();
  const { difficulty } = selection.choice.value;
  const { solved } = endlessTally(saves, difficulty);
  return (
    <>
      <RoomPanel
        room={roomAt(solved + 3)}
        robots={ROBOT_NAMES}
        load={SAMPLE_CRATES.map((value) => <Crate key={value} value={value} />)}
      />
      <ul class="chips room-chips">
        <li class="short">{t(`par ${difficulty}`)}</li>
        <li class="record">{t('endlessCount', { count: solved })}</li>
      </ul>
    </>
  );
}
