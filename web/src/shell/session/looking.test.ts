import { afterEach, expect, test, vi } from 'vitest';
import { LEFT_ALONE_AFTER, watchLooking } from './looking';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a page that is hidden or left alone is not looked at', () => {
  vi.useFakeTimers();
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  const watching = new AbortController();
  const heard: boolean[] = [];
  const looking = watchLooking(() => heard.push(looking()), watching.signal);

  vi.advanceTimersByTime(LEFT_ALONE_AFTER - 1);
  page.dispatchEvent(new Event('keydown'));
  vi.advanceTimersByTime(LEFT_ALONE_AFTER - 1);
  expect(heard).toEqual([]);
  vi.advanceTimersByTime(1);
  page.dispatchEvent(new Event('pointerdown'));
  page.hidden = true;
  page.dispatchEvent(new Event('visibilitychange'));
  page.hidden = false;
  page.dispatchEvent(new Event('visibilitychange'));
  watching.abort();
  vi.runAllTimers();
  expect(heard).toEqual([false, true, false, true]);
});
