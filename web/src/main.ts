import { mount } from 'svelte';
import './shell/styles/base.css';
import App from './shell/App.svelte';
import { loadShellMessages } from './shell/catalogue/games';
import { startRouter } from './shell/browser/router.svelte';

void loadShellMessages().then(() => {
  startRouter();
  mount(App, { target: document.body });
});
