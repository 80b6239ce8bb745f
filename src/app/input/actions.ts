import type { Direction } from '../../domain/core/direction';

/** For games that are built up piece by piece. */
type EditAction = 'erase' | 'undo' | 'redo' | 'run' | 'step' | 'step-back';

/** What a press asks for, whichever device it comes from. */
export type Action = Direction | EditAction | 'confirm' | 'back' | 'start' | 'pause' | 'quit' | 'mute' | 'yes' | 'no';
