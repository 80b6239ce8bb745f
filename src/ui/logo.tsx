import type { VNode } from 'preact';
import { useApp } from './app-context';
import { Picture } from './picture';

export function Logo(): VNode {
  const { title, logo } = useApp().hosting.wishes;
  return (
    <span class="logo">
      {logo ? <img class="brand" src={logo} alt="" /> : <Picture name="ui/logo" />}
      {title ? (
        <bdi>{title}</bdi>
      ) : (
        <span>
          <b>Trio</b> Arcade
        </span>
      )}
    </span>
  );
}
