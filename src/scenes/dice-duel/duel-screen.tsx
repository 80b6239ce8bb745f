import { changeLineup, hostsName, lineupOf } from '../../app/dice-duel/lineup';
import { isOver } from '../../domain/core/rules';
import { Tool } from '../../ui/button';
import { CaptionLine } from './caption';
import { LogIsOpen } from './log';
import './plates.css';
import './arena.css';
import './controls.css';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName } from '../../domain/core/text';
import { type Duel, type Seat, withSeat } from '../../domain/dice-duel/duel';
import { DEFAULT_NAMES, MAX_NAME_LENGTH } from '../../domain/dice-duel/names';
import type { Spots } from '../../engine/screen-area';
import { useApp } from '../../ui/app-context';
import { TextEntry, typeWords } from '../../ui/text-entry';
import { GameFrame } from '../common/game-frame';
import { Outcome } from '../common/result-dialog';
import { useSpots } from '../common/use-spots';
import type { DuelPanels, DuelResultProps } from './duel-view';

import { Corner, Plate, Tray } from './plates';
import type { SessionProps } from './session';
import { useDuelWords } from './words';

const SEATS = [0, 1] as const;

interface DuelScreenProps<D extends Duel> extends DuelResultProps<D> {
  readonly panels: DuelPanels<D>;
  readonly hasResult: ReadonlySignal<boolean>;
  readonly onLayout: (spots: Spots) => void;
}

function RoundCount({
  session: { director, series },
  name,
}: SessionProps & { readonly name: 'round' | 'bout' }): VNode {
  const t = useDuelWords();
  return (
    <p class="round-count">
      <strong>{t(name, { number: director.show.value.exchange.round })}</strong>
      {series[0] + series[1] > 0 && (
        <small>
          {t('series')} {series.join(' : ')}
        </small>
      )}
    </p>
  );
}

function NameEntry({ seat, onClose }: { readonly seat: Seat; readonly onClose: () => void }): VNode {
  const { saves, hosting } = useApp();
  const { names } = lineupOf(saves);
  const rename = (name: string): void => {
    changeLineup(saves, (stored) => ({
      names: [...withSeat(stored.names, seat, cleanName(name).slice(0, MAX_NAME_LENGTH))],
    }));
    onClose();
  };
  return (
    <TextEntry
      title={useDuelWords().plain('nameOf', { number: seat + 1 })}
      text={names[seat]}
      placeholder={(seat === 0 && hostsName({ hosting })) || DEFAULT_NAMES[seat]}
      maxLength={MAX_NAME_LENGTH}
      keys="ABCDEFGHIJKLMNOPQRSTUVWXYZ- "
      type={typeWords}
      onDone={rename}
      onCancel={onClose}
    />
  );
}

export function DuelScreen<D extends Duel>({
  session,
  panels,
  hasResult,
  onLayout,
  onPlayAgain,
}: DuelScreenProps<D>): VNode {
  const { Switch, Caption, Log, Controls, Result, roundName, hasGuard } = panels;
  const { director, viewer } = session;
  const boutsToWin = panels.boutsToWin?.(director.duel);
  const [renaming, setRenaming] = useState<Seat>();
  const [hasLog, setHasLog] = useState(false);
  const t = useDuelWords();
  const winner = viewer && isOver(director.status.value) && session.names.value[director.show.value.exchange.attacker];
  return (
    <>
      <GameFrame
        title={t.plain('title')}
        status={<RoundCount session={session} name={roundName} />}
        tools={
          <>
            <Switch session={session} />
            <Tool picture="log" label={t.plain('showLog')} isOn={hasLog} onPress={() => setHasLog(!hasLog)} />
          </>
        }
        onRestart={onPlayAgain}
        viewer={viewer}
      >
        <div ref={useSpots(onLayout)} class={hasLog ? 'duel with-log' : hasGuard ? 'duel with-choices' : 'duel'}>
          {SEATS.map((seat) => [
            <Plate
              key="plate"
              session={session}
              seat={seat}
              boutsToWin={boutsToWin}
              onRename={() => setRenaming(seat)}
            />,
            <Corner key="corner" session={session} seat={seat} />,
            <Tray key="tray" hasGuard={hasGuard} session={session} seat={seat} />,
          ])}
          {winner ? (
            <CaptionLine banner={t('replayWinner', { name: <bdi>{winner}</bdi> })} />
          ) : (
            <Caption session={session} />
          )}
          <div class={viewer ? 'duel-desk unseen' : 'duel-desk'}>
            <LogIsOpen.Provider value={hasLog}>
              <Log session={session} />
            </LogIsOpen.Provider>
            {!viewer && <Controls session={session} />}
          </div>
        </div>
      </GameFrame>
      {renaming !== undefined && <NameEntry seat={renaming} onClose={() => setRenaming(undefined)} />}
      {hasResult.value && (
        <Outcome>
          <Result session={session} onPlayAgain={onPlayAgain} />
        </Outcome>
      )}
    </>
  );
}
