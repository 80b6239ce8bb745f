import type { VNode } from 'preact';
import { modeOf } from '../../app/navigation/choice';
import type { Unfinished } from '../../app/round/unfinished';
import { language } from '../../app/words/translations';
import { formatDay } from '../../ui/format';
import { useCommonWords } from '../../ui/words';
import type { GameManifest } from '../common/manifest';

/** Tells an unfinished round from the one that is chosen. */
export function RoundName({ game, round }: { readonly game: GameManifest; readonly round: Unfinished }): VNode {
  const t = useCommonWords();
  const { Name, nameOfLevel, isFreePlay } = modeOf(game, round.mode);
  if (round.daily) return <>{`${t.plain('daily')} · ${formatDay(round.daily, language.value)}`}</>;
  return (
    <>
      <Name /> {nameOfLevel?.(round.level)} {!isFreePlay && <>· {t(round.difficulty)}</>}
    </>
  );
}
