package quartet.junit;

import java.util.Map;
import org.junit.runner.Description;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import quartet.Json;

/** Tells the grader when each test begins, and how it ends. */
final class Reporter extends RunListener {
    private final long seed;
    private final String prefix;
    private Map<String, Object> outcome;

    /** `prefix` is what the names of tests begin with. */
    Reporter(String prefix, long seed) {
        this.prefix = prefix;
        this.seed = seed;
    }

    String nameOf(Description test) {
        return prefix + "." + test.getMethodName();
    }

    @Override
    public void testStarted(Description test) {
        outcome = Json.object("status", "passed");
        Bridge.exceptionGiven = null;
        Bridge.random.setSeed(seed * 0x9E3779B97F4A7C15L + nameOf(test).hashCode());
        Bridge.exchange(Json.object("op", "begin", "test", nameOf(test)));
    }

    @Override
    public void testFailure(Failure failure) {
        if (outcome == null) endAll(failure.getDescription(), describe(failure.getException()));
        else if (outcome.get("status").equals("passed")) outcome = describe(failure.getException());
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        Map<String, Object> skipped = Json.object("status", "skipped", "reason", "its assumption does not hold");
        if (outcome == null) endAll(failure.getDescription(), skipped);
        else outcome = skipped;
    }

    @Override
    public void testIgnored(Description test) {
        endAll(test, Json.object("status", "skipped", "reason", "it is marked @Ignore"));
    }

    @Override
    public void testFinished(Description test) {
        outcome.put("exception", Bridge.exceptionGiven);
        endAll(test, outcome);
        outcome = null;
    }

    // What happens to a class, as in its @BeforeClass, happens to each of its tests.
    private void endAll(Description tests, Map<String, Object> ending) {
        String[] verdict = Bridge.verdict == null ? Bridge.lastingVerdict : Bridge.verdict;
        Bridge.verdict = null;
        if (verdict != null) ending = Json.object("status", verdict[0], "reason", verdict[1]);
        if (tests.isTest()) {
            String name = tests.getMethodName() == null ? prefix : nameOf(tests);
            Bridge.exchange(Json.object("op", "end", "test", name, "outcome", ending));
        }
        for (Description child : tests.getChildren()) endAll(child, ending);
    }

    private static Map<String, Object> describe(Throwable thrown) {
        if (thrown instanceof NoSuchFieldException || thrown instanceof NoSuchMethodException) {
            return Json.object("status", "outside", "reason", thrown.getMessage() + ", by reflection");
        }
        if (thrown instanceof ExpectedExceptions.Refusal) {
            return Json.object("status", "crashed", "reason", "a call threw: " + thrown.getMessage());
        }
        if (!(thrown instanceof AssertionError)) return Json.object("status", "crashed", "reason", thrown.toString());
        String message = thrown.getMessage() == null ? "an assertion failed" : thrown.getMessage().trim();
        return Json.object("status", "failed", "reason", message + placeOf(thrown));
    }

    private static String placeOf(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().matches("(org\\.(junit|hamcrest)|junit|java|jdk|sun|quartet)\\..*")) continue;
            return " (line " + frame.getLineNumber() + ")";
        }
        return "";
    }
}
