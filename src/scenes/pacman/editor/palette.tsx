import type { VNode } from 'preact';
import type { Drawing } from '../../../app/pacman/drawing';
import { BRUSH_PAGES } from '../../../domain/pacman/level/brushes';
import { Button } from '../../../ui/button';
import { Picture } from '../../../ui/picture';
import { BrushPicture } from '../library/maze-dialogs';
import { useLibraryWords } from '../library/words';
import { useEditorWords } from './words';

/** The page of brushes that holds the one in hand, and a button that takes the next page's first. */
export function Palette({ drawing: { brush } }: { readonly drawing: Drawing }): VNode {
  const [t, library] = [useEditorWords(), useLibraryWords()];
  const page = BRUSH_PAGES.findIndex((brushes) => brushes.includes(brush.value));
  const next = BRUSH_PAGES[(page + 1) % BRUSH_PAGES.length] ?? [];
  return (
    <div class="brushes">
      {BRUSH_PAGES[page]?.map((kind, place) => (
        <Button
          // By place, so that a button keeps the focus when a shoulder button turns the page.
          key={place}
          label={library.plain(kind)}
          isOn={brush.value === kind}
          onPress={() => {
            brush.value = kind;
          }}
        >
          <BrushPicture brush={kind} />
        </Button>
      ))}
      <Button
        key="more"
        class="more-brushes"
        label={t.plain('moreBrushes', { page: page + 1, pages: BRUSH_PAGES.length })}
        onPress={() => {
          brush.value = next[0] ?? 'wall';
        }}
      >
        <Picture name="ui/more" />
        <small aria-hidden="true">{`${page + 1}/${BRUSH_PAGES.length}`}</small>
      </Button>
    </div>
  );
}
