import type { Component } from 'svelte';
import { loadStudyMessages } from './catalogue/games';
import Home from './home/Home.svelte';
import { isOutsider, loadMe } from './visitor/signed-in.svelte';

/** A page may take the parts of its path that follow its name. */
type PageComponent = Component<{ path: string[] }>;
type Loaded = { default: PageComponent | Component<Record<string, never>> };

/** The study room's texts come with its pages, so that no other page waits for them. */
const inStudy = async (page: Promise<Loaded>) =>
  (await Promise.all([page, loadStudyMessages()]))[0];

const PAGES: Record<string, () => Promise<Loaded>> = {
  '': async () => ({ default: Home }),
  about: () => import('./home/About.svelte'),
  account: () => import('./account/AccountPage.svelte'),
  analysis: () => inStudy(import('./analysis/AnalysisPage.svelte')),
  editor: () => inStudy(import('./editor/EditorPage.svelte')),
  events: () => import('./events/EventsPage.svelte'),
  games: () => import('./home/MyGames.svelte'),
  guide: () => import('./guide/GuidePage.svelte'),
  learn: () => import('./learn/LearnPage.svelte'),
  lobby: () => import('./lobby/LobbyPage.svelte'),
  mail: () => import('./notices/MailLinkPage.svelte'),
  my: () => import('./notices/OwnTablePage.svelte'),
  new: () => import('./setup/SetupPage.svelte'),
  notices: () => import('./notices/NoticesPage.svelte'),
  office: () => import('./office/OfficePage.svelte'),
  openings: () => inStudy(import('./openings/OpeningsPage.svelte')),
  profile: () => import('./profile/ProfilePage.svelte'),
  puzzles: () => inStudy(import('./puzzles/PuzzlesPage.svelte')),
  ranked: () => import('./lobby/RankedPage.svelte'),
  replay: () => inStudy(import('./review/ReplayPage.svelte')),
  results: () => import('./events/results/ResultsPage.svelte'),
  score: () => inStudy(import('./score/ScorePage.svelte')),
  study: () => inStudy(import('./study/StudyPage.svelte')),
  table: () => import('./table/TablePage.svelte'),
};

const OPEN_TO_ALL = ['about', 'account', 'guide', 'learn', 'mail'];

/** Where a club is for members only, others are asked to sign in, and the address waits for them. */
export function pathShownFor(pathname: string): string {
  return isOutsider() && !OPEN_TO_ALL.includes(pathname.split('/')[1]) ? '/account' : pathname;
}

export async function pageAt(pathname: string): Promise<{ Page?: PageComponent; path: string[] }> {
  const [name = '', ...path] = pathname.split('/').filter(Boolean);
  if (!Object.hasOwn(PAGES, name)) return { path };
  const [loaded] = await Promise.all([PAGES[name](), loadMe()]);
  return { Page: loaded.default as PageComponent, path };
}
