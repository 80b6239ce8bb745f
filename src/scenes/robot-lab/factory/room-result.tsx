import './room-result.css';
import type { VNode } from 'preact';
import { starsOf } from '../../../app/robot-lab/progress';
import { puzzlesIn, type Room, starsIn } from '../../../app/robot-lab/rooms';
import type { PuzzleSummary } from '../../../domain/robot-lab/campaign-puzzle';
import { ROBOT_NAMES } from '../../../domain/robot-lab/cards';
import { useApp } from '../../../ui/app-context';
import { Picture } from '../../../ui/picture';
import { useLabWords } from '../words';
import { RoomPanel } from './room-panel';
import { useFactoryWords } from './words';

/** A complete room with its presents and stars, beside the room in which play goes on. */
export function RoomResult({ room, next }: { readonly room: Room; readonly next?: PuzzleSummary }): VNode {
  const { saves } = useApp();
  const t = useFactoryWords();
  const crates = (of: Room): VNode[] =>
    puzzlesIn(of).map(({ id }, place) => (
      <i key={id} class={`stars-${starsOf(saves, id)}`} style={{ '--place': place }} />
    ));
  return (
    <div class="room-result">
      <RoomPanel
        room={room}
        robots={ROBOT_NAMES}
        load={crates(room)}
        caption={<strong>{useLabWords()('starCount', starsIn(saves, room))}</strong>}
      />
      {next && (
        <>
          <Picture name="robot-lab/onward" />
          <RoomPanel
            room={next.chapter}
            robots={[]}
            load={crates(next.chapter)}
            caption={t('upNext', { name: t(`room ${next.chapter}`) })}
          />
        </>
      )}
    </div>
  );
}
