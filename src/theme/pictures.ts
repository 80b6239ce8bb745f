export const THEMES = ['classic'] as const;

const FILES = import.meta.glob<string>('./**/*.{svg,png}', {
  base: '../../assets/classic',
  eager: true,
  query: '?inline',
  import: 'default',
});

/**
 * The theme's pictures as data addresses, by their path without its ending: `pacman/hero`.
 * A picture that is several times as wide as it is high is a strip of square frames.
 */
export const PICTURES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, address]) => [pictureName(path), address]),
);

export function pictureName(path: string): string {
  return path.replace(/^\.\/|\.(svg|png)$/g, '');
}

export function pictureAddress(name: string): string {
  const address = PICTURES.get(name);
  if (address === undefined) throw new Error(`The theme has no picture "${name}"`);
  return address;
}
