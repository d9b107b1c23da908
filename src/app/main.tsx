import '@fontsource-variable/inter/wght.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/layout.css';
import './shell/shell.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.tsx';
import { followThemeChoice } from './ui/theme.ts';
import { toastError } from './ui/toasts.tsx';

followThemeChoice();
addEventListener('unhandledrejection', ({ reason }) => toastError(reason));

createRoot(document.getElementById('root') as HTMLElement).render(<App />);
