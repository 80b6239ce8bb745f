import bench from '../../../../locales/en/play/robot-bench';
import { phrasebook } from '../../../../ui/phrasebook';

export const useBenchWords = phrasebook(bench, 'robot-bench');
