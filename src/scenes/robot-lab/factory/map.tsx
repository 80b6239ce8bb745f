import { CHAPTERS, PLAY_ORDER, PUZZLE_LIST } from '../../../app/robot-lab/puzzle-list';
import { Button } from '../../../ui/button';
import { CloseButton } from '../../../ui/close-button';
import { MapPath } from './map-path';
import './map.css';
import './map-crate.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { starsOf, starTotals } from '../../../app/robot-lab/progress';
import { puzzleAfter, puzzlesIn, type Room, signOf, starsIn } from '../../../app/robot-lab/rooms';
import type { PuzzleSummary } from '../../../domain/robot-lab/campaign-puzzle';
import { useApp } from '../../../ui/app-context';
import { Dialog } from '../../../ui/dialog';
import { Picture } from '../../../ui/picture';
import { Stars } from '../menu-panels';
import { textOf } from '../puzzle-text';
import { useLabWords } from '../words';
import type { MapProps } from './map-opener';
import { openPuzzle } from './open-puzzle';
import { useFactoryWords } from './words';

const STOREYS = [0, 2, 4].map((first) => CHAPTERS.slice(first, first + 2));

interface RoomProps {
  readonly room: Room;
  readonly here: number;
  readonly onLook: (puzzle: PuzzleSummary) => void;
}

/** Each puzzle is a crate on the way through the factory, and is wrapped as a present once it is solved. */
function MapRoom({ room, here, onLook }: RoomProps): VNode {
  const app = useApp();
  const [t, factory] = [useLabWords(), useFactoryWords()];
  const puzzles = puzzlesIn(room);
  const stars = starsIn(app.saves, room);
  const isLit = stars.count > 0 || puzzles.some(({ number }) => number === here);
  const half = Math.ceil(puzzles.length / 2);
  // Its row and column where the way runs to the right, and back above that.
  const turned = (place: number): string => (place < half ? `2 / ${place + 1}` : `1 / ${2 * half - place}`);
  return (
    <section class={isLit ? 'map-room' : 'map-room unlit'}>
      <Picture name={`robot-lab/room-${room}/backdrop`} class="room-picture" />
      <h3>
        <b>{room}</b> <span>{factory(`room ${room}`)}</span> <small>{t('starCount', stars)}</small>
      </h3>
      <ol>
        {puzzles.map((puzzle, place) => {
          const count = starsOf(app.saves, puzzle.id);
          const isHere = puzzle.number === here;
          return (
            <li key={puzzle.id} style={{ '--turned': turned(place) }}>
              <button
                type="button"
                class={`map-crate stars-${count}`}
                data-first={isHere || undefined}
                aria-current={isHere || undefined}
                aria-label={`${signOf(puzzle)}: ${textOf(puzzle).title}. ${t.plain('starsWon', { count })}`}
                onFocus={() => onLook(puzzle)}
                onPointerEnter={() => onLook(puzzle)}
                onClick={() => {
                  openPuzzle(app, puzzle.number);
                  app.sound.play('ui/confirm');
                }}
              >
                {isHere && <Picture name="robot-lab/r2d2" class="visitor" />}
                <b>{place + 1}</b>
                <Stars count={count} />
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Every puzzle is open, so that nobody is ever stuck. */
export function FactoryMap({ here, canSkip, onClose }: MapProps): VNode {
  const app = useApp();
  const [t, lab] = [useFactoryWords(), useLabWords()];
  const current = PUZZLE_LIST[here - 1];
  const [looked, setLooked] = useState(current);
  const next = canSkip && current && puzzleAfter(current);
  useEffect(() => app.sound.playInterlude('robot-lab/map'), []);
  return (
    <Dialog
      class="factory-map"
      title={[t('factory'), <small key="stars">{lab('starCount', starTotals(app.saves))}</small>]}
      onClose={onClose}
      buttons={
        <>
          {next && <Button onPress={() => openPuzzle(app, next.number)}>{lab('skip')}</Button>}
          <CloseButton onPress={onClose} />
        </>
      }
    >
      <Picture name="robot-lab/map/sky" class="map-sky" />
      <div class="factory-site" data-scrolls>
        <div class="factory">
          <Picture name="robot-lab/map/roof" class="factory-roof" />
          <div class="factory-floors">
            {STOREYS.map((rooms, storey) => (
              <div key={storey} class="factory-storey">
                {rooms.map((room) => (
                  <MapRoom key={room} room={room} here={here} onLook={setLooked} />
                ))}
              </div>
            ))}
            <MapPath solved={PLAY_ORDER.map(({ id }) => starsOf(app.saves, id) > 0)} />
          </div>
        </div>
      </div>
      <p class="map-caption" aria-hidden>
        {looked && `${signOf(looked)} · ${textOf(looked).title}`}
      </p>
    </Dialog>
  );
}
