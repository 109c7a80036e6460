package quartet.junit;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A refusal may throw anything, so each test is given the exception that it is written to expect. */
final class ExpectedExceptions {
    /** What a refusal throws where no particular class is expected. */
    static final class Refusal extends RuntimeException {
        Refusal(String message) {
            super(message);
        }
    }

    private static final String[] PACKAGES = {"", "java.lang.", "java.util.", "java.io.", "java.security."};
    private final List<Map<String, Object>> expectations;
    private final List<String> classNames;
    ClassLoader loader;

    /** The expectations are ranges of lines, the narrowest first. */
    ExpectedExceptions(List<Map<String, Object>> expectations, List<String> classNames) {
        this.expectations = expectations;
        this.classNames = classNames;
    }

    /** The exception to throw for the protocol's error. */
    Throwable standingFor(Map<String, Object> error) {
        String type = (String) error.get("type");
        String message = (String) error.get("message");
        boolean isFromJava = type != null && type.endsWith("Exception");
        Refusal refusal = new Refusal(isFromJava ? (type + " " + message).trim() : message);
        if ("Refusal".equals(type)) return refusal;
        // A real implementation's standard exception is thrown as it is.
        Throwable real = isFromJava ? create("java.lang." + type, message) : null;
        if (real != null) return real;

        for (StackTraceElement frame : refusal.getStackTrace()) {
            for (Map<String, Object> range : expectations) {
                Throwable expected = holds(range, frame) ? createNamed((String) range.get("exception"), message) : null;
                if (expected == null) continue;
                Bridge.exceptionGiven = expected.getClass().getSimpleName();
                return expected;
            }
        }
        return refusal;
    }

    /** Whether the frame is in the tests' own code. */
    boolean isInSuite(StackTraceElement frame) {
        return classNames.contains(frame.getClassName());
    }

    private static boolean holds(Map<String, Object> range, StackTraceElement frame) {
        int line = frame.getLineNumber();
        if (line < (Double) range.get("from") || line > (Double) range.get("to")) return false;
        return (frame.getClassName() + "$").startsWith(range.get("owner") + "$");
    }

    private Throwable createNamed(String written, String message) {
        List<String> candidates = new ArrayList<>();
        for (String name : classNames) {
            if (simpleName(name).equals(simpleName(written))) candidates.add(name);
        }
        for (String prefix : PACKAGES) candidates.add(prefix + written);
        for (String candidate : candidates) {
            Throwable thrown = create(candidate, message);
            if (thrown != null) return thrown;
        }
        return null;
    }

    private static String simpleName(String name) {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }

    private static Object emptyOf(Class<?> type) {
        return type.isArray() ? Array.newInstance(type.getComponentType(), 0) : Array.get(Array.newInstance(type, 1), 0);
    }

    private Throwable create(String className, String message) {
        try {
            Constructor<?>[] constructors =
                    Class.forName(className, false, loader).asSubclass(Throwable.class).getDeclaredConstructors();
            Arrays.sort(constructors, Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                    .thenComparing(Constructor::toString));
            Class<?>[] types = constructors[0].getParameterTypes();
            Object[] args = new Object[types.length];
            for (int i = 0; i < args.length; i++) args[i] = types[i] == String.class ? message : emptyOf(types[i]);
            if (!className.startsWith("java.")) constructors[0].setAccessible(true);
            return (Throwable) constructors[0].newInstance(args);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unusable) {
            return null;
        }
    }
}
