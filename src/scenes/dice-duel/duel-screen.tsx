import './plates.css';
import './arena.css';
import './controls.css';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeLineup, lineupOf, MAX_NAME_LENGTH } from '../../app/dice-duel/lineup';
import { cleanName } from '../../domain/core/text';
import { type Seat, withSeat } from '../../domain/dice-duel/duel';
import { DEFAULT_NAMES } from '../../domain/dice-duel/names';
import type { Spots } from '../../engine/stage';
import { useApp } from '../../ui/app-context';
import { TextEntry, typeWords } from '../../ui/text-entry';
import { GameFrame } from '../common/game-frame';
import { Outcome } from '../common/result-dialog';
import { useSpots } from '../common/use-spots';
import { Caption } from './caption';
import { Controls, ModeSwitch } from './controls';
import { Log } from './log';
import { Corner, Plate, Tray } from './plates';
import { DuelResult } from './result';
import type { SittingProps } from './sitting';
import { useDuelWords } from './words';

const SEATS = [0, 1] as const;

interface DuelScreenProps extends SittingProps {
  readonly hasResult: ReadonlySignal<boolean>;
  readonly onLayout: (spots: Spots) => void;
  readonly onPlayAgain: () => void;
}

function RoundCount({ sitting: { director, press, series } }: SittingProps): VNode {
  const t = useDuelWords();
  return (
    <p class="round-count">
      <strong>{t(press ? 'bout' : 'round', { number: director.show.value.exchange.round })}</strong>
      {series[0] + series[1] > 0 && (
        <small>
          {t('series')} {series.join(' : ')}
        </small>
      )}
    </p>
  );
}

function NameEntry({ seat, onClose }: { readonly seat: Seat; readonly onClose: () => void }): VNode {
  const { saves } = useApp();
  const { names } = lineupOf(saves);
  const rename = (name: string): void => {
    changeLineup(saves, { names: [...withSeat(names, seat, cleanName(name).slice(0, MAX_NAME_LENGTH))] });
    onClose();
  };
  return (
    <TextEntry
      title={useDuelWords().plain('nameOf', { number: seat + 1 })}
      text={names[seat]}
      placeholder={DEFAULT_NAMES[seat]}
      maxLength={MAX_NAME_LENGTH}
      keys="ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß- "
      type={typeWords}
      onDone={rename}
      onCancel={onClose}
    />
  );
}

export function DuelScreen({ sitting, hasResult, onLayout, onPlayAgain }: DuelScreenProps): VNode {
  const [renaming, setRenaming] = useState<Seat>();
  return (
    <>
      <GameFrame
        title={useDuelWords().plain('title')}
        status={<RoundCount sitting={sitting} />}
        tools={<ModeSwitch sitting={sitting} />}
        onRestart={onPlayAgain}
        viewer={sitting.watched?.viewer}
      >
        <div ref={useSpots(onLayout)} class="duel">
          {SEATS.map((seat) => [
            <Plate key="plate" sitting={sitting} seat={seat} onRename={() => setRenaming(seat)} />,
            <Corner key="corner" sitting={sitting} seat={seat} />,
            <Tray key="tray" sitting={sitting} seat={seat} />,
          ])}
          <Caption sitting={sitting} />
          <div class={sitting.watched ? 'duel-desk unseen' : 'duel-desk'}>
            <Log sitting={sitting} />
            {!sitting.watched && <Controls sitting={sitting} />}
          </div>
        </div>
      </GameFrame>
      {renaming !== undefined && <NameEntry seat={renaming} onClose={() => setRenaming(undefined)} />}
      {hasResult.value && (
        <Outcome>
          <DuelResult sitting={sitting} onPlayAgain={onPlayAgain} />
        </Outcome>
      )}
    </>
  );
}
