/** Runs in the page. Lists text that is tiny, cut off or on other text, and buttons that are out of reach, covered or too small. */
export function layoutFaults() {
  const SLACK = 2;
  const isShown = (element) =>
    !element.closest('[inert], .unseen, noscript, .notices, .badge-moment') &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  /** The part of a box that the elements around it leave in view, or undefined if they cut it off for good. */
  function inView(box, element) {
    let { left, top, right, bottom } = box;
    for (let around = element; around; around = around.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(around);
      if (overflowX === 'visible' && !around.matches('button')) continue;
      const frame = around.getBoundingClientRect();
      if (overflowY === 'auto')
        [top, bottom] = [top, bottom].map((y) => Math.max(frame.top, Math.min(y, frame.bottom)));
      const isOutside =
        left < frame.left - SLACK ||
        right > frame.right + SLACK ||
        top < frame.top - SLACK ||
        bottom > frame.bottom + SLACK;
      if (isOutside) return undefined;
      if (position === 'fixed') break;
    }
    return { left, top, right, bottom };
  }

  const found = [];
  const lines = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    // A name that a player has typed may end in an ellipsis.
    if (!data.trim() || !isShown(element) || element.closest('bdi, textarea') || data.includes('WWW')) continue;
    if (Number.parseFloat(getComputedStyle(element).fontSize) < 11.9 && !element.closest('svg'))
      found.push(`tiny: ${data}`);
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const { left, top, right, bottom, height } of range.getClientRects()) {
      // Letters do not fill the height of their line.
      const box = inView({ left, right, top: top + height / 5, bottom: bottom - height / 5 }, element);
      if (!box) found.push(`cut off: ${data}`);
      const under =
        box &&
        lines.find(
          (other) =>
            Math.min(other.right, box.right) - Math.max(other.left, box.left) > SLACK &&
            Math.min(other.bottom, box.bottom) - Math.max(other.top, box.top) > SLACK,
        );
      if (under) found.push(`overlap: ${under.data} / ${data}`);
      if (box) lines.push({ ...box, data });
    }
  }
  for (const button of [...document.querySelectorAll('button')].filter(isShown)) {
    const name = button.ariaLabel ?? button.textContent;
    if (!inView(button.getBoundingClientRect(), button.parentElement)) found.push(`out of reach: ${name}`);
    const { left, top, right, bottom } = button.getBoundingClientRect();
    for (const notice of document.querySelectorAll('.notice')) {
      const over = notice.getBoundingClientRect();
      const isCovered =
        Math.min(right, over.right) - Math.max(left, over.left) > SLACK &&
        Math.min(bottom, over.bottom) - Math.max(top, over.top) > SLACK;
      if (isCovered) found.push(`under a notice: ${name}`);
    }
    if (Math.min(button.offsetWidth, button.offsetHeight) < 44) found.push(`too small: ${name}`);
  }
  // A hit test passes through what is inert, so the screen behind a dialog is woken for it.
  const [veil, screen] = [document.querySelector('.veil:not([inert])'), document.querySelector('.game-frame[inert]')];
  if (veil && screen) {
    screen.inert = false;
    for (const button of screen.querySelectorAll('button')) {
      const { x, y, width, height } = button.getBoundingClientRect();
      if (screen.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        found.push('a dialog lies under the screen');
    }
    screen.inert = true;
  }
  return [...new Set(found)];
}
