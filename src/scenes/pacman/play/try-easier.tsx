import type { VNode } from 'preact';
import { DIFFICULTIES, type Difficulty } from '../../../domain/core/difficulty';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { useCommonWords } from '../../../ui/words';
import { usePacmanWords } from '../words';

interface TryEasierProps {
  readonly than: Difficulty;
  /** Called once the easier difficulty has been chosen. */
  readonly onPlay: () => void;
}

/** A lost round's offer of the next easier difficulty, if there is one. */
export function TryEasier({ than, onPlay }: TryEasierProps): VNode | undefined {
  const { selection } = useApp();
  const [t, common] = [usePacmanWords(), useCommonWords()];
  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(than) - 1];
  if (!easier) return undefined;
  const play = (): void => {
    selection.chooseDifficulty(easier);
    onPlay();
  };
  return <Button onPress={play}>{t('tryEasier', { difficulty: common(easier) })}</Button>;
}
