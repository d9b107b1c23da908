import { clientsClaim } from 'workbox-core';
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { PAGE_HEADERS } from '../src/base/page-headers.ts';

declare const self: Pick<Window, 'addEventListener'> & {
  /** Every file of the build, which the build writes in. */
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting: () => Promise<void>;
};

// Static hosts seldom let one set headers, so they are added here, to worker scripts as much as to the page.
addPlugins([
  {
    async handlerWillRespond({ response }) {
      const headers = new Headers(response.headers);
      for (const [name, value] of Object.entries(PAGE_HEADERS)) headers.set(name, value);
      return new Response(response.body, { status: response.status, headers });
    },
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// The first visit then works offline with no reload. A later version waits until the user accepts it.
clientsClaim();
self.addEventListener('message', ({ data }) => {
  if (data === 'take over') void self.skipWaiting();
});
