// RobotLab's panels in the menu.
import './menu.css';
import { type ComponentChildren, createPortal, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { endlessTally } from '../../../app/robot-lab/endless-tally';
import { starsOf, starTotals } from '../../../app/robot-lab/progress';
import { PLAY_ORDER, PUZZLE_LIST } from '../../../app/robot-lab/puzzle-list';
import { puzzlesIn, signOf } from '../../../app/robot-lab/rooms';
import type { PuzzleSummary } from '../../../domain/robot-lab/campaign-puzzle';
import { ROBOT_NAMES, type RobotName } from '../../../domain/robot-lab/cards';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { elementById } from '../../../ui/mount';
import { Picture } from '../../../ui/picture';
import { Stepper } from '../../../ui/rows';
import { useAwaitedPart, useOptionalPart } from '../../../ui/use-part';
import { openMaker } from '../maker/open-maker';
import { Stars } from '../menu-panels';
import { useLabMenuWords } from '../menu-words';
import { textOf } from '../puzzle-text';
import { PUZZLE_IMPORTER } from '../shared/part';
import { Crate } from './crate';
import { MapOpener } from './map-opener';
import { roomAt, roomPart } from './room-art';
import { useFactoryWords } from './words';

function usePuzzle(): PuzzleSummary | undefined {
  return PUZZLE_LIST[useApp().selection.choice.value.level - 1];
}

export function PuzzleStepper(): VNode | undefined {
  const { selection, saves } = useApp();
  const t = useLabMenuWords();
  const puzzle = usePuzzle();
  if (!puzzle) return undefined;
  const { title } = textOf(puzzle);
  return (
    <Stepper
      label={t.plain('puzzle')}
      valueText={title}
      previousLabel={t.plain('previousPuzzle')}
      nextLabel={t.plain('nextPuzzle')}
      value={puzzle.place}
      max={PLAY_ORDER.length}
      onChange={(place) => selection.chooseLevel(PLAY_ORDER[place - 1]?.number ?? 1)}
    >
      <small>
        {t('puzzle')} {signOf(puzzle)} <Stars count={starsOf(saves, puzzle.id)} />
      </small>
      <strong>{title}</strong>
    </Stepper>
  );
}

interface RoomPanelProps {
  readonly room: number;
  readonly robots: readonly RobotName[];
  /** What stands on the belt. */
  readonly load: ComponentChildren;
  readonly caption: ComponentChildren;
  /** A button before the two that every panel has. */
  readonly tool?: ComponentChildren;
}

function PanelTool({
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
function RoomPanel({ room, robots, load, caption, tool }: RoomPanelProps): VNode {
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

export function PuzzlePreview(): VNode | undefined {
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
        caption={textOf(puzzle).goal}
        tool={
          <PanelTool
            picture="map"
            name={t.plain('mapShort')}
            label={t.plain('mapShort')}
            onPress={() => setHasMap(true)}
          />
        }
      />
      <ul class="chips room-chips">
        <li>{menu(`help ${selection.choice.value.difficulty}`)}</li>
        <li class="record">{menu('starCount', starTotals(saves))}</li>
      </ul>
      {hasMap && <MapOpener here={puzzle.number} onClose={() => setHasMap(false)} />}
    </>
  );
}

const SAMPLE_CRATES = [7, 2, 9, 4, 1, 6, 3];

export function EndlessPreview(): VNode {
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
        caption={t('aboutEndless')}
      />
      <ul class="chips room-chips">
        <li class="short">{t(`par ${difficulty}`)}</li>
        <li class="record">{t('endlessCount', { count: solved })}</li>
      </ul>
    </>
  );
}
