/** An address for SVG text, for `<img>`, CSS or a canvas. */
export function iconUrl(svg: string): string {
  const standalone = svg.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:image/svg+xml,${encodeURIComponent(standalone)}`;
}

/** A decorative icon, imported from `~icons/fluent-emoji-flat/<name>`. */
export function Icon({ svg }: { svg: string }) {
  return <img class="icon" src={iconUrl(svg)} alt="" draggable={false} />;
}
