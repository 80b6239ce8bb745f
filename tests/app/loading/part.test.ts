import { expect, it } from 'vitest';
import { mapPart } from '../../../src/app/loading/part';
import { slowPart } from '../../support/downloads';

const CODE = { name: 'the code' };

it('is fetched when it is first asked for, and only once', async () => {
  const { part, downloads, arrive } = slowPart(CODE);
  const name = mapPart(part, (code) => code.name);
  expect([part.value, name.value, downloads.length]).toEqual([undefined, undefined, 0]);
  const asked = [part.load(), name.load()];
  await arrive();
  expect(await Promise.all([...asked, part.load()])).toEqual([CODE, 'the code', CODE]);
  expect([part.value, name.value, downloads.length]).toEqual([CODE, 'the code', 1]);
});

it('is fetched again after a failure', async () => {
  const { part, arrive, fail } = slowPart(CODE);
  await Promise.all([expect(part.load()).rejects.toThrow('offline'), fail()]);
  expect(part.value).toBeUndefined();
  const again = part.load();
  await arrive();
  expect([await again, part.value]).toEqual([CODE, CODE]);
});
