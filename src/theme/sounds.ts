/** One note or burst of a sound. Times are in seconds, and the pitch slides `from` one frequency `to` another. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly from: number;
  readonly to?: number;
  readonly at?: number;
  readonly length: number;
  readonly gain: number;
}

const FILES = import.meta.glob<Record<string, Tone[]>>('./*/sounds.json', {
  base: '../../assets/classic',
  eager: true,
  import: 'default',
});

/** By folder and name: `pacman/dot`. */
const SOUNDS: ReadonlyMap<string, readonly Tone[]> = new Map(
  Object.entries(FILES).flatMap(([path, recipes]) =>
    Object.entries(recipes).map(([name, tones]) => [`${path.split('/').at(-2)}/${name}`, tones] as const),
  ),
);

export function soundRecipe(name: string): readonly Tone[] {
  const recipe = SOUNDS.get(name);
  if (!recipe) throw new Error(`The theme has no sound "${name}"`);
  return recipe;
}
