// All of a training that is fetched only once its cell comes near.
export { Coach } from "./coach.ts";
export { EarlierList } from "./EarlierList.tsx";
export { Verdict } from "./Verdict.tsx";
