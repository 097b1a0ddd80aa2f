// The offline copy, as a page sees it.
import { address } from "../site/address.ts";

export type CacheState = "fromFile" | "insecure" | "refused" | "saving" | "saved" | "update";

/** Browsers offer this only over https and on the computer itself, and some not in a private window. */
export async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    const script = new URL(address("sw.js"), location.href);
    const known = await navigator.serviceWorker.getRegistration(script);
    // Under a sub-path, the nearest worker may be the host's own, which keeps no copy of the course.
    const ours = known?.scope === new URL(".", script).href ? known : undefined;
    return await navigator.serviceWorker.register(script).catch(() => ours);
  } catch {
    return undefined;
  }
}

export async function cacheState(): Promise<CacheState> {
  if (location.protocol === "file:") return "fromFile";
  if (!isSecureContext) return "insecure";
  const registration = await register();
  if (!registration) return "refused";
  if (!registration.active) return "saving";
  return registration.waiting ? "update" : "saved";
}

/** Waits until the first copy is whole and in charge of this page, or has failed. */
export async function cacheSettled(): Promise<void> {
  const registration = await register();
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  if (!worker || registration?.active?.state === "activated") return;
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

export async function hasPython(): Promise<boolean> {
  const worker = (await register())?.active;
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("python", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
