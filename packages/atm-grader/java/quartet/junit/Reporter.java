package quartet.junit;

import java.util.List;
import java.util.Map;
import quartet.Json;

/** One run of a class: which tests the grader asked for, and telling it how each begins and ends. */
final class Reporter {
    /** What the names of the tests begin with. */
    final String prefix;
    /** The one test to run, or null for all. */
    final String only;
    private final List<String> skip;

    Reporter(String prefix, String only, List<String> skip) {
        this.prefix = prefix;
        this.only = only;
        this.skip = skip;
    }

    boolean selects(String test) {
        return (only == null || only.equals(test)) && !skips(test);
    }

    boolean skips(String test) {
        return skip.contains(test);
    }

    /** `earlierCalls` of the latest calls were made for this test, while its instance was built. */
    void begin(String test, int earlierCalls) {
        Bridge.exceptionGiven = null;
        Seeded.restart(test);
        Bridge.exchange(Json.object("op", "begin", "test", test, "earlierCalls", earlierCalls));
    }

    /** Several tests end together when their class fails, as in its `@BeforeClass`. */
    void end(List<String> tests, Map<String, Object> outcome) {
        Map<String, Object> imposed = Bridge.takeImposedOutcome();
        if (imposed == null) outcome.put("exception", Bridge.exceptionGiven);
        Bridge.exceptionGiven = null;
        for (String test : tests) {
            Bridge.exchange(Json.object("op", "end", "test", test, "outcome", imposed == null ? outcome : imposed));
        }
    }

    static Map<String, Object> passed() {
        return Json.object("status", "passed");
    }

    static Map<String, Object> skipped(String reason) {
        return Json.object("status", "skipped", "reason", reason);
    }

    static Map<String, Object> assumptionFailed() {
        return skipped("its assumption does not hold");
    }

    static Map<String, Object> threw(Throwable thrown) {
        if (thrown instanceof NoSuchFieldException || thrown instanceof NoSuchMethodException) {
            String reason = thrown.getMessage() + ", by reflection";
            return Json.object("status", "outside", "reason", reason, "reasonCode", "reflection");
        }
        if (thrown instanceof ExpectedExceptions.Refusal) {
            return Json.object("status", "crashed", "reason", "a call threw: " + thrown.getMessage(), "reasonCode", "threw");
        }
        if (!(thrown instanceof AssertionError)) return Json.object("status", "crashed", "reason", thrown.toString());
        String message = thrown.getMessage() == null ? "AssertionError" : thrown.getMessage().trim();
        return Json.object("status", "failed", "reason", message + placeOf(thrown));
    }

    private static String placeOf(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!Bridge.exceptions.isInSuite(frame)) continue;
            String outermostClass = frame.getClassName().replaceAll(".*\\.|\\$.*", "");
            return " (" + outermostClass + ".java:" + frame.getLineNumber() + ")";
        }
        return "";
    }
}
