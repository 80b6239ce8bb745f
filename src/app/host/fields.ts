// What the schemas of messages share. Each schema's message says what the field must be.
import * as v from 'valibot';
import { cleanName } from '../../domain/core/text';

export const Integer = v.pipe(v.number('a whole number'), v.safeInteger('a whole number'));
export const Flag = v.boolean('true or false');

export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, `one of ${names.join(', ')}`);
}

export function textUpTo(length: number, what = `a text of up to ${length} characters`): v.GenericSchema<string> {
  return v.pipe(v.string(what), v.maxLength(length, what));
}

/** One line of plain text. */
export function lineUpTo(length: number): v.GenericSchema<string> {
  return v.pipe(textUpTo(length), v.transform(cleanName));
}

/** Unlike `v.object`, it takes no list for one. */
export function objectOf<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(AnyObject, v.object(entries));
}

export const AnyObject = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'an object',
);

/** The length is checked first, so that a huge list is refused without being read. */
export function listUpTo<Item>(length: number, item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  const isShort = (value: unknown): boolean => Array.isArray(value) && value.length <= length;
  return v.pipe(v.custom<unknown[]>(isShort, `a list of up to ${length}`), v.array(item));
}

/** The value as `read` makes it. Where that gives undefined, the field must be `what`. */
export function readAs<Input, Output>(
  read: (input: Input) => Output | undefined,
  what: string,
): v.RawTransformAction<Input, Output> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const output = read(dataset.value);
    if (output === undefined) addIssue({ message: what });
    return output ?? NEVER;
  });
}

const MAX_QUOTED_LENGTH = 40;

export function complain(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue)?.slice(0, 2 * MAX_QUOTED_LENGTH);
  if (issue.input === undefined) return `${field} is missing.`;
  const received = Array.isArray(issue.input) ? `a list of ${issue.input.length}` : issue.received;
  return `${field} must be ${issue.message}, not ${received.slice(0, MAX_QUOTED_LENGTH)}.`;
}
