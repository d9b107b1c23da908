import { useSyncExternalStore } from 'react';

export const SCREEN_IDS = ['data', 'logs', 'model', 'validate', 'explore', 'live', 'export'] as const;

export type ScreenId = (typeof SCREEN_IDS)[number];

export function addressOf(screen: ScreenId): string {
  return `#/${screen}`;
}

export function goTo(screen: ScreenId): void {
  location.hash = addressOf(screen);
}

export function currentScreen(): ScreenId {
  return SCREEN_IDS.find((screen) => addressOf(screen) === location.hash) ?? 'data';
}

function onNavigation(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function useScreenId(): ScreenId {
  return useSyncExternalStore(onNavigation, currentScreen);
}
