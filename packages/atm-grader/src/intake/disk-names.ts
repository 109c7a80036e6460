// A zip may hold names that a disk cannot: Windows forbids some characters, and both it and macOS
// take `Anna` and `anna` for one name. As in Cygwin, private code points stand in for them.
const PRIVATE = 0xf000;
const OTHER_CASE = '\uF100';

/** A name that every system can give to a file. */
export function toDiskName(name: string): string {
  return name.replace(/[<>:"|?*]|(?=\p{ASCII})\p{Cc}/gu, (forbidden) =>
    String.fromCharCode(PRIVATE + forbidden.charCodeAt(0)),
  );
}

/** The name that a name on disk stands for. */
export function fromDiskName(name: string): string {
  return name
    .replaceAll(OTHER_CASE, '')
    .replace(/[\uF000-\uF07F]/g, (stand) => String.fromCharCode(stand.charCodeAt(0) - PRIVATE));
}

/** Gives each path in one zip a path of its own, even on a disk that ignores letter case. */
export class DiskPaths {
  /** For a path in lower case, the spellings of its last name. */
  private readonly spellings = new Map<string, string[]>();

  of(parts: string[]): string[] {
    let path = '';
    return parts.map((part) => {
      const key = `${path}/${part.toLowerCase()}`;
      const seen = this.spellings.get(key) ?? [];
      if (!seen.includes(part)) this.spellings.set(key, [...seen, part]);
      const name = OTHER_CASE.repeat(this.spellings.get(key)!.indexOf(part)) + part;
      path += `/${name}`;
      return name;
    });
  }
}
