export { serveSites as default } from './sites';
