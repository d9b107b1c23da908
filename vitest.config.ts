import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{src,workers}/**/*.test.ts'], testTimeout: 60_000, isolate: false },
});
