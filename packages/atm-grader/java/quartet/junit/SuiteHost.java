package quartet.junit;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.RunNotifier;
import quartet.Channel;
import quartet.Json;

/** Runs the JUnit 4 classes of a jar, or some of their tests, as often as the grader asks. */
@SuppressWarnings("unchecked")
public final class SuiteHost {
    private final URL[] jar;
    private final long seed;
    private final List<String> classNames = new ArrayList<>();
    private final List<String> testClasses = new ArrayList<>();
    private boolean hasStaticState;
    private URLClassLoader loader;

    private SuiteHost(Map<String, Object> setup) throws IOException {
        File file = new File((String) setup.get("jar"));
        jar = new URL[] {file.toURI().toURL()};
        seed = ((Double) setup.get("seed")).longValue();
        try (JarFile classes = new JarFile(file)) {
            for (JarEntry entry : Collections.list(classes.entries())) {
                classNames.add(entry.getName().replaceAll("\\.class$", "").replace('/', '.'));
            }
        }
        Collections.sort(classNames);
        Bridge.exceptions = new ExpectedExceptions((List<Map<String, Object>>) setup.get("expectations"), classNames);
        reload();
    }

    /** The one argument is the limit on output, in bytes. */
    public static void main(String[] args) throws Exception {
        Bridge.channel = new Channel(Long.parseLong(args[0]));
        SuiteHost host = new SuiteHost(Bridge.exchange(null));
        host.survey();
        Map<String, Object> reply = Json.object("groups", host.testClasses);
        while (true) {
            host.run(Bridge.exchange(reply));
            reply = Json.object("op", "done");
        }
    }

    private void survey() throws ClassNotFoundException {
        for (String name : classNames) {
            Class<?> type = Class.forName(name, false, loader);
            if (isTestClass(type)) testClasses.add(name);
            for (Field field : type.getDeclaredFields()) {
                boolean isValue = field.getType().isPrimitive() || field.getType() == String.class;
                boolean isConstant = isValue && Modifier.isFinal(field.getModifiers());
                hasStaticState |= Modifier.isStatic(field.getModifiers()) && !isConstant;
            }
        }
    }

    // A class that only gathers others is passed over, since each of those is found by itself.
    private static boolean isTestClass(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers()) || type.isAnonymousClass()) return false;
        RunWith runWith = type.getAnnotation(RunWith.class);
        if (runWith != null) return !runWith.value().getSimpleName().matches("Suite|Enclosed|Categories");
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            if (each == junit.framework.TestCase.class) return true;
            for (Method method : each.getDeclaredMethods()) {
                if (method.isAnnotationPresent(Test.class)) return true;
            }
        }
        return false;
    }

    // Static fields start afresh only in a new class loader.
    private void reload() throws IOException {
        if (loader != null) loader.close();
        loader = new URLClassLoader(jar, SuiteHost.class.getClassLoader());
        Bridge.exceptions.loader = loader;
    }

    private void run(Map<String, Object> request) throws IOException, ClassNotFoundException {
        if (hasStaticState || Bridge.lastingVerdict != null) reload();
        Bridge.objects.clear();
        Bridge.verdict = Bridge.lastingVerdict = null;
        Bridge.random.setSeed(seed * 0x9E3779B97F4A7C15L);
        String group = (String) request.get("group");
        Reporter reporter = new Reporter(shortName(group), seed);
        Runner runner = Request.aClass(Class.forName(group, false, loader)).getRunner();
        try {
            selection(reporter, (String) request.get("only"), (List<String>) request.get("skip")).apply(runner);
        } catch (NoTestsRemainException none) {
            return;
        }
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(reporter);
        runner.run(notifier);
    }

    private String shortName(String className) {
        String name = className.substring(className.lastIndexOf('.') + 1);
        for (String other : testClasses) {
            if (!other.equals(className) && ("." + other).endsWith("." + name)) return className;
        }
        return name;
    }

    private static Filter selection(Reporter reporter, String only, List<String> skip) {
        return new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                if (test.isSuite()) return test.getChildren().stream().anyMatch(this::shouldRun);
                String name = reporter.nameOf(test);
                return (only == null || only.equals(name)) && !skip.contains(name);
            }

            @Override
            public String describe() {
                return "the grader's selection";
            }
        };
    }
}
