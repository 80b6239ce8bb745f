import type { VNode } from 'preact';
import { Picture } from './picture';

export function Logo(): VNode {
  return (
    <span class="logo">
      <Picture name="ui/logo" />
      <span>
        <b>Trio</b> Arcade
      </span>
    </span>
  );
}
