import { mount } from 'svelte';
import './shell/styles/base.css';
import App from './shell/App.svelte';
import { loadShellMessages } from './shell/catalogue/games';
import { startRouter } from './shell/browser/router.svelte';
import { guardPresses } from './shell/ui/pressing/second-press';
import { wakeSoundOnGestures } from './shell/ui/sound';

async function start(): Promise<void> {
  await loadShellMessages();
  guardPresses();
  startRouter();
  wakeSoundOnGestures();
  mount(App, { target: document.body });
}

// public/browser-check.js has had its say by now.
if (!('tooOld' in document.documentElement.dataset)) void start();
