import { useMemo, useRef } from 'preact/hooks';
import type { GameManifest, GameProgress } from '../common/manifest';
import { artPart } from '../common/parts';
import { StartButtons } from './start-buttons';
import './cards.css';
import './menu.css';
import type { VNode } from 'preact';
import type { App } from '../../app/app';
import { isPlayable, modeOf } from '../../app/navigation/choice';
import type { Route } from '../../app/navigation/navigation';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { useApp } from '../../ui/app-context';
import { Hints } from '../../ui/hints';
import { mount } from '../../ui/mount';
import { Picture } from '../../ui/picture';
import { OptionRow } from '../../ui/rows';
import { useLayer } from '../../ui/use-layer';
import { useLatePart, useOptionalPart } from '../../ui/use-part';
import { useCommonWords } from '../../ui/words';
import { NIGHT_SKY, useBackdrop } from '../common/backdrop';
import { MenuHeader } from './menu-header';

const BACKDROP_OPACITY = 0.2;

export interface MenuProps {
  readonly games: readonly GameManifest[];
}

/** Fetches what the menu can be used without, the most visible first. */
function LateParts({ games, game }: MenuProps & { readonly game: GameManifest }): null {
  const { mode } = useApp().selection.choice.value;
  const pictures = useMemo(() => artPart({ folders: games.flatMap(({ art }) => art.folders) }), []);
  useLatePart(pictures);
  useBackdrop(games.find(({ backdrop }) => backdrop)?.backdrop ?? NIGHT_SKY, BACKDROP_OPACITY);
  useOptionalPart(modeOf(game, mode).view);
  return null;
}

function Progress({ picture, count, total, label }: GameProgress): VNode {
  return (
    <span class="card-progress" role="img" aria-label={label}>
      <Picture name={picture} />
      <span class="meter">
        <span style={{ transform: `scaleX(${count / total})` }} />
      </span>
      {count}/{total}
    </span>
  );
}

function Menu({ games }: MenuProps): VNode | null {
  const app = useApp();
  const { selection } = app;
  const t = useCommonWords();
  const choice = selection.choice.value;
  const game = games.find(({ id }) => id === choice.game);
  const mode = game && modeOf(game, choice.mode);
  const canPlay = mode !== undefined && (mode.isPlayable?.(app) ?? isPlayable(mode, choice.level));

  const lead = useRef<() => void>(undefined);
  const layer = useLayer('screen', { start: () => (lead.current ? lead.current() : false) });
  // Keys and pads change a row by clicking its buttons, too.
  const noteSetUp = ({ target }: Event): void => {
    if ((target as Element).closest(':is(.modes, .setup [data-row], .preview) button, .setup [role=spinbutton]'))
      selection.setUpFor.value = choice.game;
  };
  if (!game || !mode) return null;
  return (
    <div ref={layer} class="menu" onClickCapture={noteSetUp}>
      <MenuHeader games={games} />
      <OptionRow
        class="cards"
        isMain
        label={t.plain('game')}
        options={games}
        value={game}
        onChange={(other) => selection.chooseGame(other)}
      >
        {({ Card, id, progress }) => (
          <span class="card" style={{ '--accent': `var(--${id})` }}>
            <Card />
            <Progress {...progress(app.saves)} />
          </span>
        )}
      </OptionRow>
      <OptionRow
        key={game.id}
        class="options modes"
        label={t.plain('mode')}
        options={game.modes.filter((each) => (!each.isTucked && app.hosting.shows(each.id)) || each === mode)}
        value={mode}
        onChange={({ id, isFreePlay }) =>
          isFreePlay ? selection.follow({ game: game.id, mode: id }) : selection.chooseMode(game, id)
        }
      >
        {({ Name }) => <Name />}
      </OptionRow>
      <div class="preview">
        <p class="about-mode">
          <mode.About />
        </p>
        {mode.preview()}
      </div>
      <div class="setup">
        {mode.options?.()}
        {mode.isFreePlay ? (
          <div class="options unused" />
        ) : (
          <OptionRow
            label={t.plain('difficulty')}
            options={DIFFICULTIES}
            value={choice.difficulty}
            onChange={(difficulty) => selection.chooseDifficulty(difficulty)}
          >
            {(difficulty) => (
              <>
                <Picture name={`ui/${difficulty}`} />
                {t(difficulty)}
              </>
            )}
          </OptionRow>
        )}
        <StartButtons game={game} canPlay={canPlay} hasChosen={selection.setUpFor.value === game.id} lead={lead} />
      </div>
      <Hints
        items={[
          ['move', t('choose')],
          ['confirm', t('select')],
          ['quit', t('quit')],
        ]}
      />
      <LateParts games={games} game={game} />
    </div>
  );
}

export function menuRoute(app: App, games: readonly GameManifest[]): Route {
  return {
    scene: 'menu',
    music: 'ui',
    enter() {
      // The address can open a game that the menu does not offer.
      if (games[0] && !games.some(({ id }) => id === app.selection.choice.value.game))
        app.selection.chooseGame(games[0]);
      return mount(app, 'screen', <Menu games={games} />);
    },
  };
}
