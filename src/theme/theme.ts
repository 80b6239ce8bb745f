type Table<T> = Readonly<Record<string, T>>;

/** One note or burst of a sound. Times are in seconds, and the pitch slides `from` one frequency `to` another. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly from: number;
  readonly to?: number;
  readonly at?: number;
  readonly length: number;
  readonly gain: number;
}

export interface Voice extends Pick<Tone, 'wave' | 'gain'> {
  /** One word for each step: a note such as `F#4`, `-` to hold it, or `.` to rest. A short voice repeats. */
  readonly notes: string;
  /** It is silent until the game's intensity has risen to this. */
  readonly intensity?: number;
  /** Multiplies the pitch over the length of a note, as for a drum. */
  readonly slide?: number;
  /** In steps, for notes that ring on or are cut short. */
  readonly length?: number;
}

export interface Tune {
  readonly stepsPerMinute: number;
  readonly voices: readonly Voice[];
}

/** The strength is from 0 to 1. */
export type Rumble = readonly [strength: number, ms: number];

/**
 * One folder of a theme, which is loaded as a whole. The `ui` pack also holds what lies at the theme's top.
 * Pictures and sounds go by their path without an ending: `pacman/player`.
 */
export interface ThemePack {
  /** For each language, and for `all`: words of the game's own texts, and what this theme says in their place. */
  readonly names: Table<Table<string>>;
  /** As data addresses. One that is several times as wide as it is high is a strip of square frames. */
  readonly pictures: Table<string>;
  /** The icon table: a single character, and the picture that stands for it in the game's own texts. */
  readonly icons: Table<string>;
  readonly sounds: Table<readonly Tone[]>;
  /** For the sounds that a pad can feel. */
  readonly rumbles: Table<Rumble>;
  /** By folder. */
  readonly music: Table<Tune>;
}

/** A folder under assets/. */
export interface Theme {
  /** By language. */
  readonly title: Table<string>;
  /** By folder. */
  readonly packs: Table<() => Promise<{ readonly default: ThemePack }>>;
}

/** The pictures and sounds that a screen needs. */
export interface Art {
  /** The theme's folders, beside `ui`. */
  readonly folders: readonly string[];
  /** Whether it shows words that a round does without, as the pages and the editors do. See build/catalogue-files.ts. */
  readonly words?: 'tools';
  /** The names of the pictures that it draws on a canvas. They are decoded before it starts. */
  readonly onCanvas?: RegExp;
}
