/** Points each language link at the section being read, with the board and step in the address. */
export function keepPlace(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-keep-place]")) {
    const aim = (): void => {
      const anchors = [...document.querySelectorAll("main :is(h2, dt)[id]")];
      const reached = anchors.findLast(
        (anchor) => anchor.getBoundingClientRect().top < innerHeight / 3,
      );
      link.search = location.search;
      link.hash = reached && scrollY > 0 ? reached.id : "";
    };
    for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
  }
}
