import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../../domain/core/difficulty';
import { LANGUAGES, type Language } from '../../locales/languages';
import { readDay } from '../daily/today';
import { type Choice, firstChoice, type GameOffer, modeOf } from './choice';

/** How the page's address asks the game to start. */
export interface Launch<Game extends GameOffer> {
  /** The games that the menu offers. */
  readonly games: readonly Game[];
  readonly game: Game;
  readonly choice: Choice;
  readonly skipsMenu: boolean;
  /** The day whose challenges it names. */
  readonly daily?: string;
  readonly seed?: number;
  readonly language?: Language;
  readonly theme?: string;
  readonly muted?: boolean;
  /** Each value that was not understood, as `name=value`. */
  readonly wrong: readonly string[];
}

export interface LaunchOptions<Game extends GameOffer> {
  readonly games: readonly [Game, ...Game[]];
  readonly themes: readonly string[];
  /** The difficulty where the address names none. */
  readonly difficulty: Difficulty;
  readonly lastLevel?: (game: Game, mode?: string) => number | undefined;
}

const MAX_QUOTED_LENGTH = 40;
const Integer = v.pipe(v.string(), v.regex(/^[+-]?\d+$/), v.transform(Number), v.safeInteger());
/** Portals often pass their whole locale, such as `de-AT`. */
const LanguageTag = v.pipe(
  v.string(),
  v.transform((tag) => tag.replace(/[-_].*/, '')),
  v.picklist(LANGUAGES),
);
const Day = v.pipe(v.string(), v.transform(readDay), v.string());
const Flag = v.pipe(
  v.picklist(['1', 'true', '0', 'false']),
  v.transform((flag) => flag === '1' || flag === 'true'),
);

export function namesRound(query: string): boolean {
  return /[?&](game|mode|level)=[^&]/i.test(query);
}

export function asksForHostSaves(query: string): boolean {
  return /[?&]saves=host(&|$)/i.test(query);
}

/** A wrong value is listed and otherwise ignored. Parameters that are not ours belong to the portal. */
export function readLaunch<Game extends GameOffer>(query: string, options: LaunchOptions<Game>): Launch<Game> {
  const given = new Map([...new URLSearchParams(query)].map(([name, value]) => [name.toLowerCase(), value]));
  const wrong: string[] = [];
  function read<T>(parameter: string, schema: v.GenericSchema<string, T>, value = given.get(parameter)): T | undefined {
    if (!value?.trim()) return undefined;
    const result = v.safeParse(schema, value.trim().toLowerCase());
    if (result.success) return result.output;
    wrong.push(`${parameter}=${value.trim().slice(0, MAX_QUOTED_LENGTH)}`);
    return undefined;
  }

  const GameId = v.picklist(options.games.map((game) => game.id));
  const listed = (given.get('games') ?? '').split(',').map((id) => read('games', GameId, id));
  const offered = options.games.filter((game) => listed.includes(game.id));
  const games = offered.length > 0 ? offered : options.games;
  const asked = read('game', GameId);
  const game =
    options.games.find(({ id }) => id === asked) ??
    games.find(({ modes }) => modes.some(({ id }) => id === given.get('mode')?.trim().toLowerCase())) ??
    games[0] ??
    options.games[0];

  const difficulty = read('difficulty', v.picklist(DIFFICULTIES)) ?? options.difficulty;
  const mode = read('mode', v.picklist(game.modes.map(({ id }) => id)));
  const first = firstChoice(game, difficulty, options.lastLevel?.(game, mode), mode);
  const level =
    read('level', v.pipe(Integer, v.minValue(1), v.maxValue(Math.max(1, modeOf(game, first.mode).levels.length)))) ??
    first.level;
  read('saves', v.picklist(['host']));
  return {
    games,
    game,
    choice: { ...first, level },
    skipsMenu: asked !== undefined,
    daily: read('daily', Day),
    seed: read('seed', Integer),
    language: read('lang', LanguageTag),
    theme: read('theme', v.picklist(options.themes)),
    muted: read('muted', Flag),
    wrong,
  };
}
