import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    chaiConfig: { truncateThreshold: 400 },
    // Those in test/browser need Chromium, and so run only when asked for.
    include: [mode === "browser" ? "test/browser/*.test.ts" : "test/**/*.test.{ts,tsx}"],
    exclude: mode === "browser" ? [] : ["test/browser"],
    testTimeout: 120_000,
    setupFiles: ["test/support/setup.ts"],
  },
}));
