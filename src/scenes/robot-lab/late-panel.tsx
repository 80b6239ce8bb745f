import type { ComponentType, VNode } from 'preact';
import type { Part } from '../../app/loading/part';
import { useLatePart } from '../../ui/use-part';

/** Titles and rooms grow with the campaign, so a mode's panel in the menu is no part of the first download. */
export function LatePanel({ part }: { readonly part: Part<{ readonly Preview: ComponentType }> }): VNode | undefined {
  const loaded = useLatePart(part);
  return loaded && <loaded.Preview />;
}
