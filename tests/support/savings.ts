/** What people and their programs do to a text. None of it changes the maze. */
export const SAVINGS = {
  CRLF: (lines) => lines.join('\r\n'),
  'a title': (lines) => ['Level 2: the big one', ...lines].join('\n'),
  'a date': (lines) => ['2026-05-01', ...lines].join('\n'),
  'a framed title': (lines) => ['##########', '# My maze #', '##########', '', ...lines].join('\n'),
  'an underlined title': (lines) => ['My maze', '=======', ...lines].join('\n'),
  'comments above': (lines) => ['// made for the course', '// version 2, 2026-01-05', ...lines].join('\n'),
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
  'a list in a program': (rows) => ['const maze = [', ...commas(rows).map((line) => `  [${line}],`), '];'],
};
