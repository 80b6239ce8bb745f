import type { RefObject, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { modeOf } from '../../app/navigation/choice';
import { unfinishedIn } from '../../app/round/unfinished';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { GiveUpQuestion } from '../../ui/give-up-question';
import { overScreen } from '../../ui/mount';
import { useCommonWords } from '../../ui/words';
import type { GameManifest } from '../common/manifest';
import { RoundName } from './round-name';

interface StartButtonsProps {
  readonly game: GameManifest;
  readonly canPlay: boolean;
  /** The player has set up another round, so Play leads. */
  readonly hasChosen: boolean;
  /** Given what the Start button of a pad should do. */
  readonly lead: RefObject<(() => void) | undefined>;
}

/** Play, and before it Continue where the game has an unfinished round. */
export function StartButtons({ game, canPlay, hasChosen, lead }: StartButtonsProps): VNode {
  const { saves, navigation, selection } = useApp();
  const t = useCommonWords();
  const [isAsking, setAsking] = useState(false);
  const round = unfinishedIn(saves, [game]);
  const { isFreePlay } = modeOf(game, round?.mode);
  const start = (): void => {
    setAsking(false);
    navigation.play({ givesUp: true });
  };
  const play = (): void => (round && round.stake.kind !== 'nothing' ? setAsking(true) : start());
  const goOn = round && ((): void => navigation.continueRound(round));
  // An unfinished daily challenge, or free play, must not take the place of the mode that the menu shows.
  const isAside = isFreePlay || round?.daily !== undefined;
  const isSetUp = hasChosen || (isAside && round?.mode !== selection.choice.value.mode);
  const leadsOn = goOn !== undefined && !isSetUp;
  lead.current = leadsOn ? goOn : canPlay ? play : undefined;

  const roundName = round && <RoundName game={game} round={round} />;
  // One button always leads, so that the focus stays on it from game to game.
  return (
    <div class={round && isSetUp ? 'start set-up' : 'start'}>
      <Button class="play" isDefault={!goOn || leadsOn} isDisabled={!goOn && !canPlay} onPress={goOn ?? play}>
        <span>{t(goOn ? 'resume' : 'play')}</span>
        {round && <small>{roundName}</small>}
      </Button>
      {round && (
        <Button class="new-round" isDefault={!leadsOn} isDisabled={!canPlay} onPress={play}>
          {t(isSetUp || round.daily || round.stake.kind === 'nothing' ? 'play' : 'newRound')}
        </Button>
      )}
      {round &&
        isAsking &&
        overScreen(<GiveUpQuestion name={roundName} stake={round.stake} onYes={start} onNo={() => setAsking(false)} />)}
    </div>
  );
}
