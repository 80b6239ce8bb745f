import type { VNode } from 'preact';

/** A running number. The font's digits differ in width, so each gets a box, and nothing jitters. */
export function Digits({ text }: { readonly text: string }): VNode {
  return (
    <span class="digits">
      {[...text].map((character, index) => (/\d/.test(character) ? <span key={index}>{character}</span> : character))}
    </span>
  );
}
