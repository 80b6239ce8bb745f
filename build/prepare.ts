// npm runs this after `npm ci`, before `npm pack`, and when it installs the package from git.
import { currentPackage, currentSite } from './current-builds.ts';

await currentSite('web');
await currentPackage();
