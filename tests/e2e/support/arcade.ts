import { expect } from '@playwright/test';
import { named } from './names';
import { installFakePads, installFrameControl } from './stand-ins';

const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  confirm: 'Enter',
  back: 'Escape',
  pause: 'KeyP',
  quit: 'KeyQ',
};
const BUTTONS = { confirm: 0, back: 1, erase: 2, undo: 3, quit: 8, pause: 9, up: 12, down: 13, left: 14, right: 15 };

/** The built game in a page, worked only as a player can: by keys and pads, and by what is on the screen. */
export class Arcade {
  errors = [];
  /** Matches the errors that a test causes on purpose. */
  forgiven = undefined;

  /** Where the game is: the page itself, or a frame in it. */
  view;

  constructor(public page) {
    this.view = page;
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async addStandIns(page) {
    await page.addInitScript(installFrameControl);
    await page.addInitScript(installFakePads);
  }

  static async on(page) {
    await Arcade.addStandIns(page);
    return new Arcade(page);
  }

  /** As if the player had set these on an earlier visit. */
  haveSettings(settings) {
    return this.page.addInitScript(
      (save) => {
        localStorage['trio-arcade'] ??= save;
      },
      JSON.stringify({ version: 1, settings }),
    );
  }

  /** `site` is `shipped`, or `extra` for the one with more mazes. */
  async open(query = '', site = 'shipped') {
    await this.page.goto(`${process.env.SITES_URL}${site}/${query}`);
    await expect(this.html).toHaveAttribute('data-scene');
  }

  get html() {
    return this.view.locator('html');
  }

  button(name) {
    return this.view.getByRole('button', { name, exact: true });
  }

  radio(name) {
    return this.view.getByRole('radio', { name });
  }

  /** Presses one of the tiles that wait behind the menu's More. */
  async openTool(name) {
    await this.button(named('common.more')).click();
    await this.view.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  }

  async chooseLanguage(name) {
    await this.openTool(named('common.language'));
    await this.button(name).click();
  }

  /** The first visit to a room of RobotLab's, from the menu or the map, starts with a scene. */
  skipOpening() {
    return this.button('Skip').click();
  }

  expectScene(scene) {
    return expect(this.html).toHaveAttribute('data-scene', scene);
  }

  expectStatus(status) {
    return expect(this.html).toHaveAttribute('data-status', status);
  }

  /** The focus takes a moment to cross into another site's frame. */
  expectFocus() {
    return expect.poll(() => this.view.evaluate(() => document.hasFocus())).toBe(true);
  }

  /** Until another site's frame has been painted, the browser gives a click on it to the page around it. */
  clickIntoFrame(click) {
    return expect
      .poll(async () => {
        await click();
        return this.view.evaluate(() => window.frameControl.paint().then(() => document.hasFocus()));
      })
      .toBe(true);
  }

  holdFrames(isHeld = true) {
    return this.view.evaluate((held) => window.frameControl.hold(held), isHeld);
  }

  passFrames(count, hertz = 60) {
    return this.view.evaluate(([frames, rate]) => window.frameControl.pass(frames, rate), [count, hertz]);
  }

  /** Lets time pass, half a second at a go, until something shows. Frames must be held. */
  async passFramesUntil(locator) {
    for (let goes = 0; goes < 600 && !(await locator.isVisible()); goes++) await this.passFrames(5, 10);
    await expect(locator).toBeVisible();
  }

  /** Taps a key, and lets one frame pass. */
  key = async (action) => {
    await this.passFrames(0);
    await this.page.keyboard.press(KEYS[action] ?? action);
    await this.passFrames(1);
  };

  async pressAll(actions, press = this.key) {
    for (const action of actions.split(' ')) await press(action);
  }

  /** Returns a function like `key`, which holds a button of this pad for one frame. */
  async plugPad(slot = 0, { mapping = 'standard', axes = [0, 0, 0, 0], buttons = 17 } = {}) {
    const pad = {
      id: `fake ${mapping}`,
      index: slot,
      connected: true,
      mapping,
      axes,
      buttons: Array(buttons).fill({ pressed: false }),
    };
    await this.view.evaluate((fake) => window.fakePads.splice(fake.index, 1, fake), pad);
    await this.passFrames(1);
    return (action) =>
      this.view.evaluate(
        async ([index, button]) => {
          await window.frameControl.untilLoaded();
          // The game must have seen a button up before it can see it pressed again.
          if (window.fakePads[index].last === button) await window.frameControl.pass(1, 60);
          window.fakePads[index].last = button;
          window.fakePads[index].buttons[button] = { pressed: true };
          await window.frameControl.pass(1, 60);
          window.fakePads[index].buttons[button] = { pressed: false };
          await window.frameControl.settle();
          await window.frameControl.untilLoaded();
        },
        [slot, BUTTONS[action] ?? action],
      );
  }

  /** Moves the focus to a control with directions alone, as a player would: to its height, or across where that leads nowhere. */
  async reach(control, press = this.key) {
    const tried = new Set();
    for (let presses = 0; presses < 40; presses++) {
      const ways = await control.evaluate((target) => {
        const here = document.activeElement;
        if (here === target) return undefined;
        const isSameRow = here.closest('[data-row]')?.contains(target);
        const [from, to] = [here, target].map((one) =>
          ((!isSameRow && one.closest('[data-row]')) || one).getBoundingClientRect(),
        );
        const across = to.left > from.left ? 'right' : 'left';
        const isHidden = here.closest('[data-scrolls]') && !target.closest('[data-scrolls]');
        const upright = isHidden || to.bottom <= from.top + 8 ? 'up' : to.top >= from.bottom - 8 && 'down';
        const isAside = to.right < from.left || to.left > from.right;
        const directions = !upright
          ? [across, 'down']
          : here.closest('[data-row]')
            ? [upright]
            : isAside
              ? [across, upright]
              : [upright, across];
        return directions.map((direction) => [`${from.x} ${from.y} ${direction}`, direction]);
      });
      if (!ways) return;
      const [way, direction] = ways.find(([each]) => !tried.has(each)) ?? ways[0];
      tried.add(way);
      await press(direction);
    }
    throw new Error(`The focus never got to ${control}`);
  }

  async setAxis(slot, axis, value) {
    await this.view.evaluate(([index, at, to]) => window.fakePads[index].axes.splice(at, 1, to), [slot, axis, value]);
    await this.passFrames(1);
  }

  async unplugPad(slot) {
    await this.view.evaluate((index) => window.fakePads.splice(index, 1, null), slot);
  }

  /** Presses each turn of a recorded round just before its tick. Frames must be held. */
  async steer(commands, press = this.key) {
    let heading: unknown;
    let owed = 0;
    for (const command of commands) {
      if (command === undefined || command === heading) {
        owed++;
        continue;
      }
      await this.passFrames(owed);
      await press(command);
      heading = command;
      owed = 0;
    }
    await this.passFrames(owed);
  }
}
