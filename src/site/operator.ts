// For the build only: who runs this copy of the site, from content/operator.json.
import * as v from "valibot";

export const OPERATOR_FILE = "content/operator.json";

const text = v.nullish(v.pipe(v.string("must be a text in quotation marks"), v.trim()), "");
const lines = v.nullish(v.array(text, 'must be a list of lines, such as ["a", "b"]'), []);
const DAYS = "must be a whole number of days, or null";
const URL_WANTED = "must be the whole address of the site, such as https://example.org/";
const Settings = v.strictObject(
  {
    url: v.pipe(
      text,
      v.check((url) => !url || (/^https?:\/\//i.test(url) && URL.canParse(url)), URL_WANTED),
    ),
    name: text,
    address: lines,
    email: text,
    phone: text,
    representative: text,
    privacyOfficer: text,
    host: text,
    logDays: v.nullish(v.pipe(v.number(DAYS), v.integer(DAYS), v.minValue(0, DAYS)), null),
    further: lines,
  },
  "is not a known setting",
);

export type Operator = v.InferOutput<typeof Settings>;

/** Takes UTF-8, with a byte order mark or without. A slip stops the build with its cause. */
export function readOperator(bytes: Uint8Array): Operator {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(`${OPERATOR_FILE} is not JSON in UTF-8: ${(error as Error).message}`);
  }
  const { success, output, issues } = v.safeParse(Settings, json);
  if (success) return output;
  const causes = issues.map((issue) => `"${v.getDotPath(issue) ?? json}" ${issue.message}.`);
  throw new Error(`${OPERATOR_FILE}: ${causes.join(" ")}`);
}

/** A shared link's picture needs a whole address. A build that has no `url` can only give the path. */
export function publicAddress(path: string, url: string): string {
  return url ? new URL(path, url).href : path;
}
