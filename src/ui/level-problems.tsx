import type { ComponentChildren, VNode } from 'preact';
import { LIMITS } from '../domain/level/limits';
import type { Problem } from '../domain/level/problem';
import { phrasebook } from './phrasebook';

const useWords = phrasebook(
  {
    place: 'Line {line}, column {column}:',
    more: 'and {count} more',
    'file-too-large': 'The file is larger than 2 MB.',
    'not-text': 'This is not a text file.',
    empty: 'The file is empty.',
    'no-pacman': 'This maze has no Pacman. Put a * where he starts.',
    'no-dots': 'This maze has no dots. Add at least one full stop.',
    'no-reachable-dot': 'Pacman cannot reach any dot from here.',
    'too-wide': 'The maze is {count} cells wide. The limit is {limit}.',
    'too-tall': 'The maze is {count} cells high. The limit is {limit}.',
    'too-many-ghosts': 'The maze has {count} ghosts. The limit is {limit}.',
    'unknown-symbol': 'Unknown symbol {symbol}.',
    legend: 'A maze is made of X . * G g p = and spaces.',
    'unreachable-dots': 'Dots that Pacman cannot reach are left out ({count}).',
    'extra-pacmen': 'There are {count} Pacmen. Only the first two count.',
  },
  {
    place: 'Zeile {line}, Spalte {column}:',
    more: 'und {count} weitere',
    'file-too-large': 'Die Datei ist größer als 2 MB.',
    'not-text': 'Das ist keine Textdatei.',
    empty: 'Die Datei ist leer.',
    'no-pacman': 'In diesem Labyrinth fehlt Pacman. Setz ein * an seinen Start.',
    'no-dots': 'Dieses Labyrinth hat keine Punkte. Setz mindestens einen.',
    'no-reachable-dot': 'Von hier aus erreicht Pacman keinen Punkt.',
    'too-wide': 'Das Labyrinth ist {count} Felder breit. Erlaubt sind {limit}.',
    'too-tall': 'Das Labyrinth ist {count} Felder hoch. Erlaubt sind {limit}.',
    'too-many-ghosts': 'Das Labyrinth hat {count} Geister. Erlaubt sind {limit}.',
    'unknown-symbol': 'Unbekanntes Zeichen {symbol}.',
    legend: 'Ein Labyrinth besteht aus X . * G g p = und Leerzeichen.',
    'unreachable-dots': 'Punkte, die Pacman nicht erreicht, entfallen ({count}).',
    'extra-pacmen': 'Es gibt {count} Pacmen. Nur die ersten zwei zählen.',
  },
);

/** A symbol that leaves no mark, such as a tab, is shown by its code point. */
function spell(symbol: string): string {
  const code = (symbol.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  if (symbol === '\t') return 'Tab';
  return /[\p{C}\p{Z}\p{M}]/u.test(symbol) ? `U+${code}` : symbol;
}

function causeOf(problem: Problem, t: ReturnType<typeof useWords>): ComponentChildren {
  switch (problem.code) {
    case 'unknown-symbol':
      return t(problem.code, { symbol: <code>{spell(problem.symbol)}</code> });
    case 'too-wide':
    case 'too-tall':
      return t(problem.code, { count: problem.count, limit: LIMITS.side });
    case 'too-many-ghosts':
      return t(problem.code, { count: problem.count, limit: LIMITS.ghosts });
    case 'unreachable-dots':
    case 'extra-pacmen':
      return t(problem.code, problem);
    default:
      return t(problem.code);
  }
}

const MAX_SHOWN = 4;

export function LevelProblems({ problems }: { readonly problems: readonly Problem[] }): VNode {
  const t = useWords();
  return (
    <ul class="problems">
      {problems.slice(0, MAX_SHOWN).map((problem, index) => (
        <li key={index} class={problem.severity}>
          {problem.line && <b>{t('place', { line: problem.line, column: problem.column })}</b>} {causeOf(problem, t)}
        </li>
      ))}
      {problems.length > MAX_SHOWN && <li>{t('more', { count: problems.length - MAX_SHOWN })}</li>}
      {problems.some(({ code }) => code === 'unknown-symbol') && <li>{t('legend')}</li>}
    </ul>
  );
}
