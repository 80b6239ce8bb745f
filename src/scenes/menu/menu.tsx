import './menu.css';
import type { VNode } from 'preact';
import { isPlayable } from '../../app/choice';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { useApp } from '../../ui/app-context';
import { Button, SoundButton } from '../../ui/button';
import { Hints } from '../../ui/hints';
import { Logo } from '../../ui/logo';
import { Picture } from '../../ui/picture';
import { OptionRow } from '../../ui/rows';
import { useLayer } from '../../ui/use-layer';
import { useCommonWords } from '../../ui/words';
import type { GameEntry } from '../common/game-entry';

const PAGES = [
  ['how-to', 'ui/help'],
  ['records', 'ui/cup'],
  ['settings', 'ui/gear'],
] as const;

function MenuHeader(): VNode {
  const app = useApp();
  const t = useCommonWords();
  const otherLanguage = app.language.value === 'en' ? 'de' : 'en';
  return (
    <div class="menu-header">
      <h1>
        <Logo />
      </h1>
      <Button
        class="round language"
        label={t.plain('otherLanguage')}
        onPress={() => app.preferences.set({ language: otherLanguage })}
      >
        {otherLanguage.toUpperCase()}
      </Button>
      {PAGES.map(([page, picture]) => (
        <Button key={page} class="round" label={t.plain(page)} onPress={() => app.openPage(page)}>
          <Picture name={picture} />
        </Button>
      ))}
      <SoundButton />
      <Button class="round" label={t.plain('quit')} onPress={() => app.askToQuit()}>
        <Picture name="ui/power" />
      </Button>
    </div>
  );
}

export function Menu({ games }: { readonly games: readonly GameEntry[] }): VNode | null {
  const app = useApp();
  const t = useCommonWords();
  const choice = app.choice.value;
  const game = games.find(({ id }) => id === choice.game);
  const canPlay = game !== undefined && isPlayable(game, choice);
  const layer = useLayer('screen', canPlay ? { start: () => app.play() } : {});
  if (!game) return null;
  return (
    <div ref={layer} class="menu">
      <MenuHeader />
      <OptionRow
        class="cards"
        isMain
        label={t.plain('game')}
        options={games}
        value={game}
        onChange={(other) => app.chooseGame(other)}
      >
        {({ Card, id }) => (
          <span class="card" style={{ '--accent': `var(--${id})` }}>
            <Card />
          </span>
        )}
      </OptionRow>
      <div class="preview">
        <game.Preview />
      </div>
      <div class="setup">
        <game.Options />
        <OptionRow
          label={t.plain('difficulty')}
          options={DIFFICULTIES}
          value={choice.difficulty}
          onChange={(difficulty) => app.choose({ difficulty })}
        >
          {(difficulty) => (
            <>
              <Picture name={`ui/${difficulty}`} />
              {t(difficulty)}
            </>
          )}
        </OptionRow>
        <Button class="play" isDefault isDisabled={!canPlay} onPress={() => app.play()}>
          {t('play')}
        </Button>
      </div>
      <Hints
        items={[
          ['move', t('choose')],
          ['confirm', t('select')],
          ['quit', t('quit')],
        ]}
      />
    </div>
  );
}
