import type { VNode } from 'preact';
import type { App } from '../../app/app';
import type { Stake, Unfinished } from '../../app/round/unfinished';
import saving from '../../locales/en/play/saving';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Cap } from '../../ui/hints';
import { phrasebook } from '../../ui/phrasebook';

export const useSavingWords = phrasebook(saving, 'saving');

export function announceGivenUp({ notices }: App, { kind, score = 0 }: Stake): void {
  if (kind === 'loss' || kind === 'score') notices.say(useSavingWords.now().plain(`gaveUp ${kind}`, { score }));
}

/** Offers the game's unfinished round over a fresh one, which the address or the host has opened. */
export function ContinueOffer({ round }: { readonly round: Unfinished }): VNode {
  const { navigation } = useApp();
  const t = useSavingWords();
  const { kind, score = 0 } = round.stake;
  return (
    <div class="continue-offer">
      <p>
        <b>{t('unfinished')}</b> {kind !== 'nothing' && t(`playingOn ${kind}`, { score })}
      </p>
      <Button isFirst onPress={() => navigation.continueRound(round)}>
        <span>{t('continueIt')}</span> <Cap action="confirm" />
      </Button>
    </div>
  );
}

/** For screens that would otherwise let the player think that something has been saved. */
export function StorageWarning(): VNode | false {
  const { saves, navigation, hosting } = useApp();
  const t = useSavingWords();
  return (
    saves.trouble.value === 'full' &&
    hosting.shows('files') && (
      <Button class="storage-warning" onPress={() => navigation.openPage('settings')}>
        {t('exportNow')}
      </Button>
    )
  );
}
