import { MAGIC_VALUE } from '../../../domain/robot-lab/exceptions';
import './crate.css';
import type { VNode } from 'preact';

/** A crate outside the lab's canvas. It is twice as high as wide at `largest`. */
export function Crate({ value, largest = 9 }: { readonly value: number; readonly largest?: number }): VNode {
  const share = Math.min(1, Math.abs(value) / largest);
  return (
    <span class={value === MAGIC_VALUE ? 'toy-crate trouble' : 'toy-crate'} style={{ '--share': share }}>
      {String(value).replace('-', '−')}
    </span>
  );
}
