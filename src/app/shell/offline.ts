import { create } from 'zustand';
import { saveNow } from '../storage/session.ts';
import { toast } from '../ui/toasts.tsx';

interface OfflineState {
  /** Every file of the page is in the browser's cache. */
  isReady: boolean;
  /** Moves to the new version that is waiting, if one is. */
  update: (() => void) | null;
  /** Set while the browser offers to install the page as an app. */
  install: (() => void) | null;
}

export const useOffline = create<OfflineState>(() => ({ isReady: false, update: null, install: null }));

const CHECK_EVERY_MS = 3_600_000;

/** If anything would still be lost, the page's `beforeunload` handler asks. */
export async function saveAndReload(): Promise<void> {
  await saveNow();
  location.reload();
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const { serviceWorker } = navigator;
  let isAccepted = false;
  let wasControlled = serviceWorker.controller !== null;
  const offerWaiting = (): void => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    const update = (): void => {
      isAccepted = true;
      registration.waiting?.postMessage('take over');
    };
    useOffline.setState({ update });
  };
  const watchInstalling = (): void => registration.installing?.addEventListener('statechange', offerWaiting);
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  offerWaiting();

  serviceWorker.addEventListener('controllerchange', () => {
    // Where another tab accepted the update, this one is still asked.
    if (wasControlled) useOffline.setState({ update: () => void saveAndReload() });
    if (isAccepted) void saveAndReload();
    wasControlled = true;
  });
  // Offline, the check fails, and the next one will do.
  setInterval(() => void registration.update().catch(() => {}), CHECK_EVERY_MS);
}

export async function startOffline(): Promise<void> {
  addEventListener('beforeinstallprompt', (event) => {
    const install = (): void => {
      useOffline.setState({ install: null });
      void (event as Event & { prompt: () => Promise<unknown> }).prompt();
    };
    useOffline.setState({ install });
  });
  try {
    watchForUpdates(await navigator.serviceWorker.register('./service-worker.js'));
  } catch {
    // A private window or a plain http address allows no service worker. The page works, but only online.
    return;
  }
  const isFirstVisit = navigator.serviceWorker.controller === null;
  await navigator.serviceWorker.ready;
  useOffline.setState({ isReady: true });
  if (isFirstVisit && !crossOriginIsolated) {
    toast('Lithoscope now works offline. After a reload it also uses every core.', {
      action: { label: 'Reload', run: () => void saveAndReload() },
    });
  }
}
