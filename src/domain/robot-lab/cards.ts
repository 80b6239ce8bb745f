export const ROBOT_NAMES = ['r2d2', 'c3po', 'nexus6'] as const;
export type RobotName = (typeof ROBOT_NAMES)[number];

const ROBOT_ACTIONS = ['power', 'think', 'speak'] as const;
export type RobotAction = (typeof ROBOT_ACTIONS)[number];

/** The two exceptions, as puzzles know them. */
export type AlarmKind = 'magic' | 'off';

const BELT_CARDS = ['increment', 'decrement', 'negate', 'flip', 'roll', 'drop', 'stash', 'fetch'] as const;
export type BeltCard = (typeof BELT_CARDS)[number];

export type Card = `${RobotAction}:${RobotName}` | BeltCard | `catch:${AlarmKind}`;

/** A card's name, taken apart. */
export type Order =
  | { readonly action: RobotAction; readonly robot: RobotName }
  | { readonly action: BeltCard; readonly robot?: undefined }
  | { readonly action: 'catch'; readonly kind: AlarmKind; readonly robot?: undefined };

const ORDERS = new Map<Card, Order>([
  ...ROBOT_NAMES.flatMap((robot) => ROBOT_ACTIONS.map((action) => [`${action}:${robot}`, { action, robot }] as const)),
  ...BELT_CARDS.map((action) => [action, { action }] as const),
  ...(['magic', 'off'] as const).map((kind) => [`catch:${kind}`, { action: 'catch', kind }] as const),
]);

export const CARDS: readonly Card[] = [...ORDERS.keys()];

export function orderOf(card: Card): Order {
  const order = ORDERS.get(card);
  if (!order) throw new RangeError(`There is no card "${card}".`);
  return order;
}
