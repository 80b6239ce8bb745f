import type { ComponentChildren, VNode } from 'preact';
import { Button } from './button';
import { Picture } from './picture';

interface TileProps {
  readonly picture: string;
  readonly isOn?: boolean;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

/** A button with its picture above its name. */
export function Tile({ picture, children, ...button }: TileProps): VNode {
  return (
    <Button class="tile" {...button}>
      <Picture name={picture} />
      <small>{children}</small>
    </Button>
  );
}
