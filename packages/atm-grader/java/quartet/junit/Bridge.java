package quartet.junit;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import quartet.Channel;
import quartet.Json;

/** The tests' side of the protocol. The thin Account, CreditCard and Atm extend {@link Thin}. */
@SuppressWarnings("unchecked")
public final class Bridge {
    /** An object that lives in the grader. */
    public abstract static class Thin {
        /** As JSON gives it, so that a call equals its forecast. */
        private final double ref;

        protected Thin(String className) {
            Map<String, Object> made = (Map<String, Object>) ask(Json.object("op", "create", "class", className));
            ref = (Double) made.get("ref");
            synchronized (Bridge.class) {
                objects.put(ref, this);
            }
        }

        // The JVM's own hash code would make the order of a set, and each message, differ from run to run.
        @Override
        public int hashCode() {
            return (int) ref;
        }

        @Override
        public String toString() {
            return getClass().getSimpleName();
        }
    }

    /** Ends a test that cannot go on. The cause is kept apart, in case the test catches this. */
    private static final class Interruption extends Error {}

    static Channel channel;
    static ExpectedExceptions exceptions;
    /** The class of the exception that the running test was given because it asked for it. */
    static volatile String exceptionGiven;
    /** How many calls the tests have made. */
    static volatile int calls;
    /** The outcome of the running test, if it was interrupted. */
    private static volatile Map<String, Object> imposed;
    /** The outcome imposed on a static initialiser. Its class is unusable, so it holds for every test. */
    private static volatile Map<String, Object> imposedOnAll;
    private static final Map<Double, Thin> objects = new HashMap<>();
    private static long requestId;
    /** The calls that the grader expects, each with its answer. */
    private static Iterator<List<Object>> forecast = Collections.emptyIterator();
    private static int foreseen;

    private Bridge() {}

    /** Calls a method of the object in the grader. */
    public static <T> T call(Thin self, String method, Class<T> returned, Object... args) {
        List<Object> encoded = new ArrayList<>();
        for (Object arg : args) encoded.add(encode(arg));
        Object result = decode(ask(Json.object("op", "call", "ref", self.ref, "method", method, "args", encoded)));
        if (returned == Void.class) return null;
        boolean fits = result == null ? returned.isInterface() : returned.isInstance(result);
        if (!fits) throw interrupt("crashed", method + " gave no " + returned.getSimpleName(), null);
        return returned.cast(result);
    }

    /** Stands in for code that does not compile against the interfaces, and for a broken call. */
    public static Error interrupt(String status, String reason, String reasonCode) {
        if (imposed == null) imposed = Json.object("status", status, "reason", reason, "reasonCode", reasonCode);
        Error interruption = new Interruption();
        for (StackTraceElement frame : interruption.getStackTrace()) {
            if (frame.getMethodName().equals("<clinit>")) imposedOnAll = imposed;
        }
        return interruption;
    }

    /** A new object of the class that the caller needs, which the compiler tells by the empty array. */
    @SafeVarargs
    public static <T> T instance(T... none) {
        Class<?> type = none.getClass().getComponentType();
        try {
            return (T) type.getDeclaredConstructor().newInstance();
        } catch (InvocationTargetException thrown) {
            return (T) Bridge.<RuntimeException>raise(thrown.getCause());
        } catch (ReflectiveOperationException impossible) {
            throw interrupt("outside", "a mock", "mock");
        }
    }

    /** The outcome that an interruption imposes on the test that has just ended, or null. */
    static Map<String, Object> takeImposedOutcome() {
        Map<String, Object> outcome = imposed == null ? imposedOnAll : imposed;
        imposed = null;
        return outcome;
    }

    /** Whether a static initialiser was interrupted. */
    static boolean hasSpoiltClass() {
        return imposedOnAll != null;
    }

    /** Forgets the run before. */
    static synchronized void reset() {
        objects.clear();
        imposed = imposedOnAll = null;
    }

    /** Sends a message as the reply to the latest request, and gives the next request. */
    static synchronized Map<String, Object> exchange(Map<String, Object> message) {
        try {
            if (message != null) {
                message.put("id", requestId);
                message.put("foreseen", foreseen);
                foreseen = 0;
                channel.send(message);
            }
            Map<String, Object> request = channel.receive();
            if (request == null) throw new IOException("the grader has gone");
            requestId = ((Double) request.get("id")).longValue();
            if (request.containsKey("forecast")) forecast = ((List<List<Object>>) request.get("forecast")).iterator();
            return request;
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
            return null;
        }
    }

    /** Gives the answer to a call, from the forecast for as long as that holds. */
    private static synchronized Map<String, Object> answerTo(Map<String, Object> request) {
        List<Object> expected = forecast.hasNext() ? forecast.next() : null;
        if (expected != null && request.equals(expected.get(0))) {
            foreseen++;
            return (Map<String, Object>) expected.get(1);
        }
        forecast = Collections.emptyIterator();
        return exchange(request);
    }

    private static Object ask(Map<String, Object> request) {
        calls++;
        Map<String, Object> reply = answerTo(request);
        if (reply.get("fault") != null) throw interrupt("crashed", (String) reply.get("fault"), "stopped");
        if (reply.get("error") == null) return reply.get("result");
        return Bridge.<RuntimeException>raise(exceptions.standingFor((Map<String, Object>) reply.get("error")));
    }

    private static <Checked extends Throwable> Object raise(Throwable thrown) throws Checked {
        throw (Checked) thrown;
    }

    private static Object encode(Object value) {
        // A mock of a thin class is made without its constructor, and so has no ref.
        if (value instanceof Thin && ((Thin) value).ref > 0) return Json.object("ref", ((Thin) value).ref);
        if (value instanceof Double && !Double.isFinite((Double) value)) return Json.object("number", value.toString());
        if (value == null || value instanceof Double || value instanceof String) return value;
        throw interrupt("outside", "its own implementation of an interface", "own-implementation");
    }

    private static Object decode(Object value) {
        if (!(value instanceof Map)) return value;
        Map<String, Object> tagged = (Map<String, Object>) value;
        if (tagged.containsKey("number")) return Double.valueOf((String) tagged.get("number"));
        return tagged.containsKey("ref") ? objects.get(tagged.get("ref")) : null;
    }
}
