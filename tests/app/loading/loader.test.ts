import { beforeEach, expect, it, vi } from 'vitest';
import { Loader } from '../../../src/app/loading/loader';
import { slowPart } from '../../support/downloads';

beforeEach(() => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  return () => warn.mockRestore();
});

const CODE = { name: 'the code' };

function requested(isBlocking) {
  const loader = new Loader({ hasNewVersion: async () => false }, () => false);
  const download = slowPart(CODE);
  const [onLoaded, onCancel] = [vi.fn(), vi.fn()];
  const withdraw = loader.request({ load: download.part.load, onLoaded, onCancel, isBlocking });
  return { ...download, loader, onLoaded, onCancel, withdraw };
}

it('shows nothing of a request in the background, and does not cancel it', async () => {
  const { loader, arrive, onLoaded, onCancel } = requested(false);
  expect(loader.state.value).toBe('idle');
  loader.cancel();
  await arrive();
  expect([onLoaded.mock.calls, onCancel.mock.calls]).toEqual([[[CODE]], []]);
});

it('shows a failure in the background, which can then be given up', async () => {
  const { loader, fail, onCancel } = requested(false);
  await fail();
  expect(loader.state.value).toBe('failed');
  loader.cancel();
  expect([loader.state.value, onCancel.mock.calls.length]).toEqual(['idle', 1]);
});

it('can retry as often as it fails', async () => {
  const { loader, arrive, fail, onLoaded } = requested(true);
  const states = [];
  loader.state.subscribe((state) => states.push(state));
  for (const end of [fail, fail, arrive]) {
    await end();
    loader.retry();
  }
  expect(states).toEqual(['loading', 'failed', 'loading', 'failed', 'loading', 'idle']);
  expect(onLoaded).toHaveBeenCalledExactlyOnceWith(CODE);
});

it.each(['arrive', 'fail'])('does nothing when the files of a withdrawn request %s', async (end) => {
  const request = requested(true);
  request.withdraw();
  await request[end]();
  const { loader, onLoaded, onCancel } = request;
  expect([loader.state.value, onLoaded.mock.calls, onCancel.mock.calls]).toEqual(['idle', [], []]);
});
