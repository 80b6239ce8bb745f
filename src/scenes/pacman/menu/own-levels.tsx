import type { ComponentType, VNode } from 'preact';
import type { Part } from '../../../app/loading/part';
import { marksOn } from '../../../app/pacman/journey/progress';
import type { Level } from '../../../app/pacman/level';
import { useApp } from '../../../ui/app-context';
import { useLatePart } from '../../../ui/use-part';
import { LatePicker } from '../../common/late-panel';
import type { ModeManifest } from '../../common/manifest';
import { MazeFrame } from './maze-panel';

/** The menu's panels for a mode with levels of its own. They load with those levels. */
export interface OwnLevelPanels {
  readonly levels: readonly Level[];
  readonly Preview: ComponentType;
  readonly Picker: ComponentType;
}

function Panel({ part }: { readonly part: Part<OwnLevelPanels> }): VNode {
  const { saves, selection } = useApp();
  const { level, mode } = selection.choice.value;
  const panels = useLatePart(part);
  return (
    <MazeFrame level={panels?.levels[level - 1]} isPlain={mode === 'journey' && marksOn(saves, 1) === 0}>
      {panels && <panels.Preview />}
    </MazeFrame>
  );
}

/** The part of a manifest that Journey and Rush have alike. */
export function ownLevelsManifest(
  count: number,
  part: Part<OwnLevelPanels>,
): Pick<ModeManifest, 'levels' | 'preview' | 'options'> {
  return {
    levels: Array<boolean>(count).fill(true),
    preview: () => <Panel key={count} part={part} />,
    options: () => <LatePicker part={part} />,
  };
}
