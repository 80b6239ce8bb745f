import type { VNode } from 'preact';
import { useLatePart } from '../../ui/use-part';
import { screenPart } from '../common/parts';
import { LAB_ART } from './art';

/** Titles and rooms grow with the campaign, so the menu's panels are no part of the first download. */
const PANELS = screenPart(() => import('./factory/menu'), { folders: LAB_ART.folders });

interface LatePanelProps {
  readonly name: 'PuzzlePreview' | 'PuzzleStepper' | 'EndlessPreview';
  /** Keeps its room free meanwhile. */
  readonly standIn?: VNode;
}

export function LatePanel({ name, standIn }: LatePanelProps): VNode | undefined {
  const Panel = useLatePart(PANELS)?.[name];
  return Panel ? <Panel /> : standIn;
}
