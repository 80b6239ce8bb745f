// The values in what the game and the command line say about a level's problems.
import { LIMITS } from '../../domain/pacman/level/limits';
import type { Problem } from '../../domain/pacman/level/problem';

const MAX_SYMBOL_LENGTH = 24;
const LIMIT_OF: Partial<Record<Problem['code'], number>> = {
  'too-many-ghosts': LIMITS.ghosts,
  'too-many-sleepers': LIMITS.sleepers,
};

/** What leaves no mark, such as a tab, is shown by its code point. */
export function spell(symbol: string): string {
  const code = (mark: string): string => `U+${(mark.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  if (symbol === '\t') return 'Tab';
  return symbol.slice(0, MAX_SYMBOL_LENGTH).replace(symbol.length > 1 ? /\p{C}/gu : /[\p{C}\p{Z}\p{M}]/gu, code);
}

/** The phrase for a file that has Journey's symbols without the header or map property that turns them on. */
export function headerHint(problems: readonly Problem[]): 'header' | 'property' | undefined {
  const problem = problems.find((each) => 'lacksHeader' in each);
  return problem && (problem.tile ? 'property' : 'header');
}

/** The values for the holes in a problem's phrase. */
export function valuesOf(problem: Problem): { count: number; limit: number; detail: string; symbol: string } {
  return {
    count: 'count' in problem ? problem.count : 0,
    limit: LIMIT_OF[problem.code] ?? LIMITS.side,
    detail: 'detail' in problem ? problem.detail : '',
    symbol: 'symbol' in problem ? spell(problem.symbol) : '',
  };
}
