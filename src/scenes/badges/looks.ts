import { computed } from '@preact/signals';
import type { LookId, LookKind } from '../../app/badges/badge';
import { wornLook } from '../../app/badges/progress';
import type { Saves } from '../../app/saves/saves';
import { fromTheme, look, token } from '../../theme/look';

/** The picture that each kind of look lies on, and how many of its frames wear it. */
export const WEARERS = {
  hero: { picture: 'pacman/player', frames: 6 },
  dice: { picture: 'dice-duel/die', frames: 3 },
  crates: { picture: 'robot-lab/crate-top', frames: 1 },
} as const;

const KINDS = Object.keys(WEARERS) as LookKind[];
const FRAME_WIDTH = 100;

function overlayOf(worn: LookId | undefined): string | undefined {
  return worn && fromTheme('pictures', `badges/${worn}`);
}

/** Lays a look over each frame of an SVG strip. A PNG stays as it is. */
export function dressed(address: string, kind: LookKind, worn: LookId | undefined): string {
  const overlay = overlayOf(worn)?.match(/<svg.*/)?.[0];
  if (!overlay) return address;
  const place = kind === 'hero' ? token('hat') : '';
  const frames = Array.from(
    { length: WEARERS[kind].frames },
    (_, frame) => `<g transform="translate(${frame * FRAME_WIDTH}) ${place}">${overlay}</g>`,
  );
  return address.replace(/<\/svg>$/, (end) => frames.join('') + end);
}

/** Keeps every picture, on the canvas and in HTML, in the looks that the save names. */
export function followLooks(saves: Saves): void {
  // As text, so that other changes of the save redraw nothing.
  const outfit = computed(() => KINDS.map((kind) => wornLook(saves, kind)).join(''));
  outfit.subscribe((names) => {
    if (!names && !look.peek().dress) return;
    const worn = KINDS.map((kind) => ({ kind, id: wornLook(saves, kind) }));
    const dress = (name: string, address: string): string => {
      const wearer = worn.find(({ kind }) => WEARERS[kind].picture === name);
      return wearer ? dressed(address, wearer.kind, wearer.id) : address;
    };
    look.value = { ...look.peek(), dress };
    // Quest's dice are HTML.
    const trim = overlayOf(wornLook(saves, 'dice'));
    document.documentElement.style.setProperty('--die-trim', trim ? `url('${trim}')` : 'none');
  });
}
