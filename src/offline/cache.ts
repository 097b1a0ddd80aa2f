// The offline copy, as a page sees it.
import { register } from "./register.ts";

export type CacheState = "fromFile" | "insecure" | "refused" | "saving" | "saved" | "update";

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
