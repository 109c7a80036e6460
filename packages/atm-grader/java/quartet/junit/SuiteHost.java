package quartet.junit;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import quartet.Channel;
import quartet.Json;

/** Runs the JUnit classes of a jar, or some of their tests, as often as the grader asks. */
@SuppressWarnings("unchecked")
public final class SuiteHost {
    private final URL[] jar;
    private final List<String> classNames = new ArrayList<>();
    private final List<Framework> frameworks = new ArrayList<>();
    /** The classes that have tests. One class may have those of both generations. */
    private final Map<String, List<Framework>> frameworksOf = new LinkedHashMap<>();
    private final Properties properties = (Properties) System.getProperties().clone();
    private final Locale locale = Locale.getDefault();
    private final TimeZone timeZone = TimeZone.getDefault();
    private boolean hasStaticState;
    private URLClassLoader loader;

    private SuiteHost(Map<String, Object> setup) throws IOException, ReflectiveOperationException {
        File file = new File((String) setup.get("jar"));
        jar = new URL[] {file.toURI().toURL()};
        Seeded.seed = ((Double) setup.get("seed")).longValue();
        try (JarFile classes = new JarFile(file)) {
            for (JarEntry entry : Collections.list(classes.entries())) {
                classNames.add(entry.getName().replaceAll("\\.class$", "").replace('/', '.'));
            }
        }
        Collections.sort(classNames);
        for (String name : (List<String>) setup.get("frameworks")) {
            frameworks.add((Framework) Class.forName("quartet.junit." + name).getDeclaredConstructor().newInstance());
        }
        Bridge.exceptions = new ExpectedExceptions((List<Map<String, Object>>) setup.get("expectations"), classNames);
        reload();
    }

    /** The one argument is the limit on output, in bytes. */
    public static void main(String[] args) throws Exception {
        Bridge.channel = new Channel(Long.parseLong(args[0]));
        SuiteHost host = new SuiteHost(Bridge.exchange(null));
        host.survey();
        Map<String, Object> reply = Json.object("groups", host.frameworksOf.keySet());
        while (true) {
            host.run(Bridge.exchange(reply));
            reply = Json.object("op", "done");
        }
    }

    private void survey() throws ClassNotFoundException {
        for (String name : classNames) {
            Class<?> type = Class.forName(name, false, loader);
            boolean canRun = !Modifier.isAbstract(type.getModifiers()) && !type.isAnonymousClass();
            List<Framework> own = new ArrayList<>();
            for (Framework framework : frameworks) {
                if (canRun && framework.hasTests(type)) own.add(framework);
            }
            if (!own.isEmpty()) frameworksOf.put(name, own);
            for (Field field : type.getDeclaredFields()) {
                boolean isValue = field.getType().isPrimitive() || field.getType() == String.class;
                boolean isConstant = isValue && Modifier.isFinal(field.getModifiers());
                hasStaticState |= Modifier.isStatic(field.getModifiers()) && !isConstant;
            }
        }
    }

    // Static fields start afresh only in a new class loader.
    private void reload() throws IOException {
        if (loader != null) loader.close();
        loader = new URLClassLoader(jar, SuiteHost.class.getClassLoader());
        Bridge.exceptions.loader = loader;
        Thread.currentThread().setContextClassLoader(loader);
    }

    /** Undoes what the run before left behind, in its own classes and in the JDK's. */
    private void startAfresh() throws IOException {
        if (hasStaticState || Bridge.hasSpoiltClass()) reload();
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        TimeZone.setDefault(timeZone);
        Bridge.reset();
        Seeded.restart("");
    }

    private void run(Map<String, Object> request) throws IOException, ClassNotFoundException {
        startAfresh();
        String group = (String) request.get("group");
        Reporter reporter =
                new Reporter(shortName(group), (String) request.get("only"), (List<String>) request.get("skip"));
        for (Framework framework : frameworksOf.get(group)) framework.run(Class.forName(group, false, loader), reporter);
    }

    private String shortName(String className) {
        String name = className.substring(className.lastIndexOf('.') + 1);
        for (String other : frameworksOf.keySet()) {
            if (!other.equals(className) && ("." + other).endsWith("." + name)) return className;
        }
        return name;
    }
}
