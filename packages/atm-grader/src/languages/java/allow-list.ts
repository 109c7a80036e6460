/** A method or constructor that compiled code names. */
export interface Use {
  /** The class that declares it, such as `java.io.File`. */
  owner: string;
  /** Its name, or `<init>`. */
  member: string;
  /** The type of its first parameter, or nothing. */
  firstParameter: string;
  /** The index of the text. */
  file: number;
  /** Offsets in the text: of the name, and of the statement that it is in, or −1 if there is none. */
  position: number;
  statement: number;
}

const oneOf = (...patterns: string[]) =>
  new RegExp(`^(${patterns.join('|').replaceAll('.', '\\.').replaceAll('*', '[^ ]*')})$`);

const JDK = oneOf('(java|javax|javafx|jdk|sun|com.sun|org.w3c|org.xml|org.ietf|netscape).*');

/** The packages of the JDK that compute, and reach nothing outside the process. */
const PACKAGES = oneOf(
  'java.lang(.annotation|.ref|.reflect)?',
  'java.util(.concurrent(.atomic|.locks)?|.function|.random|.regex|.stream)?',
  'java.(math|text|nio|nio.charset|time|time.chrono|time.format|time.temporal)',
  'javax.crypto(.spec)?',
);

/** The same of single classes, in packages that reach further. */
const CLASSES = oneOf(
  'java.io.(Closeable|Flushable|PrintStream|PrintWriter|InputStreamReader|OutputStreamWriter)',
  'java.io.(Buffered|ByteArray|Data|Filter|Pushback)?(In|Out)putStream',
  'java.io.(Buffered|CharArray|Filter|String)?(Reader|Writer)',
  'java.security.(Key|MessageDigest|SecureRandom)',
  'java.util.logging.(ConsoleHandler|Formatter|Handler|Level|Logger|LogRecord|SimpleFormatter)',
);

/** The ways out of those, and out of JUnit, Hamcrest and the grader's own classes. */
const WAYS_OUT = oneOf(
  'java.lang.(ClassLoader|Module*|Process*|SecurityManager)#*',
  'java.lang.Runtime#(exec|load*)',
  'java.lang.System#(getenv|load*|inheritedChannel|setSecurityManager)',
  'java.lang.Class#(forName|getResource*|newInstance)',
  'java.lang.reflect.*#(invoke*|newInstance)',
  'java.util.ServiceLoader#*',
  'org.junit.(internal|platform|runners.model).*',
  'org.junit.rules.TemporaryFolder#*',
  'org.junit.jupiter.params.provider.CsvFileSource#*',
  'org.hamcrest.(beans|xml).*',
  'quartet.(Adapter|Channel|Compiler|Wall|junit.SuiteHost)#*',
);

/** Given a string, the constructors of these take it for the name of a file. */
const OPEN_BY_NAME = oneOf('java.io.Print(Stream|Writer)#<init>', 'java.util.Formatter#<init>');

/** Whether confined code may make this call. Its own classes and the teacher's libraries are free. */
export function isAllowed({ owner, member, firstParameter }: Use): boolean {
  const name = `${owner}#${member}`;
  if (WAYS_OUT.test(name)) return false;
  if (OPEN_BY_NAME.test(name) && firstParameter === 'java.lang.String') return false;
  return !JDK.test(owner) || CLASSES.test(owner) || PACKAGES.test(owner.replace(/\.[A-Z].*/, ''));
}
