import type { ComponentType, VNode } from 'preact';
import type { Part } from '../../../app/loading/part';
import type { Level } from '../../../app/pacman/level';
import { useApp } from '../../../ui/app-context';
import { useLatePart } from '../../../ui/use-part';
import type { ModeManifest } from '../../common/manifest';
import { MazeTools } from './maze-panel';

/** The menu's panels for a mode with levels of its own. They load with those levels. */
export interface OwnLevelPanels {
  readonly levels: readonly Level[];
  readonly Preview: ComponentType;
  readonly Picker: ComponentType;
}

function Panel({ part }: { readonly part: Part<OwnLevelPanels> }): VNode {
  const { level } = useApp().selection.choice.value;
  const panels = useLatePart(part);
  return (
    <div class="maze-panel">
      <div>{panels && <panels.Preview />}</div>
      <MazeTools level={panels?.levels[level - 1]} />
    </div>
  );
}

function Picker({ part: { value: panels } }: { readonly part: Part<OwnLevelPanels> }): VNode {
  return panels ? <panels.Picker /> : <div class="stepper" />;
}

/** The part of a manifest that Journey and Rush have alike. */
export function ownLevelsManifest(
  count: number,
  part: Part<OwnLevelPanels>,
): Pick<ModeManifest, 'levels' | 'preview' | 'options'> {
  return {
    levels: Array<boolean>(count).fill(true),
    preview: () => <Panel key={count} part={part} />,
    options: () => <Picker part={part} />,
  };
}
