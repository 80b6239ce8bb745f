import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { currentPackage } from '../../build/current-builds';

// The package is copied into a user's node_modules, and used from there.
const user = mkdtempSync(join(tmpdir(), 'trio-user-'));
const installed = join(user, 'node_modules/trio-arcade');
const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const node = (...args) => spawnSync(process.execPath, args, { cwd: user, encoding: 'utf8' });
const cli = (...args) => node(join(installed, bin['trio-arcade']), ...args);

beforeAll(async () => {
  cpSync(await currentPackage(), join(installed, 'dist/lib'), { recursive: true });
  cpSync('package.json', join(installed, 'package.json'));
  // Enough of a site to serve and to export. The install test uses the real one.
  cpSync('index.html', join(installed, 'dist/web/index.html'));
  cpSync('LICENSE', join(installed, 'dist/web-secret.txt'));
}, 60_000);
afterAll(() => rmSync(user, { recursive: true }));

function exportsOf(entry) {
  return node(
    '--input-type=module',
    '-e',
    `console.log(Object.keys(await import('trio-arcade/${entry}')).join())`,
  ).stdout.trim();
}

describe('the entry points', () => {
  it('export their names and nothing else', () => {
    expect(exportsOf('embed')).toBe('TrioArcadeElement');
    expect(exportsOf('replay')).toBe('verifyReplay');
    expect(exportsOf('save')).toBe('mergeSaves');
    expect(exportsOf('dice-duel')).toBe('DiceSymbol,Game,Player,SymbolDice');
    expect(exportsOf('robot-lab')).toBe(
      'C3PO,Nexus6,R2D2,RobotException,RobotFactory,RobotIllegalStateException,RobotMagicValueException,RobotType',
    );
  });

  it('come with types', () => {
    const code = `
      import { DiceSymbol, Game } from 'trio-arcade/dice-duel';
      const swords: number = new Game('a', 'b', 5).getNumberOfSymbols(DiceSymbol.SWORD);
      import { type Robot, RobotFactory, RobotType } from 'trio-arcade/robot-lab';
      const robot: Robot = new RobotFactory().create(RobotType.C3PO, 'c');
      import { verifyReplay } from 'trio-arcade/replay';
      const verdict = verifyReplay('');
      const told: number | string = verdict.ok ? verdict.score : verdict.message;
      // @ts-expect-error
      new Game('a', 'b', 'five');`;
    writeFileSync(join(user, 'use.mts'), code);
    const tsc = resolve('node_modules/typescript/bin/tsc');
    expect(node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.mts')).toMatchObject({
      status: 0,
      stdout: '',
    });
  });
});

describe('trio-arcade', () => {
  it('has --help and --version', () => {
    expect(cli('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(cli('dice', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--players') });
  });

  it.runIf(process.platform === 'linux').each([
    ['a full disk', '"$@" > /dev/full', 1],
    ['a file that takes only a part', 'trap "" XFSZ; ulimit -f 1; "$@" > out.txt', 1],
    ['a reader that stops early', 'set -o pipefail; "$@" | true', 0],
  ])('printing into %s', (_, script, status) => {
    const command = [process.execPath, join(installed, bin['trio-arcade']), 'level', 'generate', '--width', '99'];
    expect(spawnSync('bash', ['-c', script, '-', ...command], { cwd: user, encoding: 'utf8' })).toMatchObject({
      status,
      stderr: status ? expect.stringMatching(/^trio-arcade: standard output: .*\n$/) : '',
    });
  });

  it('dice prints a whole game, the same for the same seed', () => {
    const { status, stdout } = cli('dice', '--seed', '-7');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^Runde 1\nHans würfelt \d Schwert.*\nPeter würfelt .*\nPeter erleidet .*\n\nPeter würfelt /,
    );
    expect(stdout).toMatch(/keine Punkte mehr\n$/);
    expect(cli('dice', '--seed=-7').stdout).toBe(stdout);
  });

  it('dice takes names, a dice count and a language', () => {
    const { stdout } = cli('dice', '--players', 'Ada, ada', '--dice', '1', '--lang', 'EN');
    expect(stdout).toMatch(/^Round 1\nAda rolls [01] swords?\nada 2 rolls /);
    expect(cli('dice', '--lang', 'es').stdout).toMatch(/^Ronda 1\nHans saca \d espada/);
  });

  it.each([
    [['dice', '--dice', '0'], '--dice must be a whole number from 1 to 20, not "0"'],
    [['dice', '--dice', '21'], 'not "21"'],
    [['dice', '--dice', '-3'], 'not "-3"'],
    [['dice', '--dice', '2.5'], 'not "2.5"'],
    [['dice', '--dice', ''], 'not ""'],
    [['dice', '--seed', 'x'], '--seed must be a whole number'],
    [['dice', '--lang', 'sv'], '--lang must be one of de, en, es, fr, it, pt'],
    [['dice', '--players', 'a,b,c'], 'two names'],
    [['dice', '--sides', '6'], '--sides'],
    [['robot', 'solve'], 'one puzzle file'],
    [['robot', 'generate', '--difficulty', 'brutal'], 'easy, normal or hard, not "brutal"'],
    [['--port', '70000'], '--port must be a whole number from 0 to 65535'],
    [['serve', '--host', ''], '--host needs an address'],
    [['export'], 'one folder'],
    [['replay', 'verify', 'file', '--budget-ms', '-1'], '--budget-ms must be a whole number'],
    [['level'], 'level needs a second word'],
    [['juggle'], 'Unknown command "juggle"'],
  ])('%j is wrong usage', (args, cause) => {
    const { status, stdout, stderr } = cli(...args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('trio-arcade robot solve', () => {
  const puzzle = { par: 9, cards: ['flip', 'drop'], tests: [{ belt: [1, 2, 3], want: { belt: [3, 2] } }] };
  function solving(file) {
    writeFileSync(join(user, 'puzzle.json'), JSON.stringify(file));
    return cli('robot', 'solve', 'puzzle.json', '--json');
  }

  it('computes par, and ignores the stored one', () => {
    expect(JSON.parse(solving(puzzle).stdout)).toEqual({ par: 2, program: ['flip', 'drop'] });
  });

  it.each([
    [{ ...puzzle, cards: ['flip'] }, /^trio-arcade: puzzle.json: The puzzle is unsolvable/],
    [{ ...puzzle, tests: [{ belt: [1] }] }, /The field tests\[0\].want is missing/],
  ])('refuses %j', (file, cause) => {
    expect(solving(file)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
  });

  it('confirms the par that robot generate prints', () => {
    const generated = JSON.parse(cli('robot', 'generate', '--seed', '-7', '--difficulty', 'hard').stdout);
    expect(generated.par).toBeOneOf([7, 8]);
    expect(JSON.parse(solving(generated).stdout).par).toBe(generated.par);
  });

  it('refuses a file that is not there', () => {
    expect(cli('robot', 'solve', 'nope')).toMatchObject({
      status: 1,
      stderr: 'trio-arcade: nope: There is no such file.\n',
    });
  });
});

describe('trio-arcade serve', () => {
  async function serving() {
    const server = spawn(process.execPath, [join(installed, bin['trio-arcade']), '--port', '0']);
    onTestFinished(() => server.kill());
    const { hostname, port } = new URL(String(await once(server.stdout, 'data')).match(/http\S+/)[0]);
    // Unlike fetch, this sends a path as it is written.
    const statusOf = async (path, headers = {}) =>
      (await once(get({ hostname, port, path, headers }), 'response'))[0].resume().statusCode;
    return { hostname, port, statusOf, pid: server.pid };
  }

  it('serves the site on loopback, and nothing outside it', async () => {
    const { hostname, statusOf } = await serving();
    for (const path of [
      '/../lib/cli.js',
      '/%2e%2e/lib/cli.js',
      '/..%2f..%2fpackage.json',
      '/..\\lib\\cli.js',
      '/../web-secret.txt',
      '/%00',
      '/%',
    ]) {
      expect(await statusOf(path), path).toBe(404);
    }
    expect([hostname, await statusOf('/?game=pacman', { range: 'bytes=9-2' })]).toEqual(['127.0.0.1', 200]);
  });

  it('compresses for those who accept it', async () => {
    const { hostname, port } = await serving();
    const [response] = await once(get({ hostname, port, headers: { 'accept-encoding': 'gzip' } }), 'response');
    expect(response.headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'Accept-Encoding' });
    expect(gunzipSync(await buffer(response))).toEqual(readFileSync('index.html'));
  });

  it.runIf(process.platform === 'linux').each(['gzip', 'identity'])(
    'closes the file of a download that is aborted, in %s',
    async (encoding) => {
      // Too large for the buffers on the way, so that the file is still open.
      const large = join(installed, 'dist/web/large.txt');
      writeFileSync(large, randomBytes(12e6).toString('base64'));
      onTestFinished(() => rmSync(large));
      const { hostname, port, pid } = await serving();
      const openFiles = () => readdirSync(`/proc/${pid}/fd`).length;
      const before = openFiles();
      for (let download = 0; download < 5; download++) {
        const request = get({ hostname, port, path: '/large.txt', headers: { 'accept-encoding': encoding } });
        (await once(request, 'response'))[0].destroy();
      }
      await expect.poll(openFiles, { timeout: 20_000 }).toBeLessThanOrEqual(before);
    },
  );

  it('says when the port is busy', async () => {
    const { port } = await serving();
    expect(cli('serve', '--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    });
  });
});

describe('trio-arcade export', () => {
  it('makes the folder, and replaces an earlier export', () => {
    expect([cli('export', 'www/game').status, cli('export', 'www/game').status]).toEqual([0, 0]);
    expect(readFileSync(join(user, 'www/game/index.html'))).toEqual(readFileSync('index.html'));
  });

  it('follows a link to a folder', () => {
    mkdirSync(join(user, 'real'));
    symlinkSync(join(user, 'real'), join(user, 'link'), 'junction');
    expect([cli('export', 'link').status, readdirSync(join(user, 'real'))]).toEqual([0, ['index.html']]);
  });

  it("replaces no file of the user's", () => {
    mkdirSync(join(user, 'mine'));
    writeFileSync(join(user, 'mine/index.html'), 'My portal');
    expect(cli('export', 'mine')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('index.html is not ours'),
    });
    expect(cli('export', 'mine/index.html')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not a folder'),
    });
    expect(readFileSync(join(user, 'mine/index.html'), 'utf8')).toBe('My portal');
  });
});

describe('trio-arcade level', () => {
  const file = (name, text) => {
    writeFileSync(join(user, name), text);
    return name;
  };
  const DIGITS = '1,1,1,1\n1,9,-3,0\n1,1,1,1';
  const LEGEND = ['--symbol', '1=wall', '--symbol=9=player', '--symbol', '-3=pill', '--other', 'dot'];

  it('reports as a compiler does', () => {
    const { status, stdout } = cli('level', 'check', file('typo.txt', 'Typo\n\nXXXXX\nX*.?X\nXXXXX'));
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/^typo.txt:4:4: error: Unknown symbol "\?".*--symbol '\?=MEANING'/),
    ]);
  });

  it('gives the counts in JSON, with a legend and without', () => {
    const check = (...args) => JSON.parse(cli('level', 'check', file('digits.csv', DIGITS), '--json', ...args).stdout);
    expect(check()).toMatchObject({ ok: false, width: 4, problems: { length: 4 } });
    expect(check(...LEGEND)).toEqual({
      ok: true,
      dialect: 'grid',
      name: '',
      width: 4,
      height: 3,
      dots: 1,
      pills: 1,
      players: 1,
      ghosts: 0,
      problems: [],
    });
  });

  it('converts to a Tiled map with its picture, and back', () => {
    expect(cli('level', 'convert', file('digits.csv', DIGITS), '--to', 'tmj', '-o', 'map.tmj', ...LEGEND).status).toBe(
      0,
    );
    expect(readFileSync(join(user, 'trio-arcade-tiles.png'))).toEqual(readFileSync('assets/trio-arcade-tiles.png'));
    expect(cli('level', 'convert', 'map.tmj', '--to', 'txt').stdout).toBe('XXXX\nX*p.\nXXXX\n');
  });

  it('converts to a share code, and back', () => {
    const { stdout } = cli('level', 'convert', file('digits.csv', DIGITS), '--to', 'code', ...LEGEND);
    expect(stdout).toMatch(/^maze1-[\w-]+\n$/);
    expect(cli('level', 'convert', file('code.txt', stdout), '--to', 'txt').stdout).toBe('XXXX\nX*p.\nXXXX\n');
  });

  it.each([
    [['check', 'missing.txt'], 1, 'no such file'],
    [['check', 'ok.txt', '--symbol', 'a=lava'], 2, 'is no meaning'],
    [['convert', 'ok.txt'], 2, '--to'],
    [['convert', 'ok.txt', '--to', 'txt', '-o', './ok.txt'], 1, 'the file being read'],
  ])('refuses %j', (args, status, reason) => {
    file('ok.txt', '*.');
    expect(cli('level', ...args)).toMatchObject({ status, stderr: expect.stringContaining(reason) });
  });
});

it('trio-arcade level generate prints a maze that checks, the same for the same seed', () => {
  const generate = (...args) => cli('level', 'generate', '--seed', '7', ...args);
  const { stdout } = generate('--width', '28', '--height', '31');
  writeFileSync(join(user, 'made.txt'), stdout);
  expect(JSON.parse(cli('level', 'check', 'made.txt', '--json').stdout)).toMatchObject({
    ok: true,
    width: 28,
    height: 31,
    ghosts: 4,
    problems: [],
  });
  expect(generate('--height=31', '--width=28').stdout).toBe(stdout);
  expect(generate('--width', '5')).toMatchObject({ status: 2, stderr: expect.stringContaining('from 17 to 256') });
});

it('trio-arcade replay verify gives the true result, or the reason why not', () => {
  const [{ code, result }] = JSON.parse(readFileSync('tests/fixtures/replays-v1.json', 'utf8'));
  const verify = (text) => {
    writeFileSync(join(user, 'replay.txt'), text, 'utf16le');
    const { status, stdout } = cli('replay', 'verify', 'replay.txt', '--json');
    return { status, ...JSON.parse(stdout) };
  };
  expect(verify(`https://games.example/#replay=${code}\r\n`)).toMatchObject({
    status: 0,
    ok: true,
    official: true,
    ...result,
  });
  expect(verify(code.slice(0, -1))).toMatchObject({ status: 1, ok: false, code: 'code-cut-off' });
});

it.each([
  [['--official-only'], 'other-level'],
  [['--budget-ms', '20'], 'over-budget'],
])('trio-arcade replay verify %j refuses a replay that is slow to check', (options, code) => {
  const { status, stdout } = cli(
    'replay',
    'verify',
    resolve('tests/fixtures/reported/slow-64x64.txt'),
    '--json',
    ...options,
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, code }]);
});
