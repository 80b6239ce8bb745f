import type { ComponentChildren, VNode } from 'preact';

interface GameCardProps {
  readonly title: ComponentChildren;
  /** The class that arranges the pictures. */
  readonly art: string;
  readonly children: ComponentChildren;
}

/** A game's card in the menu. */
export function GameCard({ title, art, children }: GameCardProps): VNode {
  return (
    <>
      <span class={`card-art ${art}`}>{children}</span>
      <strong>{title}</strong>
    </>
  );
}
