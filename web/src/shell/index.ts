/** All that a game imports from the shell, as `$shell`. */
export type * from './contract';
export { formatList, hasMessage, t } from './i18n/i18n.svelte';
export { formatSentence } from './i18n/sentence';
export { duration, screen } from './browser/screen.svelte';
export { pace, settings } from './browser/settings';
export { Stored } from './browser/stored.svelte';
export { playSound } from './ui/sound';
export { openRule } from './ui/rule.svelte';
export { announce } from './ui/announcer.svelte';
export { confirm } from './ui/confirm.svelte';
export { waitsForCalm } from './ui/pressing/second-press';
export { pressable } from './ui/pressing/pressable';
export { tooltip, type Tip } from './ui/tooltip.svelte';
export { default as Dialog } from './ui/Dialog.svelte';
export { default as Drawer } from './ui/Drawer.svelte';
export { default as RichText } from './ui/RichText.svelte';
export { hasChat } from './social/chat-memory.svelte';
export { default as UnreadMark } from './social/UnreadMark.svelte';
