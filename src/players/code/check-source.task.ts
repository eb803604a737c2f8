export { checkSource as default } from '#libs/sandbox';
