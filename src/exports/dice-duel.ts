export { Game, type Move } from '../domain/dice-duel/game';
export { Player } from '../domain/dice-duel/player';
export { type Chance, DiceSymbol, SymbolDice } from '../domain/dice-duel/symbol-dice';
