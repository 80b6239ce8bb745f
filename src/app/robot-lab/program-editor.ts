import { batch, type Signal, signal } from '@preact/signals';
import type { Card } from '../../domain/robot-lab/cards';

/** The row of cards that the player is laying, with every earlier row to go back to. */
export class ProgramEditor {
  readonly cards: Signal<readonly Card[]>;
  /** The place of the card that is picked up. New cards go in before it, and otherwise at the end. */
  readonly picked = signal<number | undefined>(undefined);
  readonly earlier = signal<readonly (readonly Card[])[]>([]);

  constructor(
    cards: readonly Card[],
    readonly slots: number,
  ) {
    this.cards = signal(cards);
  }

  /** Returns false when every slot is taken. */
  insert(card: Card, place = this.picked.value ?? this.cards.value.length): boolean {
    if (this.cards.value.length >= this.slots) return false;
    const picked = this.picked.value;
    this.change(this.cards.value.toSpliced(place, 0, card), picked === place ? place + 1 : undefined);
    return true;
  }

  /** Returns where the card now is. A picked card stays picked. */
  move(from: number, to: number): number {
    const cards = this.cards.value;
    const card = cards[from];
    const place = Math.max(0, Math.min(to, cards.length - 1));
    if (card && place !== from) {
      this.change(cards.toSpliced(from, 1).toSpliced(place, 0, card), this.picked.value === from ? place : undefined);
    }
    return place;
  }

  remove(place: number): void {
    if (this.cards.value[place]) this.change(this.cards.value.toSpliced(place, 1), undefined);
  }

  replace(cards: readonly Card[]): void {
    this.change(cards, undefined);
  }

  clear(): void {
    if (this.cards.value.length > 0) this.change([], undefined);
  }

  togglePick(place: number): void {
    this.picked.value = this.picked.value === place ? undefined : place;
  }

  undo(): void {
    const last = this.earlier.value.at(-1);
    if (last) this.set(last, this.earlier.value.slice(0, -1), undefined);
  }

  private change(cards: readonly Card[], picked: number | undefined): void {
    this.set(cards, [...this.earlier.value, this.cards.value], picked);
  }

  private set(cards: readonly Card[], earlier: readonly (readonly Card[])[], picked: number | undefined): void {
    batch(() => {
      this.earlier.value = earlier;
      this.picked.value = picked;
      this.cards.value = cards;
    });
  }
}
