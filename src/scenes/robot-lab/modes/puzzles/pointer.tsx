import type { VNode } from 'preact';
import { Picture } from '../../../../ui/picture';

/** A hand over the control that it is put into. */
export function Pointer(): VNode {
  return <Picture name="robot-lab/hand" class="pointer" />;
}
