import { mount } from 'svelte';
import './shell/styles/base.css';
import App from './shell/App.svelte';
import { loadShellMessages } from './shell/games';
import { startRouter } from './shell/router.svelte';

void loadShellMessages().then(() => {
  startRouter();
  mount(App, { target: document.body });
});
