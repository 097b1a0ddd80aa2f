// Runs Astro with its telemetry and its look for updates off, on every operating system.
process.env.ASTRO_TELEMETRY_DISABLED = "1";
process.env.ASTRO_DISABLE_UPDATE_CHECK = "true";
await import(new URL("../../node_modules/astro/astro.js", import.meta.url).href);

export {};
