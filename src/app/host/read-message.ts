import * as v from 'valibot';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { FIRST_DAY } from '../daily/days';
import { readDay } from '../daily/today';
import { type GameOffer, modeOf } from '../navigation/choice';
import { MAX_SAVE_BYTES, readSave, type Save } from '../saves/save-format';
import { type ColorReader, configureFields, HOST_LIMITS } from './configure-fields';
import { complain, Flag, Integer, lineUpTo, listUpTo, objectOf, oneOf, textUpTo } from './fields';
import type { HostMessage } from './messages';

const DAYS = `1 or a date from ${FIRST_DAY} up to today`;
const Day = v.pipe(
  v.union([v.string(), v.literal(1)], DAYS),
  v.check((day) => readDay(String(day)) !== undefined, DAYS),
  v.transform((day) => readDay(String(day))),
);

const SAVE = `null or the whole text of a save, of up to ${MAX_SAVE_BYTES} characters`;
const SaveText = v.pipe(
  textUpTo(MAX_SAVE_BYTES, SAVE),
  v.rawTransform(({ dataset, addIssue }) => {
    const { save, state } = readSave(dataset.value);
    if (state !== 'whole')
      addIssue({ message: state === 'newer' ? 'from this version of the game or an earlier one' : SAVE });
    return save;
  }),
);

const Row = objectOf({
  name: lineUpTo(HOST_LIMITS.name),
  score: v.pipe(v.number('a number'), v.finite('a number')),
  isYou: v.optional(Flag),
  rank: v.optional(v.pipe(Integer, v.minValue(1, '1 or more'))),
});

/** A message once it has been read. */
export type Order =
  | Exclude<HostMessage, { type: 'load' }>
  | { readonly type: 'load'; readonly save: Save | null; readonly account?: string };

/** Fields that we do not know are left for later versions. */
function schemasFor(
  games: readonly GameOffer[],
  data: Readonly<Record<string, unknown>>,
  readColor: ColorReader,
): Record<HostMessage['type'], v.ObjectEntries> {
  const game = games.find(({ id }) => id === data.game);
  const own = game ? modeOf(game, data.mode).levels : [];
  const levels = own.length > 0 ? own : [true];
  const isPlayable = (level: number): boolean => levels[level - 1] === true;
  return {
    connect: {},
    pause: {},
    resume: {},
    mute: { muted: Flag },
    gamepad: { when: oneOf(['always', 'focused']) },
    start: {
      game: oneOf(
        games.flatMap((each) => {
          const offered = modeOf(each, data.mode).levels;
          return offered.length === 0 || offered.includes(true) ? each.id : [];
        }),
      ),
      mode: v.optional(oneOf(game?.modes.map(({ id }) => id) ?? [])),
      difficulty: v.optional(oneOf(DIFFICULTIES)),
      level: v.optional(
        v.pipe(
          Integer,
          v.check(isPlayable, levels.length > 1 ? `a playable level from 1 to ${levels.length}` : '1 or left out'),
        ),
      ),
      seed: v.optional(Integer),
      daily: v.optional(Day),
    },
    configure: configureFields(games, readColor),
    load: { save: v.nullable(SaveText), account: v.optional(textUpTo(HOST_LIMITS.account)) },
    continue: {},
    leaderboard: { title: lineUpTo(HOST_LIMITS.title), rows: listUpTo(HOST_LIMITS.rows, Row) },
  };
}

/** Returns the message, or why it cannot be used. */
export function readMessage(
  data: Readonly<Record<string, unknown>>,
  games: readonly GameOffer[],
  readColor: ColorReader,
): Order | string {
  const schemas = schemasFor(games, data, readColor);
  const types = Object.keys(schemas) as HostMessage['type'][];
  const head = v.safeParse(v.object({ trio: v.literal(1, '1'), type: oneOf(types) }), data);
  if (!head.success) return complain(head.issues[0]);
  const { type } = head.output;
  const body = v.safeParse(v.object(schemas[type]), data, { abortEarly: true });
  return body.success ? ({ ...body.output, type } as Order) : `${type}: ${complain(body.issues[0])}`;
}
