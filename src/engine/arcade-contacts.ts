// Not through ./phaser: these three load without a DOM, so Node runs the very same contact code.
import Body from 'phaser-src/physics/arcade/Body.js';
import StaticBody from 'phaser-src/physics/arcade/StaticBody.js';
import World from 'phaser-src/physics/arcade/World.js';
import type { Contacts, Item, Mover } from '../domain/level/contacts';

interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** Phaser's typings leave out the methods of its R-tree. */
interface StaticTree {
  search(bounds: Bounds): StaticBody[];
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
  private readonly itemBodies = new Map<Item, StaticBody>();
  private readonly placed = new Map<StaticBody, { item: Item; order: number }>();
  private readonly moverBodies = new Map<Mover, Body[]>();
  private itemsPlaced = 0;

  constructor(private readonly world: World) {}

  place(item: Item): void {
    const body = new StaticBody(this.world);
    body.position.set(item.position.x - item.size / 2, item.position.y - item.size / 2);
    // Sizing a static body also files it in the world's tree.
    body.setSize(item.size, item.size, false);
    this.itemBodies.set(item, body);
    this.placed.set(body, { item, order: this.itemsPlaced++ });
  }

  remove(item: Item): void {
    const body = this.itemBodies.get(item);
    if (!body) return;
    this.world.remove(body);
    this.itemBodies.delete(item);
    this.placed.delete(body);
  }

  follow(movers: readonly Mover[]): void {
    for (const mover of movers) {
      const bodies = this.bodiesOf(mover);
      const { spots, size } = mover;
      for (const spare of bodies.splice(spots.length)) this.world.remove(spare);
      spots.forEach(({ x, y }, index) => {
        bodies[index] ??= this.addBody(size);
        bodies[index].reset(x - size / 2, y - size / 2);
      });
      this.moverBodies.set(mover, bodies);
    }
  }

  itemsTouching(mover: Mover): Item[] {
    const tree = this.world.staticTree as StaticTree;
    const touched = this.bodiesOf(mover).flatMap((body) =>
      tree
        .search({ minX: body.left, minY: body.top, maxX: body.right, maxY: body.bottom })
        .filter((near) => this.world.overlap(body, near)),
    );
    return [...new Set(touched)]
      .flatMap((body) => this.placed.get(body) ?? [])
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }

  moversTouching<T extends Mover>(mover: Mover, others: readonly T[]): T[] {
    const bodies = this.bodiesOf(mover);
    return others.filter((other) => this.world.overlap(bodies, this.bodiesOf(other)));
  }

  private bodiesOf(mover: Mover): Body[] {
    return this.moverBodies.get(mover) ?? [];
  }

  private addBody(size: number): Body {
    const body = new Body(this.world).setSize(size, size, false);
    this.world.add(body);
    return body;
  }
}
