// Installs the browsers that the tests lack, so that .ci/run can do it beside other work.
import { findBrowser, findFirefox } from './support/find-browser';

findBrowser();
findFirefox();
