/**
 * Runs in the page. Lists what in its manifest keeps a browser from offering to install it, by Chromium's criteria.
 * The headless shell has no installer, and so finds no fault with any page.
 */
export async function installFaults() {
  const link = document.querySelector('link[rel="manifest"]');
  if (!link) return ['no manifest link'];
  const manifest = await (await fetch(link.href)).json();
  const { name, short_name, display, start_url, icons = [], prefer_related_applications } = manifest;
  const faults = [];
  if (!name && !short_name) faults.push('no name');
  if (!['standalone', 'fullscreen', 'minimal-ui'].includes(display)) faults.push(`display is ${display}`);
  if (prefer_related_applications) faults.push('prefers another application');

  async function leadsToThisPage(address) {
    const url = new URL(address, link.href);
    if (url.origin !== location.origin) return false;
    const [start, here] = await Promise.all([url, location.href].map(async (each) => (await fetch(each)).text()));
    return start === here;
  }
  if (!start_url || !(await leadsToThisPage(start_url))) faults.push(`start_url is ${start_url}`);

  async function realSize({ src }) {
    const image = Object.assign(new Image(), { src: new URL(src, link.href) });
    await image.decode().catch(() => undefined);
    return `${image.naturalWidth}x${image.naturalHeight}`;
  }
  for (const size of ['192x192', '512x512']) {
    const icon = icons.find(({ sizes = '', purpose = 'any' }) => sizes.includes(size) && purpose.includes('any'));
    if (!icon || (await realSize(icon)) !== size) faults.push(`no icon of ${size}`);
  }
  return faults;
}
