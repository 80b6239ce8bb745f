import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { starsOf } from '../../../app/robot-lab/progress';
import { PLAY_ORDER, PUZZLE_LIST } from '../../../app/robot-lab/puzzle-list';
import { puzzlesIn, signOf } from '../../../app/robot-lab/rooms';
import type { PuzzleSummary } from '../../../domain/robot-lab/campaign-puzzle';
import { useApp } from '../../../ui/app-context';
import { Stepper } from '../../../ui/rows';
import { Tile } from '../../../ui/tile';
import { Stars } from '../menu-panels';
import { useLabMenuWords } from '../menu-words';
import { textOf } from '../puzzle-text';
import { MapOpener } from './map-opener';
import { RoomPanel } from './room-panel';
import { useFactoryWords } from './words';

function usePuzzle(): PuzzleSummary | undefined {
  return PUZZLE_LIST[useApp().selection.choice.value.level - 1];
}

export function Picker(): VNode | undefined {
  const { selection, saves } = useApp();
  const t = useLabMenuWords();
  const puzzle = usePuzzle();
  if (!puzzle) return undefined;
  const { title } = textOf(puzzle);
  // As far as the player has come. The map leads to any other.
  const last = Math.max(...PLAY_ORDER.map(({ id, place }) => (starsOf(saves, id) > 0 ? place + 1 : 1)), puzzle.place);
  return (
    <Stepper
      label={t.plain('puzzle')}
      valueText={title}
      previousLabel={t.plain('previousPuzzle')}
      nextLabel={t.plain('nextPuzzle')}
      value={puzzle.place}
      max={Math.min(last, PLAY_ORDER.length)}
      onChange={(place) => selection.chooseLevel(PLAY_ORDER[place - 1]?.number ?? 1)}
    >
      <small>
        {t('puzzle')} {signOf(puzzle)} <Stars count={starsOf(saves, puzzle.id)} />
      </small>
      <strong>{title}</strong>
    </Stepper>
  );
}

export function Preview(): VNode | undefined {
  const { saves, selection } = useApp();
  const [t, menu] = [useFactoryWords(), useLabMenuWords()];
  const [hasMap, setHasMap] = useState(false);
  const puzzle = usePuzzle();
  if (!puzzle) return undefined;
  return (
    <>
      <RoomPanel
        room={puzzle.chapter}
        robots={puzzle.robots.length > 0 ? puzzle.robots : ['r2d2']}
        load={puzzlesIn(puzzle.chapter).map(({ id }) => (
          <i key={id} class={`stars-${starsOf(saves, id)} ${id === puzzle.id ? 'here' : ''}`} />
        ))}
        caption={t('roomNamed', { number: puzzle.chapter, name: t(`room ${puzzle.chapter}`) })}
        tool={
          <Tile picture="ui/map" onPress={() => setHasMap(true)}>
            {t('mapShort')}
          </Tile>
        }
      />
      <ul class="chips room-chips">
        <li>{menu(`help ${selection.choice.value.difficulty}`)}</li>
      </ul>
      {hasMap && <MapOpener here={puzzle.number} onClose={() => setHasMap(false)} />}
    </>
  );
}
