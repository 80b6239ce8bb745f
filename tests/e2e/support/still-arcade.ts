import { Arcade } from './arcade';
import { installStillTime } from './still-time';

/** The game with its time standing still between presses, so that the same steps always give the same pixels. */
export class StillArcade extends Arcade {
  static async on(page) {
    await Arcade.addStandIns(page);
    await page.addInitScript(installStillTime);
    return new StillArcade(page);
  }

  async open(query, site) {
    await super.open(query, site);
    await this.settle();
  }

  /** The browser lays the page out first, or it would be left to chance on which frame the game learns of a new size. */
  async passFrames(count, hertz) {
    await this.view.evaluate(() => window.frameControl.paint());
    await super.passFrames(count, hertz);
  }

  /** A notice is in the first picture after it came, and in no later one. */
  async savePicture(path) {
    await this.settle();
    // A link to share holds the server's port, which is another on each run.
    await this.view.evaluate(() => {
      for (const field of document.querySelectorAll('input, textarea'))
        if (field.value.includes(location.host)) field.value = field.value.replace(location.host, 'games.example');
    });
    await this.page.screenshot({ path, animations: 'disabled', caret: 'hide' });
    await this.view.evaluate(() => window.stillTime.runTimers());
  }

  settle() {
    return this.view.evaluate(() => window.stillTime.settle());
  }
}
