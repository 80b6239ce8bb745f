import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { OPENING_SEEN } from '../../../app/robot-lab/factory.slots';
import { hasJumpedTo, isLastInRoom, isOpeningDue } from '../../../app/robot-lab/rooms';
import type { CampaignPuzzle } from '../../../domain/robot-lab/campaign-puzzle';
import { useApp } from '../../../ui/app-context';
import { Tool } from '../../../ui/button';
import { overScreen } from '../../../ui/mount';
import { useAwaitedPart, useOptionalPart } from '../../../ui/use-part';
import { screenPart } from '../../common/parts';
import { useShownRound } from '../../common/scene-context';
import { CardPrimer } from '../modes/puzzles/card-primer';
import { useLabWords } from '../words';
import { ROOM_RESULT } from './campaign-result';
import { MapOpener } from './map-opener';

const OPENING = screenPart(() => import('./opening'), { folders: ['robot-lab'] });

interface Props {
  readonly puzzle: CampaignPuzzle;
}

/** A new room's scene and then, for a player who has jumped ahead, the cards that the rooms before it teach. */
function Arrival({ puzzle }: Props): VNode | undefined {
  const room = puzzle.chapter;
  const { saves, input } = useApp();
  const { watched } = useShownRound();
  // An address or a host that names a puzzle gets it at once.
  const [isChosen] = useState(!watched && input.gestures.peek() > 0);
  const [isDue, setDue] = useState(() => isChosen && isOpeningDue(saves, room));
  const [isAhead] = useState(() => isChosen && hasJumpedTo(saves, puzzle));
  const end = (): void => setDue(false);
  useEffect(() => {
    if (!watched && isOpeningDue(saves, room)) saves.entry(OPENING_SEEN, String(room)).set(1);
  }, []);
  const loaded = useAwaitedPart(isDue ? OPENING : undefined, end);
  if (isAhead && !isDue) return <CardPrimer among={puzzle.cards} isAhead />;
  return loaded && overScreen(<loaded.RoomOpening room={room} onEnd={end} />);
}

/** What the campaign adds to a puzzle's screen: the way to the map, and the opening of a new room. */
export function CampaignTools({ puzzle }: Props): VNode {
  useOptionalPart(isLastInRoom(useApp().saves, puzzle) ? ROOM_RESULT : undefined);
  const [hasMap, setHasMap] = useState(false);
  return (
    <>
      <Tool picture="map" label={useLabWords().plain('map')} onPress={() => setHasMap(true)} />
      {hasMap && <MapOpener canSkip here={puzzle.number} onClose={() => setHasMap(false)} />}
      <Arrival puzzle={puzzle} />
    </>
  );
}
