export type { RoundRequest, RoundResult } from '../app/messages';
export { TrioArcadeElement, type TrioArcadeEventMap } from '../embed/element';
