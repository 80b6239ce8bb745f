import './menu-panels.css';
import type { VNode } from 'preact';
import { changeLineup, lineupOf } from '../../app/dice-duel/lineup';
import { tallyOf } from '../../app/dice-duel/tally';
import { useApp } from '../../ui/app-context';
import { Picture } from '../../ui/picture';
import { OptionRow } from '../../ui/rows';
import { GameCard } from '../common/game-card';
import { ModeRow } from '../common/mode-row';
import { MODES, namesOf, picturesOf } from './cast';
import { useDuelWords } from './words';

export function DuelCard(): VNode {
  return (
    <GameCard words={useDuelWords()} art="face-off">
      <Picture name="dice-duel/fox" class="fighter fierce" />
      <Picture name="dice-duel/die" class="die" />
      <Picture name="dice-duel/die" class="die shield" />
      <Picture name="dice-duel/boar" class="fighter fierce mirrored" />
    </GameCard>
  );
}

export function DuelOptions(): VNode {
  const { saves } = useApp();
  const t = useDuelWords();
  return (
    <>
      <ModeRow modes={MODES}>{(mode) => t(mode)}</ModeRow>
      <OptionRow<1 | 2>
        label={t.plain('players')}
        options={[1, 2]}
        value={lineupOf(saves).players}
        onChange={(players) => changeLineup(saves, { players })}
      >
        {(players) => t(players === 1 ? 'onePlayer' : 'twoPlayers')}
      </OptionRow>
    </>
  );
}

export function DuelPreview(): VNode {
  const app = useApp();
  const t = useDuelWords();
  const choice = app.choice.value;
  const isPress = choice.mode === 'press';
  const lineup = lineupOf(app.saves);
  const rival = lineup.players === 1 ? choice.difficulty : undefined;
  const [names, pictures] = [namesOf(lineup.names, rival), picturesOf(rival)];
  const [wins, losses] = tallyOf(app.saves, choice);
  return (
    <>
      <div class="billing">
        <Picture name={`dice-duel/${pictures[0]}`} class="fighter" />
        <b>{t('versus')}</b>
        <Picture key={pictures[1]} name={`dice-duel/${pictures[1]}`} class="fighter mirrored" />
        <bdi>{names[0]}</bdi>
        <span />
        <span>
          <bdi>{names[1]}</bdi>
          {rival && isPress && <small> · {t(rival)}</small>}
        </span>
      </div>
      <p class="about-mode">{t(isPress ? 'aboutPress' : 'aboutClassic')}</p>
      <ul class="chips">
        {!(isPress && rival) && <li>{t(rival ? 'fairDice' : 'noRival')}</li>}
        {rival && <li class="record">{wins + losses === 0 ? t('noTally') : t('tally', { wins, losses })}</li>}
      </ul>
    </>
  );
}
