import type { ComponentChildren, VNode } from 'preact';
import { fromTheme, pictureOf } from '../theme/look';

interface PictureProps {
  readonly name: string;
  readonly class?: string;
}

/**
 * A picture of the theme's, or the first frame of a strip. It is decoration: the words beside it carry the meaning.
 * It keeps its room free until its folder has loaded.
 */
export function Picture({ name, class: className = 'icon' }: PictureProps): VNode {
  return <img class={`picture ${className}`} src={pictureOf(name)} alt="" draggable={false} />;
}

/** Swaps each character of the icon table for its picture. Never give it a player's own text. */
export function withIcons(text: string): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  for (const character of text) {
    const picture = fromTheme('icons', character);
    const last = parts.at(-1);
    if (picture) parts.push(<Picture name={picture} />);
    else if (typeof last === 'string') parts[parts.length - 1] = last + character;
    else parts.push(character);
  }
  return parts;
}

export function withoutIcons(text: string): string {
  return [...text].filter((character) => !fromTheme('icons', character)).join('');
}
