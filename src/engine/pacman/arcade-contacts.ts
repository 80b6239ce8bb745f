// Not through ./phaser: these three load without a DOM, so Node runs the very same contact code.
import Body from 'phaser-src/physics/arcade/Body.js';
import StaticBody from 'phaser-src/physics/arcade/StaticBody.js';
import World from 'phaser-src/physics/arcade/World.js';
import type { Point } from '../../domain/core/direction';
import type { Contacts, Item, Mover } from '../../domain/pacman/level/contacts';

interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

type ItemBody = StaticBody & { readonly item: Item; readonly order: number };

/** Phaser's typings leave out the methods of its R-tree. */
interface StaticTree {
  search(bounds: Bounds): ItemBody[];
  remove(body: StaticBody): void;
  load(bodies: StaticBody[]): void;
  clear(): void;
}

/** A world outside any scene. All that it asks of one is a size for bounds, which contacts never use. */
export function bareWorld(): World {
  const scene = { sys: { scale: { width: 0, height: 0 } } };
  return new World(scene as Phaser.Scene, {});
}

/**
 * Contacts as Arcade physics sees them. The world is never stepped, since its velocity loop depends on the frame
 * rate: each tick puts the bodies where the rules say, and `overlap` decides.
 */
export class ArcadeContacts implements Contacts {
  private readonly itemBodies = new Map<Item, ItemBody>();
  private readonly moverBodies = new Map<Mover, Body[]>();
  /** Bulk-loading a maze's dots into the R-tree is many times quicker than inserting them one by one. */
  private unfiled: ItemBody[] = [];
  private itemsPlaced = 0;

  constructor(private readonly world: World) {}

  place(item: Item): void {
    const { position, size } = item;
    const body = Object.assign(new StaticBody(this.world), {
      item,
      order: this.itemsPlaced++,
      width: size,
      height: size,
    });
    body.position.set(position.x - size / 2, position.y - size / 2);
    this.itemBodies.set(item, body);
    this.unfiled.push(body);
  }

  remove(item: Item): void {
    const body = this.itemBodies.get(item);
    if (body) this.tree().remove(body);
    this.itemBodies.delete(item);
  }

  clear(): void {
    for (const body of [...this.moverBodies.values()].flat()) this.world.remove(body);
    this.moverBodies.clear();
    this.itemBodies.clear();
    this.unfiled = [];
    this.tree().clear();
  }

  follow(movers: readonly Mover[]): void {
    for (const mover of movers) {
      const { spots, size } = mover;
      const bodies = this.bodiesOf(mover);
      while (bodies.length > spots.length) this.world.remove(bodies.pop() as Body);
      for (let index = 0; index < spots.length; index++) {
        const { x, y } = spots[index] as Point;
        const body = bodies[index] ?? this.addBody(size);
        bodies[index] = body;
        // Not `reset`, most of which is about a speed that these bodies never have.
        body.position.set(x - size / 2, y - size / 2);
        body.updateCenter();
      }
    }
  }

  release(mover: Mover): void {
    for (const body of this.bodiesOf(mover)) this.world.remove(body);
    this.moverBodies.delete(mover);
  }

  itemsTouching(mover: Mover): readonly Item[] {
    const touched: ItemBody[] = [];
    for (const body of this.bodiesOf(mover)) {
      for (const near of this.tree().search({ minX: body.left, minY: body.top, maxX: body.right, maxY: body.bottom }))
        if (this.world.overlap(body, near) && !touched.includes(near)) touched.push(near);
    }
    return touched.sort((a, b) => a.order - b.order).map(({ item }) => item);
  }

  isTouched(item: Item, movers: readonly Mover[]): boolean {
    const body = this.itemBodies.get(item);
    return body !== undefined && movers.some((mover) => this.touches(mover, body));
  }

  moversTouching<T extends Mover>(mover: Mover, others: readonly T[]): T[] {
    const bodies = this.bodiesOf(mover);
    return others.filter((other) => bodies.some((body) => this.touches(other, body)));
  }

  /** As with the R-tree, only bodies that are near are worth asking the world about. */
  private touches(mover: Mover, other: Body | StaticBody): boolean {
    const { x, y } = other.position;
    for (const body of this.bodiesOf(mover)) {
      const reach = body.width + other.width;
      const isNear = Math.abs(body.position.x - x) <= reach && Math.abs(body.position.y - y) <= reach;
      if (isNear && this.world.overlap(body, other)) return true;
    }
    return false;
  }

  private tree(): StaticTree {
    const tree = this.world.staticTree as StaticTree;
    if (this.unfiled.length > 0) tree.load(this.unfiled.splice(0));
    return tree;
  }

  private bodiesOf(mover: Mover): Body[] {
    const known = this.moverBodies.get(mover);
    if (known) return known;
    const bodies: Body[] = [];
    this.moverBodies.set(mover, bodies);
    return bodies;
  }

  private addBody(size: number): Body {
    const body = new Body(this.world).setSize(size, size, false);
    this.world.add(body);
    return body;
  }
}

export function bareContacts(): Contacts {
  return new ArcadeContacts(bareWorld());
}
