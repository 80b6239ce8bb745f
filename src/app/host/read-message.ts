import * as v from 'valibot';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { FIRST_DAY } from '../daily/days';
import { readDay } from '../daily/today';
import { type GameOffer, modeOf } from '../navigation/choice';
import type { HostMessage } from './messages';

const MAX_QUOTED_LENGTH = 40;
const Integer = v.pipe(v.number('a whole number'), v.safeInteger('a whole number'));

const DAYS = `1 or a date from ${FIRST_DAY} up to today`;
const Day = v.pipe(
  v.union([v.string(), v.literal(1)], DAYS),
  v.check((day) => readDay(String(day)) !== undefined, DAYS),
  v.transform((day) => readDay(String(day))),
);

function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, `one of ${names.join(', ')}`);
}

/** Each schema's message says what the field must be. Fields that we do not know are left for later versions. */
function schemasFor(
  games: readonly GameOffer[],
  data: Readonly<Record<string, unknown>>,
): Record<HostMessage['type'], v.ObjectEntries> {
  const game = games.find(({ id }) => id === data.game);
  const own = game ? modeOf(game, data.mode).levels : [];
  const levels = own.length > 0 ? own : [true];
  const isPlayable = (level: number): boolean => levels[level - 1] === true;
  return {
    connect: {},
    pause: {},
    resume: {},
    mute: { muted: v.boolean('true or false') },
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
  };
}

function complain(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (issue.input === undefined) return `${field} is missing.`;
  return `${field} must be ${issue.message}, not ${issue.received.slice(0, MAX_QUOTED_LENGTH)}.`;
}

/** Returns the message, or why it cannot be used. */
export function readMessage(
  data: Readonly<Record<string, unknown>>,
  games: readonly GameOffer[],
): HostMessage | string {
  const schemas = schemasFor(games, data);
  const types = Object.keys(schemas) as HostMessage['type'][];
  const head = v.safeParse(v.object({ trio: v.literal(1, '1'), type: oneOf(types) }), data);
  if (!head.success) return complain(head.issues[0]);
  const { type } = head.output;
  const body = v.safeParse(v.object(schemas[type]), data);
  return body.success ? ({ ...body.output, type } as HostMessage) : `${type}: ${complain(body.issues[0])}`;
}
