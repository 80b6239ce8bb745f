import type { GameMessage } from '../app/host/messages';

type Check = (value: unknown) => boolean;
type Fields<Type> = Exclude<keyof Extract<GameMessage, { type: Type }>, 'type'>;

const isText: Check = (value) => typeof value === 'string';
const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const oneOf =
  (...names: unknown[]): Check =>
  (value) =>
    names.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const ROUND = {
  game: isText,
  mode: isText,
  difficulty: oneOf('easy', 'normal', 'hard'),
  daily: optional(isText),
  level: optional(isCount),
  seed: optional(Number.isSafeInteger),
};

const FIELDS: { readonly [Type in GameMessage['type']]: Record<Fields<Type>, Check> } = {
  ready: {},
  start: ROUND,
  pause: {},
  resume: {},
  score: { game: isText, score: isCount },
  end: { ...ROUND, outcome: oneOf('won', 'lost'), score: isCount, timeMs: isCount, replay: isText },
  badge: { id: isText },
  quit: {},
  save: { save: isText, account: optional(isText) },
  break: {},
  error: { message: isText },
};

/** The message's type and its known fields, or undefined for anything that the game would not send. */
export function readGameMessage(data: unknown): { type: string; detail: object } | undefined {
  const fields: Record<string, unknown> = Object(data);
  const [type, checks] = Object.entries(FIELDS).find(([name]) => name === fields.type) ?? [];
  if (fields.trio !== 1 || !type || !checks) return undefined;
  if (!Object.entries<Check>(checks).every(([name, check]) => check(fields[name]))) return undefined;
  const given = Object.keys(checks).filter((name) => fields[name] !== undefined);
  return { type, detail: Object.fromEntries(given.map((name) => [name, fields[name]])) };
}
