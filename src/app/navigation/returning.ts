import type { App } from '../app';
import { unfinishedIn } from '../round/unfinished';
import { type Choice, type GameOffer, modeOf } from './choice';
import { LAST_GAME } from './last-level.slots';

/** Where the menu opens: on the game that was played last, at its unfinished round or else its last mode, but not on free play. */
export function placeToReturnTo(
  { saves, selection }: Pick<App, 'saves' | 'selection'>,
  games: readonly GameOffer[],
  first: GameOffer,
): Pick<Choice, 'game' | 'mode'> {
  const named = (id?: string): GameOffer | undefined => games.find((game) => game.id === id);
  const game = named(saves.entry(LAST_GAME).get()) ?? named(unfinishedIn(saves, games)?.game) ?? first;
  const places = [unfinishedIn(saves, [game]), { game: game.id, mode: selection.menuModeOf(game) }];
  return (
    places.find((place) => place && !modeOf(game, place.mode).isFreePlay) ?? { game: game.id, mode: game.modes[0].id }
  );
}
