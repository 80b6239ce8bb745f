// Where everything on the lab's floor stands. Widths are counted in crates, and `unit` is one crate's.
import type { Point } from '../../domain/core/direction';
import type { RobotName } from '../../domain/robot-lab/cards';
import type { Area } from '../../engine/screen-area';
import type { CargoItem } from './cargo';

export interface FloorNeeds {
  readonly robots: readonly RobotName[];
  /** The most crates that the belt has to hold. */
  readonly capacity: number;
  readonly hasShelf: boolean;
  /** Each delivery's. The bench has none, and so no truck. */
  readonly cargoes: readonly (readonly CargoItem[])[];
}

export interface TruckPlan {
  /** The box that holds the cargo. Wheels and cab lie outside it. */
  readonly box: Area;
  readonly ground: number;
  /** In crates. */
  readonly rowWidth: number;
  readonly rowHeight: number;
  /** The height of the tallest crate, which is the same as on the belt. */
  readonly tallest: number;
}

export interface FloorPlan {
  readonly unit: number;
  readonly robots: readonly (Area & { readonly name: RobotName })[];
  /** The crates stand on its lower edge, and the tallest fills it. */
  readonly belt: Area;
  /** The air above, for what a robot says and for what a card would do. */
  readonly air: Area;
  readonly shelf?: Area;
  /** What robots, belt and truck stand on. The names are written on it. */
  readonly decks: readonly Area[];
  readonly truck?: TruckPlan;
}

export const WIDTH = { robot: 2.1, beltEnds: 0.7, shelf: 1.4, arrow: 0.9, cab: 2.2, portrait: 1.3, wall: 0.2 } as const;
export const HEIGHT = {
  legs: 0.6,
  chassis: 0.75,
  tallest: 2.4,
  leastRow: 1.7,
  leastStorey: 3.6,
  rowPad: 0.55,
} as const;

export function widthOf(item: CargoItem): number {
  if (item.kind === 'line') return WIDTH.portrait + Math.max(1, item.values.length) + 0.5;
  if (item.kind === 'belt') return Math.max(1.6, item.values.length) + 0.2;
  return item.kind === 'lamp' ? 3.4 : 2;
}

/** From the top down, each as full as `rowWidth` allows. */
export function rowsOf(cargo: readonly CargoItem[], rowWidth: number): CargoItem[][] {
  const rows: CargoItem[][] = [];
  let room = 0;
  for (const item of cargo) {
    if (widthOf(item) > room + 1e-6) {
      rows.push([]);
      room = rowWidth;
    }
    rows.at(-1)?.push(item);
    room -= widthOf(item);
  }
  return rows;
}

/** A strip of the area, with a deck along its foot. */
function storey(area: Area, share: number, from: number, deckHeight: number): { room: Area; deck: Area } {
  const [y, height] = [area.y + area.height * from, area.height * share - deckHeight];
  return { room: { ...area, y, height }, deck: { ...area, y: y + height, height: deckHeight } };
}

function workWidth({ robots, capacity, hasShelf }: FloorNeeds): number {
  return robots.length * WIDTH.robot + capacity + WIDTH.beltEnds + (hasShelf ? WIDTH.shelf : 0);
}

/** Robots, belt and shelf in a row from `left`. */
function planWork(needs: FloorNeeds, room: Area, left: number, unit: number, rise: number): Omit<FloorPlan, 'decks'> {
  const ground = room.y + room.height;
  const size = WIDTH.robot * unit;
  const x = left + needs.robots.length * size + (WIDTH.beltEnds * unit) / 2;
  const belt = { x, y: ground - HEIGHT.legs * unit - rise, width: needs.capacity * unit, height: rise };
  const airFoot = Math.min(belt.y, ground - size * 0.95) - 0.25 * unit;
  const airHeight = Math.min(rise + 0.4 * unit, airFoot - room.y);
  const shelfHeight = Math.min(room.height, (needs.capacity * 0.6 + 0.5) * unit);
  return {
    unit,
    belt,
    robots: needs.robots.map((name, index) => ({
      name,
      x: left + index * size,
      y: ground - size,
      width: size,
      height: size,
    })),
    air: { x: left, y: airFoot - airHeight, width: x + belt.width - left + 0.3 * unit, height: airHeight },
    shelf: needs.hasShelf
      ? { x: x + belt.width + 0.5 * unit, y: ground - shelfHeight, width: 1.2 * unit, height: shelfHeight }
      : undefined,
  };
}

/** The robots above the belt, since there is no truck to make room for. */
function planBench({ robots, capacity }: FloorNeeds, area: Area, deckHeight: number): FloorPlan {
  const [upper, lower] = [storey(area, 0.62, 0, deckHeight), storey(area, 0.38, 0.62, deckHeight / 2)];
  const unit = Math.floor(Math.min(area.width / (capacity + WIDTH.beltEnds), lower.room.height / 2.2));
  const size = Math.min(area.width / robots.length, upper.room.height * 0.58);
  const middle = area.x + area.width / 2;
  const rise = Math.min(HEIGHT.tallest * unit, lower.room.height - (HEIGHT.legs + 0.15) * unit);
  const airHeight = Math.min(2 * unit, upper.room.height - size - 0.2 * unit);
  const pitch = Math.min(area.width / robots.length, size * 1.3);
  return {
    unit,
    robots: robots.map((name, index) => ({
      name,
      x: middle + (index - (robots.length - 1) / 2) * pitch - size / 2,
      y: upper.deck.y - size,
      width: size,
      height: size,
    })),
    belt: {
      x: middle - (capacity * unit) / 2,
      y: lower.deck.y - HEIGHT.legs * unit - rise,
      width: capacity * unit,
      height: rise,
    },
    air: { ...area, y: upper.deck.y - size - 0.2 * unit - airHeight, height: airHeight },
    decks: [upper.deck, lower.deck],
  };
}

/** The robot that stands at a point of the canvas, counting its name on the deck. */
export function robotAt({ robots, decks: [deck] }: FloorPlan, { x, y }: Point): RobotName | undefined {
  const foot = deck ? deck.y + deck.height : 0;
  return robots.find((each) => each.x <= x && x <= each.x + each.width && each.y <= y && y <= foot)?.name;
}

/** Tries the truck beside the belt and below it, with its cargo in few rows or many, and takes the largest crates. */
export function planFloor(needs: FloorNeeds, area: Area, deckHeight: number): FloorPlan {
  const { cargoes } = needs;
  if (cargoes.length === 0) return planBench(needs, area, deckHeight);
  const narrowest = Math.max(3, ...cargoes.flat().map(widthOf));
  const widths = cargoes.flatMap((cargo) => {
    let sum = 0;
    return cargo.map((item) => (sum += widthOf(item))).filter((width) => width > narrowest);
  });
  const work = workWidth(needs);
  const choices = [false, true].flatMap((isStacked) =>
    [narrowest, ...new Set(widths)].map((rowWidth) => {
      const rows = Math.max(1, ...cargoes.map((cargo) => rowsOf(cargo, rowWidth).length));
      const truck = rowWidth + 2 * WIDTH.wall + WIDTH.cab;
      const truckHeight = Math.max(2.8, HEIGHT.chassis + WIDTH.wall + rows * HEIGHT.leastRow);
      const [across, down] = isStacked
        ? [Math.max(work, truck), (area.height - 2 * deckHeight) / (HEIGHT.leastStorey + truckHeight + 0.2)]
        : [work + WIDTH.arrow + truck, (area.height - deckHeight) / Math.max(HEIGHT.leastStorey, truckHeight)];
      const unit = Math.max(1, Math.floor(Math.min(area.width / across, down)));
      return { isStacked, rowWidth, rows, truck, truckHeight, unit };
    }),
  );
  const { isStacked, rowWidth, rows, truck, truckHeight, unit } = choices.reduce((best, choice) =>
    choice.unit > best.unit ? choice : best,
  );
  const share = isStacked ? HEIGHT.leastStorey / (HEIGHT.leastStorey + truckHeight + 0.2) : 1;
  const upper = storey(area, share, 0, deckHeight);
  const lower = isStacked ? storey(area, 1 - share, share, deckHeight) : upper;
  const leftFor = (width: number): number => Math.round(area.x + (area.width - width * unit) / 2);
  const workLeft = leftFor(isStacked ? work : work + WIDTH.arrow + truck);
  const ground = lower.deck.y;
  const room = lower.room.height - (HEIGHT.chassis + WIDTH.wall + (isStacked ? 0.2 : 0)) * unit;
  const overBelt = (upper.room.height - HEIGHT.legs * unit) * 0.5;
  const tallest = Math.min(HEIGHT.tallest * unit, overBelt, room / rows - HEIGHT.rowPad * unit);
  const rowHeight = tallest + HEIGHT.rowPad * unit;
  const height = rows * rowHeight + WIDTH.wall * unit;
  const box = {
    x: isStacked ? leftFor(truck) : workLeft + (work + WIDTH.arrow) * unit,
    y: ground - HEIGHT.chassis * unit - height,
    width: (rowWidth + 2 * WIDTH.wall) * unit,
    height,
  };
  return {
    ...planWork(needs, upper.room, workLeft, unit, tallest),
    decks: isStacked ? [upper.deck, lower.deck] : [upper.deck],
    truck: { box, ground, rowWidth, rowHeight, tallest },
  };
}
