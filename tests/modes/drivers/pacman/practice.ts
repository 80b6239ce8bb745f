export { default } from './arcade';
