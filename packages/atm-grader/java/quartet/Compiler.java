package quartet;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Parses texts, or compiles them into a jar, request after request. Most of javac's time is its own start. */
@SuppressWarnings("unchecked")
public final class Compiler {
    private static final List<String> PARSE_OPTIONS = Arrays.asList("-proc:none");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);

    public static void main(String[] args) throws IOException {
        Compiler compiler = new Compiler();
        Channel channel = new Channel(Long.MAX_VALUE);
        for (Map<String, Object> request; (request = channel.receive()) != null; ) {
            try {
                channel.send(Json.object("id", request.get("id"), "result", compiler.answer(request)));
            } catch (IOException failure) {
                channel.send(Json.object("id", request.get("id"), "failure", failure.toString()));
            }
        }
    }

    private Object answer(Map<String, Object> request) throws IOException {
        if (request.get("op").equals("version")) return SourceVersion.latest().ordinal();
        if (request.get("op").equals("home")) return System.getProperty("java.home");
        List<Source> sources = new ArrayList<>();
        for (String text : (List<String>) request.get("texts")) sources.add(new Source(sources.size(), text));
        return request.get("op").equals("parse") ? parse(sources) : compile(sources, request);
    }

    private List<Object> parse(List<Source> sources) throws IOException {
        List<Object> trees = new ArrayList<>();
        try {
            JavacTask task = (JavacTask) javac.getTask(new StringWriter(), files, error -> {}, PARSE_OPTIONS, null, sources);
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            for (CompilationUnitTree unit : task.parse()) trees.add(Syntax.of(unit, positions));
        } catch (RuntimeException | Error crash) {
            // A file that is too much for the parser must not take the others with it.
            trees.clear();
            if (sources.size() == 1) trees.add(Syntax.UNREADABLE);
            else for (Source source : sources) trees.addAll(parse(Arrays.asList(source)));
        }
        return trees;
    }

    private Object compile(List<Source> sources, Map<String, Object> request) throws IOException {
        List<File> classpath = new ArrayList<>();
        for (String path : (List<String>) request.get("classpath")) classpath.add(new File(path));
        files.setLocation(StandardLocation.CLASS_PATH, classpath);

        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        StringWriter log = new StringWriter();
        boolean compiled;
        List<Object> uses = new ArrayList<>();
        // The jar is written afterwards, or the compiler would report a full disk as an error in the code.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes)) {
            List<String> options = (List<String>) request.get("options");
            JavacTask task = (JavacTask) javac.getTask(log, new IntoJar(files, jar), diagnostics, options, null, sources);
            if (Boolean.TRUE.equals(request.get("listsUses"))) task.addTaskListener(new Uses(task, uses));
            compiled = task.call();
        } catch (RuntimeException | Error crash) {
            compiled = false;
            log.getBuffer().insert(0, "the compiler crashed: " + crash + "\n");
        }

        Files.write(Paths.get((String) request.get("jar")), bytes.toByteArray());

        List<Object> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() != Diagnostic.Kind.ERROR) continue;
            errors.add(Json.object(
                    "file", sources.indexOf(error.getSource()),
                    "start", error.getStartPosition(),
                    "position", error.getPosition(),
                    "code", error.getCode(),
                    "message", error.getMessage(Locale.ROOT)));
        }
        if (!compiled && errors.isEmpty()) {
            String message = log.toString().trim().split("\n")[0];
            errors.add(Json.object("file", -1, "start", 0, "position", 0, "code", "", "message", message));
        }
        return Json.object("errors", errors, "uses", uses);
    }

    /** The place of a source in its request. */
    static int indexOf(JavaFileObject source) {
        return Integer.parseInt(source.toUri().getPath().replaceAll("\\D", ""));
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(int index, String text) {
            super(URI.create("source:///" + index + ".java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        // A download may have renamed the file, as in "Account (1).java".
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    // A jar holds a class with a Polish name whatever the file system's encoding is.
    private static final class IntoJar extends ForwardingJavaFileManager<JavaFileManager> {
        private final JarOutputStream jar;

        IntoJar(JavaFileManager files, JarOutputStream jar) {
            super(files);
            this.jar = jar;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, final String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("jar:///class"), kind) {
                @Override
                public OutputStream openOutputStream() throws IOException {
                    jar.putNextEntry(new JarEntry(name.replace('.', '/') + ".class"));
                    return new FilterOutputStream(jar) {
                        @Override
                        public void write(byte[] bytes, int offset, int length) throws IOException {
                            out.write(bytes, offset, length);
                        }

                        @Override
                        public void close() throws IOException {
                            jar.closeEntry();
                        }
                    };
                }
            };
        }
    }
}
