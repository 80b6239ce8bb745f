export type { RoundRequest, RoundResult } from '../app/host/messages';
export { TrioArcadeElement, type TrioArcadeEventMap } from '../embed/element';
