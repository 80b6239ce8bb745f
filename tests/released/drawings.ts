// How the fixtures write a maze down: a name and rows of symbols. It owes nothing to the game's own readers and writers.

const MEANINGS = {
  X: 'wall',
  _: 'floor',
  '.': 'dot',
  p: 'pill',
  '=': 'door',
  '*': 'player',
  G: 'smart-ghost',
  g: 'dumb-ghost',
};
const SYMBOLS = Object.fromEntries(Object.entries(MEANINGS).map(([symbol, meaning]) => [meaning, symbol]));

export function drawingOf({ name, width, height, cells }) {
  const symbols = cells.map((meaning) => SYMBOLS[meaning]).join('');
  return { name, rows: Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width)) };
}

export function mazeFrom({ name, rows }) {
  const cells = [...rows.join('')].map((symbol) => MEANINGS[symbol]);
  return { name, width: rows[0].length, height: rows.length, cells };
}
