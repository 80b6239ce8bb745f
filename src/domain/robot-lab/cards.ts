export const ROBOT_NAMES = ['r2d2', 'c3po', 'nexus6'] as const;
export type RobotName = (typeof ROBOT_NAMES)[number];

const ROBOT_ACTIONS = ['power', 'think', 'speak'] as const;
export type RobotAction = (typeof ROBOT_ACTIONS)[number];

/** The two exceptions, as puzzles know them. */
export type AlarmKind = 'magic' | 'off';

const BELT_CARDS = ['increment', 'decrement', 'negate', 'flip', 'roll', 'drop', 'stash', 'fetch'] as const;
export type BeltCard = (typeof BELT_CARDS)[number];

/** What If and Again can ask. `conditions.ts` says what each means. */
const CONDITIONS = ['magic', 'plain', 'odd', 'larger', 'belt', 'shelf', 'jumbled'] as const;
export type Condition = (typeof CONDITIONS)[number];

export type Card =
  `${RobotAction}:${RobotName}` | BeltCard | `catch:${AlarmKind}` | `${'if' | 'again'}:${Condition}` | 'mark';

/** A card's name, taken apart. */
export type Order =
  | { readonly action: RobotAction; readonly robot: RobotName }
  | { readonly action: BeltCard; readonly robot?: undefined }
  | { readonly action: 'catch'; readonly kind: AlarmKind; readonly robot?: undefined }
  | { readonly action: 'if'; readonly condition: Condition; readonly robot?: undefined }
  | { readonly action: 'again'; readonly condition: Condition; readonly robot?: undefined }
  | { readonly action: 'mark'; readonly robot?: undefined };

const ORDERS = new Map<Card, Order>([
  ...ROBOT_NAMES.flatMap((robot) => ROBOT_ACTIONS.map((action) => [`${action}:${robot}`, { action, robot }] as const)),
  ...BELT_CARDS.map((action) => [action, { action }] as const),
  ...(['magic', 'off'] as const).map((kind) => [`catch:${kind}`, { action: 'catch', kind }] as const),
  ...CONDITIONS.map((condition) => [`if:${condition}`, { action: 'if', condition }] as const),
  ['mark', { action: 'mark' }],
  ...CONDITIONS.map((condition) => [`again:${condition}`, { action: 'again', condition }] as const),
]);

export const CARDS: readonly Card[] = [...ORDERS.keys()];

export function orderOf(card: Card): Order {
  const order = ORDERS.get(card);
  if (!order) throw new RangeError(`There is no card "${card}".`);
  return order;
}

export function isAgain(card: Card): boolean {
  return orderOf(card).action === 'again';
}

/** Whether a card only decides which card comes next. */
export function steers(card: Card): boolean {
  return card === 'mark' || 'condition' in orderOf(card);
}

/** Where an Again at this place goes back to: the nearest Mark on its left, or else the row's first card. */
export function loopStart(row: readonly Card[], place: number): number {
  return Math.max(0, row.lastIndexOf('mark', place));
}
