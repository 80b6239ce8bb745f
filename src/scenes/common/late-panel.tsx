import type { ComponentType, VNode } from 'preact';
import type { Part } from '../../app/loading/part';
import { useLatePart } from '../../ui/use-part';

/** A mode's preview in the menu, where that needs content which is no part of the first download. */
export function LatePanel({ part }: { readonly part: Part<{ readonly Preview: ComponentType }> }): VNode | undefined {
  const loaded = useLatePart(part);
  return loaded && <loaded.Preview />;
}

/** The row that comes with such a preview. Its room is kept free until then. */
export function LatePicker({ part }: { readonly part: Part<{ readonly Picker: ComponentType }> }): VNode {
  return part.value ? <part.value.Picker /> : <div class="stepper" />;
}
