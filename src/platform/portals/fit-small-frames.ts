/** The smallest screen that the layouts are made for, either way up. */
const SMALLEST = { long: 640, short: 360 };

/** In a smaller frame the page is laid out at that size and scaled down. `keptFree` is taken off the long side. */
export function fitSmallFrames(keptFree: number): void {
  function fit(): void {
    const [long, short] = [Math.max(innerWidth, innerHeight) - keptFree, Math.min(innerWidth, innerHeight)];
    const scale = Math.min(long / SMALLEST.long, short / SMALLEST.short);
    const isScaled = scale > 0 && scale < 1;
    const size = isScaled ? `${100 / scale}%` : '';
    Object.assign(document.body.style, {
      width: size,
      height: size,
      transformOrigin: '0 0',
      scale: isScaled ? scale : '',
    });
    document.documentElement.style.setProperty('--fit', String(isScaled ? scale : 1));
  }
  window.addEventListener('resize', fit);
  fit();
}
