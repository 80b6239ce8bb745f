import './opening.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Room } from '../../../app/robot-lab/rooms';
import { type Actor, lookAt, type Opening } from '../../../app/robot-lab/staging';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Picture } from '../../../ui/picture';
import { useOptionalPart } from '../../../ui/use-part';
import { Crate } from './crate';
import { OPENINGS } from './opening-scripts';
import { roomPart } from './room-art';
import { useFactoryWords } from './words';

/** A longer frame is a stall, during which the opening waits. */
const LONGEST_FRAME_MS = 100;

/** Plays its sounds on the way, and stands still while the game does. */
function useSeconds({ seconds: length, sounds }: Opening, onEnd: () => void): number {
  const { pauses, sound } = useApp();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    let [now, lastMs] = [0, Infinity];
    const advance = (timeMs: number): void => {
      const before = now;
      if (!pauses.any.peek()) now += Math.max(0, Math.min(timeMs - lastMs, LONGEST_FRAME_MS)) / 1000;
      lastMs = timeMs;
      for (const [at, name] of sounds) if (at > before && at <= now) sound.play(`robot-lab/${name}`);
      setSeconds(now);
      if (now >= length) onEnd();
      else frame = requestAnimationFrame(advance);
    };
    let frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  }, []);
  return seconds;
}

function Figure({ actor, seconds }: { readonly actor: Actor; readonly seconds: number }): VNode {
  const { x, y, turn, size, frame } = lookAt(actor, seconds, useApp().preferences.settings.reducedMotion);
  return (
    <div
      class="actor"
      style={{ '--x': x, '--y': y, '--width': actor.width, '--frame': frame, rotate: `${turn}deg`, scale: `${size}` }}
    >
      {'value' in actor ? <Crate value={actor.value} /> : <Picture name={`robot-lab/${actor.picture}`} class="" />}
    </div>
  );
}

/** A few seconds without words, in which the robots act out a room's idea. Any press ends it. */
export function RoomOpening({ room, onEnd }: { readonly room: Room; readonly onEnd: () => void }): VNode {
  const t = useFactoryWords();
  const opening = OPENINGS[room];
  const { actors, belt, darkUntil = 0 } = opening;
  const seconds = useSeconds(opening, onEnd);
  useOptionalPart(roomPart(room));
  return (
    <Dialog
      class="opening"
      title={t(`room ${room}`)}
      onClose={onEnd}
      onClick={onEnd}
      buttons={<Button onPress={onEnd}>{t('skipOpening')}</Button>}
    >
      <p class="unseen">{t(`opening ${room}`)}</p>
      <div class={seconds < darkUntil ? 'opening-set dark' : 'opening-set'} aria-hidden>
        <Picture name={`robot-lab/room-${room}/backdrop`} class="" />
        <div class="opening-stage">
          {belt && <div class="opening-belt" style={{ '--from': belt[0], '--to': belt[1] }} />}
          {actors.map((actor, index) => (
            <Figure key={index} actor={actor} seconds={seconds} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
