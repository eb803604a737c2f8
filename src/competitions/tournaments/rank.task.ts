export { rank as default } from '#libs/tournament';
