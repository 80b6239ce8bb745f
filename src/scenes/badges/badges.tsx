import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { awardBadges } from '../../app/badges/award';
import { useApp } from '../../ui/app-context';
import type { GameManifest } from '../common/manifest';
import { BadgeMoment } from './badge-moment';
import { BadgesPage } from './badges-page';
import { followRounds } from './gains';
import { followLooks } from './looks';
import './pictures.css';
import './badges-page.css';
import './badge-line.css';
import './looks.css';

export { Gains } from './gains';

/** Stays for the whole visit. */
export function Badges({ offered }: { readonly offered: readonly GameManifest[] }): VNode {
  const app = useApp();
  useLayoutEffect(() => {
    awardBadges(app);
    followRounds(app);
    followLooks(app.saves);
  }, []);
  return (
    <>
      {app.navigation.page.value === 'badges' && <BadgesPage offered={offered} />}
      <BadgeMoment />
    </>
  );
}
