import { mount } from 'svelte';
import App from './shell/App.svelte';
import { loadShellMessages } from './shell/games';
import './shell/styles/base.css';

await loadShellMessages();
mount(App, { target: document.body });
