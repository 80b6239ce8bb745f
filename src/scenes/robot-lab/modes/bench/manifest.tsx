import type { VNode } from 'preact';
import { PUZZLE_LEVELS } from '../../../../app/robot-lab/puzzle-list';
import { ROBOT_NAMES } from '../../../../domain/robot-lab/cards';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart } from '../../../common/parts';
import { LAB_ART } from '../../art';
import { LabBrief } from '../../menu-panels';
import { useLabMenuWords } from '../../menu-words';

function BenchPreview(): VNode {
  return <LabBrief robots={ROBOT_NAMES}>{useLabMenuWords()('aboutBench')}</LabBrief>;
}

export default {
  id: 'bench',
  // It has no use for a level. With these, the chosen puzzle stays chosen, and `level=` in an address is no error.
  levels: PUZZLE_LEVELS,
  remembersLevel: true,
  Name: () => useLabMenuWords()('bench'),
  preview: () => <BenchPreview />,
  view: scenePart(() => import('./view'), LAB_ART),
} satisfies ModeManifest;
