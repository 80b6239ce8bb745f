import type { ComponentChildren, VNode } from 'preact';

interface GameCardProps {
  readonly words: (key: 'title' | 'tagline') => ComponentChildren;
  /** The class that arranges the pictures. */
  readonly art: string;
  readonly children: ComponentChildren;
}

/** A game's card in the menu. */
export function GameCard({ words, art, children }: GameCardProps): VNode {
  return (
    <>
      <span class={`card-art ${art}`}>{children}</span>
      <span class="card-text">
        <strong>{words('title')}</strong>
        <small>{words('tagline')}</small>
      </span>
    </>
  );
}
