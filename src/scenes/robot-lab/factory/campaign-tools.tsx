import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { OPENING_SEEN } from '../../../app/robot-lab/factory.slots';
import { isOpeningDue, type Room } from '../../../app/robot-lab/rooms';
import { useApp } from '../../../ui/app-context';
import { Tool } from '../../../ui/button';
import { overScreen } from '../../../ui/mount';
import { useAwaitedPart } from '../../../ui/use-part';
import { screenPart } from '../../common/parts';
import { useShownRound } from '../../common/scene-context';
import { useLabWords } from '../words';
import { MapOpener } from './map-opener';

const OPENING = screenPart(() => import('./opening'), { folders: ['robot-lab'] });

function DueOpening({ room }: { readonly room: Room }): VNode | undefined {
  const { saves, input } = useApp();
  const { watched } = useShownRound();
  // An address or a host that names a puzzle gets it at once.
  const [isDue, setDue] = useState(() => !watched && input.gestures.peek() > 0 && isOpeningDue(saves, room));
  const end = (): void => setDue(false);
  useEffect(() => {
    if (!watched && isOpeningDue(saves, room)) saves.entry(OPENING_SEEN, String(room)).set(1);
  }, []);
  const loaded = useAwaitedPart(isDue ? OPENING : undefined, end);
  return loaded && overScreen(<loaded.RoomOpening room={room} onEnd={end} />);
}

/** What the campaign adds to a puzzle's screen: the way to the map, and the opening of a new room. */
export function CampaignTools({ number, chapter }: { readonly number: number; readonly chapter: Room }): VNode {
  const [hasMap, setHasMap] = useState(false);
  return (
    <>
      <Tool picture="map" label={useLabWords().plain('map')} onPress={() => setHasMap(true)} />
      {hasMap && <MapOpener canSkip here={number} onClose={() => setHasMap(false)} />}
      <DueOpening room={chapter} />
    </>
  );
}
