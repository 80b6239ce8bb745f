import type { VNode } from 'preact';
import type { Badge, LookId, LookKind } from '../../app/badges/badge';
import { isEarned, progressOf } from '../../app/badges/progress';
import { language } from '../../app/words/translations';
import { fromTheme } from '../../theme/look';
import { useApp } from '../../ui/app-context';
import { Picture } from '../../ui/picture';
import { useFolderOf } from '../../ui/use-folder-of';
import { dressed, WEARERS } from './looks';

export function GoalPicture({ name }: { readonly name: string }): VNode {
  useFolderOf(name);
  return <Picture name={name} class="goal-picture" />;
}

export function Emblem({ badge }: { readonly badge: Badge }): VNode {
  useFolderOf(badge.picture);
  return (
    <span class={`emblem tier-${badge.tier} ${isEarned(useApp().saves, badge) ? '' : 'to-earn'}`}>
      <Picture name={badge.picture} class="" />
    </span>
  );
}

/** The hero, a die or a crate in this look, whichever is worn. */
export function LookPreview({ kind, look }: { readonly kind: LookKind; readonly look?: LookId }): VNode {
  const { picture } = WEARERS[kind];
  useFolderOf(picture);
  const address = fromTheme('pictures', picture);
  return (
    <img
      class={`picture look-preview ${kind}`}
      src={address && dressed(address, kind, look)}
      alt=""
      draggable={false}
    />
  );
}

/** For a badge that counts. */
export function BadgeProgress({ badge }: { readonly badge: Badge }): VNode | undefined {
  const [reach, { goal }] = [progressOf(useApp().saves, badge), badge];
  if (!goal) return undefined;
  return (
    <span class="badge-progress">
      <span class="meter">
        <span style={{ transform: `scaleX(${reach / goal})` }} />
      </span>
      {[reach, goal].map((figure) => figure.toLocaleString(language.value)).join(' / ')}
    </span>
  );
}
