// The properties that turn on more classes. A map without them means what it meant before those classes existed.
import { isJourneyTile } from '../journey-tiles';
import { TILE_KINDS, type TileKind } from '../maze';

const SWITCHES = [
  { name: 'rules', value: 'journey', turnsOn: isJourneyTile },
  { name: 'player two', value: 'player-2', turnsOn: (kind: TileKind) => kind === 'player-2' },
] as const;

export function propertiesFor(cells: readonly TileKind[]): { name: string; type: 'string'; value: string }[] {
  return SWITCHES.flatMap(({ name, value, turnsOn }) => (cells.some(turnsOn) ? { name, type: 'string', value } : []));
}

/** The kinds that a class can name in a map with these properties. */
export function kindsUnder(properties: readonly { readonly name: string; readonly value?: unknown }[]): TileKind[] {
  const isWord = (text: unknown, word: string): boolean =>
    typeof text === 'string' && text.trim().toLowerCase() === word;
  const off = SWITCHES.filter(
    (each) => !properties.some(({ name, value }) => isWord(name, each.name) && isWord(value, each.value)),
  );
  return TILE_KINDS.filter((kind) => !off.some(({ turnsOn }) => turnsOn(kind)));
}
