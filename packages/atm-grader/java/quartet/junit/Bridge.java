package quartet.junit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import quartet.Channel;
import quartet.Json;

/** The tests' side of the protocol. The thin Account, CreditCard and Atm extend {@link Thin}. */
@SuppressWarnings("unchecked")
public final class Bridge {
    /** An object that lives in the grader. */
    public abstract static class Thin {
        private final int ref;

        protected Thin(String className) {
            Map<String, Object> made = (Map<String, Object>) ask(Json.object("op", "create", "class", className));
            ref = ((Double) made.get("ref")).intValue();
            synchronized (Bridge.class) {
                while (objects.size() < ref) objects.add(null);
                objects.set(ref - 1, this);
            }
        }

        // Without the hash code, which would make each run's messages differ.
        @Override
        public String toString() {
            return getClass().getSimpleName();
        }
    }

    /** Ends a test that cannot go on. The cause is kept apart, in case the test catches this. */
    private static final class Interruption extends Error {}

    static Channel channel;
    static ExpectedExceptions exceptions;
    /** The status and the reason of the running test, if they were decided here. */
    static volatile String[] verdict;
    /** The verdict that a static initialiser came to. Its class is unusable, so it holds for every test. */
    static volatile String[] lastingVerdict;
    /** The class of the exception that the running test was given because it asked for it. */
    static volatile String exceptionGiven;
    static final Random random = new Random();
    static final List<Thin> objects = new ArrayList<>();
    private static long requestId;

    private Bridge() {}

    /** Calls a method of the object in the grader. */
    public static <T> T call(Thin self, String method, Class<T> returned, Object... args) {
        List<Object> encoded = new ArrayList<>();
        for (Object arg : args) encoded.add(encode(arg));
        Object result = decode(ask(Json.object("op", "call", "ref", self.ref, "method", method, "args", encoded)));
        if (returned == Void.class) return null;
        boolean fits = result == null ? returned.isInterface() : returned.isInstance(result);
        if (!fits) throw interrupt("crashed", method + " gave no " + returned.getSimpleName());
        return returned.cast(result);
    }

    /** Stands in for code that does not compile against the interfaces, and for a broken call. */
    public static Error interrupt(String status, String reason) {
        if (verdict == null) verdict = new String[] {status, reason};
        Error interruption = new Interruption();
        for (StackTraceElement frame : interruption.getStackTrace()) {
            if (frame.getMethodName().equals("<clinit>")) lastingVerdict = verdict;
        }
        return interruption;
    }

    /** Stands in for the tests' own sources of chance, so that a seed repeats a score. */
    public static Random random() {
        return random;
    }

    /** Sends a message as the reply to the latest request, and gives the next request. */
    static synchronized Map<String, Object> exchange(Map<String, Object> message) {
        try {
            if (message != null) {
                message.put("id", requestId);
                channel.send(message);
            }
            Map<String, Object> request = channel.receive();
            if (request == null) throw new IOException("the grader has gone");
            requestId = ((Double) request.get("id")).longValue();
            return request;
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
            return null;
        }
    }

    private static Object ask(Map<String, Object> request) {
        Map<String, Object> reply = exchange(request);
        if (reply.get("fault") != null) throw interrupt("crashed", (String) reply.get("fault"));
        if (reply.get("error") == null) return reply.get("result");
        return Bridge.<RuntimeException>raise(exceptions.standingFor((Map<String, Object>) reply.get("error")));
    }

    private static <Checked extends Throwable> Object raise(Throwable thrown) throws Checked {
        throw (Checked) thrown;
    }

    private static Object encode(Object value) {
        if (value instanceof Thin) return Json.object("ref", ((Thin) value).ref);
        if (value instanceof Double && !Double.isFinite((Double) value)) return Json.object("number", value.toString());
        if (value == null || value instanceof Double || value instanceof String) return value;
        throw interrupt("outside", "its own implementation of an interface");
    }

    private static Object decode(Object value) {
        if (!(value instanceof Map)) return value;
        Map<String, Object> tagged = (Map<String, Object>) value;
        if (tagged.containsKey("number")) return Double.valueOf((String) tagged.get("number"));
        int ref = tagged.containsKey("ref") ? ((Double) tagged.get("ref")).intValue() : 0;
        return ref > 0 && ref <= objects.size() ? objects.get(ref - 1) : null;
    }
}
