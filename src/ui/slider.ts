/** Handlers that tell how far across its element a pointer is pressed or dragged, from 0 to 1. */
export function sliding(
  onSlide: (share: number) => void,
): Record<'onPointerDown' | 'onPointerMove', (event: PointerEvent) => void> {
  const slide = (event: PointerEvent): void => {
    const element = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
    const { left, width } = element.getBoundingClientRect();
    if (element.hasPointerCapture(event.pointerId)) onSlide(Math.max(0, Math.min(1, (event.clientX - left) / width)));
  };
  return { onPointerDown: slide, onPointerMove: slide };
}
