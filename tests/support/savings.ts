const COMMENT = ['# Orchard', '#', ...Array.from({ length: 30 }, (_, line) => `# note ${line}, on the way out`), '#'];

/** What people and their programs do to a text. None of it changes the maze. */
export const SAVINGS = {
  CRLF: (lines) => lines.join('\r\n'),
  'a title': (lines) => ['Level 2: the big one', ...lines].join('\n'),
  'a date': (lines) => ['2026-05-01', ...lines].join('\n'),
  'a framed title': (lines) => ['##########', '# My maze #', '##########', '', ...lines].join('\n'),
  'an underlined title': (lines) => ['My maze', '=======', ...lines].join('\n'),
  'comments above': (lines) => ['// made for the course', '// version 2, 2026-01-05', ...lines].join('\n'),
  'a long comment': (lines) => [...COMMENT, '', ...lines].join('\n'),
  'a long comment that touches it': (lines) => [...COMMENT, ...lines].join('\n'),
  'a long comment in a frame': (lines) => ['############', ...COMMENT, '# P', '############', '', ...lines].join('\n'),
  'a framed comment that touches it': (lines) => ['############', ...COMMENT, '############', ...lines].join('\n'),
  'a block comment': (lines) => ['/*', ' * The orchard', ' *', ' * Mind the gap', ' */', ...lines].join('\n'),
  'a long comment below': (lines) => [...lines, '', ...COMMENT].join('\n'),
  'a title of its own width': (lines) => ['Orchard 1', ...lines].join('\n'),
  'words below': (lines) => [...lines, '', 'Have fun with it!'].join('\n'),
  'blank lines around': (lines) => ['', ' ', ...lines, '', '\t', ''].join('\n'),
  'a blank line after every line': (lines) => lines.join('\n\n'),
  'trailing spaces': (lines) => lines.map((line, index) => line + ' '.repeat(index % 4)).join('\n'),
  indentation: (lines) => lines.map((line) => `    ${line}`).join('\n'),
  'a tab before each line': (lines) => lines.map((line) => `\t${line}`).join('\n'),
  'a code fence and talk': (lines) => ['Try this:', '```text', ...lines, '```', 'ok?'].join('\n'),
  'a fence on the same lines': (lines) => `\`\`\`${lines.join('\n')}\`\`\``,
  'quote marks': (lines) => ['You wrote:', ...lines.map((line) => `> ${line}`)].join('\n'),
  'no-break spaces': (lines) => lines.join('\n').replaceAll(' ', '\u00A0'),
  'zero-width spaces': (lines) => lines.map((line) => `\u200B${line}`).join('\n'),
  'joined dots': (lines) => lines.join('\n').replaceAll('...', '…'),
  HTML: (lines) => `<pre>${lines.join('<br>\n').replaceAll(' ', '&nbsp;')}</pre>`,
};

const joined =
  (separator, cell = (symbol) => symbol.trim()) =>
  (rows) =>
    rows.map((row) => row.map(cell).join(separator));
const commas = joined(',');

const inProgram = (lines) => [
  "// It's a game (mostly)",
  ...Array(3000).fill('step(1, 2);'),
  'const WAYS = [[0, 1], [1, 0], [0, -1], [-1, 0]];',
  "const FOES = ['blinky', 'pinky', 'inky', 'clyde'];",
  ...lines,
  'function draw(x) { return maze[x][0]; }',
];
const table = (rows) => rows.map((row) => `| ${row.join(' | ')} |`);
const quoted = (row) => row.map((cell) => `'${cell}'`).join(', ');

/** Ways to write rows of cells as lines. */
export const SEPARATIONS = {
  commas,
  'commas and spaces': joined(', '),
  semicolons: joined(';'),
  tabs: joined('\t'),
  spaces: joined(' ', (symbol) => symbol),
  'quoted cells': joined(',', (symbol) => `"${symbol.trim()}"`),
  'a sep line': (rows) => ['sep=;', ...joined(';')(rows)],
  'empty rows and columns around': (rows) => {
    const empty = rows[0].map(() => '');
    return commas([['My maze', ...empty.slice(1)], empty, ...rows, empty].map((row) => ['', ...row, '', '']));
  },
  'numbered rows and columns': (rows) =>
    commas([['', ...rows[0].map((_, x) => `${x}`)], ...rows.map((row, y) => [`${y}`, ...row])]),
  'a size line': (rows) => [`${rows[0].length},${rows.length}`, ...commas(rows)],
  'a list with comments': (rows) => ['maze = [', ...commas(rows).map((line, y) => `  [${line}], // row ${y}, ok`), ']'],
  'a whole program': (rows) =>
    inProgram(['int maze[5][9] = {', ...rows.map((row) => `  {${quoted(row)}}, /* a row */`), '};']),
  'one list written in rows': (rows) => inProgram(['const maze = [', ...rows.map((row) => `  ${quoted(row)},`), '];']),
  'JSON on one line': (rows) => [JSON.stringify(rows)],
  'JSON under a key': (rows) => [JSON.stringify({ start: [1, 1], level: { rows } })],
  'JSON with a line for each cell': (rows) => [JSON.stringify({ rows }, null, 2)],
  'a Markdown table': (rows) => table([rows[0], rows[0].map(() => ':-:'), ...rows.slice(1)]),
  'a Markdown table with an empty head': (rows) => [
    '## Orchard',
    '',
    ...table([rows[0].map(() => ''), rows[0].map(() => '---'), ...rows]),
  ],
  'a list in a program': (rows) => ['const maze = [', ...commas(rows).map((line) => `  [${line}],`), '];'],
};
