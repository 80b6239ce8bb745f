import * as v from 'valibot';
import type { GameOffer } from '../navigation/choice';
import { AnyObject, Flag, lineUpTo, listUpTo, objectOf, oneOf, readAs, textUpTo } from './fields';
import type { ColorToken, Feature } from './messages';

export const HOST_LIMITS = { name: 64, title: 60, address: 2000, logo: 200_000, rows: 100, account: 200 } as const;

const FEATURES: readonly Feature[] = ['quit', 'share', 'editor', 'language', 'fullscreen', 'daily'];
const COLOR_TOKENS: readonly ColorToken[] = [
  'ink',
  'dusk',
  'panel',
  'raised',
  'line',
  'text',
  'soft-text',
  'gold',
  'violet',
  'pacman',
  'dice-duel',
  'robot-lab',
];

/** Gives an opaque colour as `#rrggbb`, and undefined for any other text. */
export type ColorReader = (text: string) => string | undefined;

const ADDRESS = `an http or https address of up to ${HOST_LIMITS.address} characters`;
const Address = v.pipe(
  textUpTo(HOST_LIMITS.address, ADDRESS),
  readAs(
    (text: string) => (/^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).href : undefined),
    ADDRESS,
  ),
);

const LOGO = `the data: address of an image, of up to ${HOST_LIMITS.logo} characters`;
const Logo = v.pipe(
  textUpTo(HOST_LIMITS.logo, LOGO),
  v.regex(/^data:image\/(png|jpeg|webp|avif|gif|svg\+xml)[;,]/i, LOGO),
);

function hidden(games: readonly GameOffer[]): v.GenericSchema<unknown, string[]> {
  const names = [...FEATURES, ...games.flatMap(({ modes }) => modes.map(({ id }) => id))];
  return v.pipe(
    listUpTo(100, oneOf(names)),
    v.check(
      (hide) => games.every(({ modes }) => modes.some(({ id }) => !hide.includes(id))),
      'a list that leaves each game a mode (the games parameter leaves out a whole game)',
    ),
  );
}

/** `null` takes a field back. */
export function configureFields(games: readonly GameOffer[], readColor: ColorReader): v.ObjectEntries {
  const color = v.pipe(textUpTo(100, 'an opaque CSS colour'), readAs(readColor, 'an opaque CSS colour'));
  return {
    player: v.nullish(objectOf({ name: lineUpTo(HOST_LIMITS.name) })),
    shareUrl: v.nullish(Address),
    breaks: v.optional(Flag),
    // Its reader is large, and loads only when there is one.
    pack: v.optional(v.unknown()),
    hide: v.nullish(hidden(games)),
    brand: v.nullish(
      objectOf({
        title: v.optional(lineUpTo(HOST_LIMITS.title)),
        logo: v.optional(Logo),
        colors: v.optional(v.pipe(AnyObject, v.record(oneOf(COLOR_TOKENS), color))),
      }),
    ),
  };
}
