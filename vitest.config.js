import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    chaiConfig: { truncateThreshold: 400 },
    include: ["test/**/*.test.{ts,tsx}"],
    testTimeout: 120_000,
    setupFiles: ["test/support/setup.ts"],
  },
});
