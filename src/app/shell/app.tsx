import { type ReactNode, Suspense } from 'react';
import { Toasts } from '../ui/toasts.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { useScreenId } from './navigation.ts';
import { SCREENS } from './screens.ts';
import { StatusBar } from './status-bar.tsx';
import { TopBar } from './top-bar.tsx';

export function App(): ReactNode {
  const screenId = useScreenId();
  const { title, Content } = SCREENS[screenId];
  return (
    <div className="app">
      <title>{`${title} · Lithoscope`}</title>
      <TopBar />
      <main>
        <h1 className="visually-hidden">{title}</h1>
        <ErrorBoundary key={screenId}>
          <Suspense>
            <Content />
          </Suspense>
        </ErrorBoundary>
      </main>
      <StatusBar />
      <Toasts />
    </div>
  );
}
