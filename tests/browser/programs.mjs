/** What a reader might write for `gewonnen`, in each code language. */
export const GEWONNEN = {
  typescript: {
    right:
      "gewonnen(s) {\n  return LINIEN.some((l) => l.every((f) => this.spielstand[f] === s));\n}",
    rows: "gewonnen(s) {\n  return LINIEN.slice(0, 7).some((l) => l.every((f) => this.spielstand[f] === s));\n}",
    slip: "gewonnen(s) {\n  const a = 1;\n  return spielstand[a];\n}",
    long: "gewonnen(s) {\n  const f = (d) => d && f(d - 1) + f(d - 1);\n  return f(20) + 1;\n}",
    runaway: {
      endless: "gewonnen(s) {\n  while (true) { try { while (true) {} } catch {} }\n}",
      recursion: "gewonnen(s) {\n  return this.gewonnen(s);\n}",
      input: 'gewonnen(s) {\n  return prompt("?");\n}',
    },
  },
  python: {
    right:
      "def gewonnen(self, s):\n    return any(all(self.spielstand[f] == s for f in l) for l in LINIEN)",
    rows: "def gewonnen(self, s):\n    return any(all(self.spielstand[f] == s for f in l) for l in LINIEN[:7])",
    slip: "def gewonnen(self, s):\n    a = 1\n    return spielstand[a]",
    long: "def gewonnen(self, s):\n    for _ in range(50000): pass",
    runaway: {
      endless:
        "def gewonnen(self, s):\n    while True:\n        try:\n            while True: pass\n        except: pass",
      recursion: "def gewonnen(self, s):\n    return self.gewonnen(s)",
      input: 'def gewonnen(self, s):\n    return input("?")',
    },
  },
};
