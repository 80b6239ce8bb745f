// What each product is called and how it is described, in the `lantern` theme.

export interface Listing {
  /** In the names of its files. */
  readonly slug: string;
  readonly title: string;
  /** A picture of the theme's. */
  readonly logo: string;
  readonly genre: string;
  readonly tags: readonly string[];
  /** YouTube takes 150 characters. */
  readonly summary: string;
  readonly description: readonly string[];
  readonly controls: readonly string[];
}

const MENUS = 'Choose: tap, click, or arrow keys and Enter';
const STEERING = 'Steer: arrow keys, WASD, or swipe';
const PAUSE = 'Pause: P or Esc';
const PAD = 'A gamepad works everywhere';

/** By the game's id. */
export const GAME_LISTINGS = {
  pacman: {
    slug: 'glimmer',
    title: 'Glimmer',
    logo: 'pacman/player',
    genre: 'Arcade',
    tags: ['maze', 'arcade', 'collect', '2 player', 'animals'],
    summary:
      'Lead a firefly through night-time mazes. Wake the sleepers, gather a long train behind you, then turn and gulp them all.',
    description: [
      'You are Glimmer, a firefly in a maze full of sleepers. Fly past one and it wakes and follows you. The longer the train behind you, the bigger the feast when you reach a berry and turn round.',
      'Travel through five worlds, each with its own tricks and a boss at its end, and earn three stars on every level. Then chase high scores in Rush, race the clock in Time Trial, or team up with a friend on one keyboard. There is a new challenge every day.',
    ],
    controls: [STEERING, PAUSE, PAD],
  },
  'dice-duel': {
    slug: 'dice-duel',
    title: 'DiceDuel',
    logo: 'dice-duel/die',
    genre: 'Strategy',
    tags: ['dice', 'roguelike', 'turn-based', '2 player', 'animals'],
    summary:
      'Roll swords and shields, rebuild your dice side by side, and fight your way from the woods to the dragon.',
    description: [
      'Strike with what you have rolled, or roll again and risk a fumble. After each fight, change a side of a die or take a charm, until poison, mirrors and bombs add up to one enormous turn.',
      'Take the Fox through the Sunny Woods, the Crystal Caves and the Cloud Keep, and earn three more heroes on the way. No two runs are alike. There are also quick duels against the computer or a friend, and a new challenge every day.',
    ],
    controls: [MENUS, PAUSE, PAD],
  },
  'robot-lab': {
    slug: 'robot-lab',
    title: 'RobotLab',
    logo: 'robot-lab/r2d2',
    genre: 'Puzzle',
    tags: ['puzzle', 'logic', 'programming', 'robots', 'brain'],
    summary: 'Lay a row of cards, press Run, and watch your robots sort the crates. Can you do it with one card fewer?',
    description: [
      'The factory is in a muddle, and its robots do only what your cards say. Lay a row, press Run, and watch the crates get sorted, stashed, flipped and dropped. If it goes wrong, step back and see why.',
      'Each room brings new cards, from the first simple sort to alarms and loops. Find the shortest program for a second star, and ask for a hint when you are stuck. Endless mode keeps making new puzzles, and there is a new challenge every day.',
    ],
    controls: [MENUS, 'Run the program: R', PAUSE, PAD],
  },
} as const satisfies Record<string, Listing>;

export type GameId = keyof typeof GAME_LISTINGS;
export const GAME_IDS = Object.keys(GAME_LISTINGS) as GameId[];

export const BUNDLE_LISTING: Listing = {
  slug: 'trio-arcade',
  title: 'Trio Arcade',
  logo: 'ui/logo',
  genre: 'Arcade',
  tags: ['arcade', 'maze', 'dice', 'puzzle', '2 player'],
  summary: 'Three games in one: a firefly’s maze chase, a dice-building adventure and a robot programming puzzle.',
  description: [
    ...Object.values(GAME_LISTINGS).map(({ title, summary }) => `${title}: ${summary}`),
    'Each game has a new challenge every day, and badges that unlock new looks.',
  ],
  controls: [STEERING, MENUS, PAUSE, PAD],
};
