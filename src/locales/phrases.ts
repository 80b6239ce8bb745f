/** A text with `{holes}` for values. One that changes with its `{count}` has a form for each of the language's plural categories. */
export type Phrase = string | (Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string });

/** One file of a language's folder. */
export type Catalogue = Readonly<Record<string, Phrase>>;

/** The same keys as the English catalogue. A test compares the holes. */
export type Translation<English extends Catalogue> = { readonly [Key in keyof English]: Phrase };

type HolesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | HolesIn<Rest> : never;
type Holes<P> = P extends { readonly other: infer Text } ? HolesIn<Text> | 'count' : HolesIn<P>;

/** The arguments that follow a phrase's key: its values, if it has holes. */
export type Values<P, Value> = [Holes<P>] extends [never] ? [] : [values: Readonly<Record<Holes<P>, Value>>];

/** Gives a phrase as plain text. */
export type Say<English extends Catalogue> = <Key extends keyof English>(
  key: Key,
  ...values: Values<English[Key], string | number>
) => string;
