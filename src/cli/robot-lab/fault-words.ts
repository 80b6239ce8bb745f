import type { PuzzleFault } from '../../domain/robot-lab/puzzle-file';
import codeWords from '../../locales/en/play/codes';
import faultWords from '../../locales/en/play/puzzles-faults';

export function messageOfFault(fault: PuzzleFault): string {
  const values: Readonly<Record<string, unknown>> = fault;
  return { ...codeWords, ...faultWords }[fault.code].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
