package quartet.junit;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs tests of JUnit 4, and of JUnit 3. */
final class JUnit4 implements Framework {
    // JUnit 4 cannot run without Hamcrest, so it is best missed while this is compiled.
    private org.hamcrest.Matcher<?> needed;

    // A class that only gathers others is passed over, since each of those is found by itself.
    @Override
    public boolean hasTests(Class<?> type) {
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

    @Override
    public void run(Class<?> type, Reporter reporter) {
        Runner runner = Request.aClass(type).getRunner();
        try {
            new Selection(reporter).apply(runner);
        } catch (NoTestsRemainException none) {
            return;
        }
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new Listener(reporter));
        runner.run(notifier);
    }

    private static String nameOf(Description test, Reporter reporter) {
        return test.getMethodName() == null ? reporter.prefix : reporter.prefix + "." + test.getMethodName();
    }

    private static final class Selection extends Filter {
        private final Reporter reporter;

        Selection(Reporter reporter) {
            this.reporter = reporter;
        }

        @Override
        public boolean shouldRun(Description test) {
            if (test.isTest()) return reporter.selects(nameOf(test, reporter));
            return test.getChildren().stream().anyMatch(this::shouldRun);
        }

        @Override
        public String describe() {
            return "the grader's selection";
        }
    }

    private static final class Listener extends RunListener {
        private final Reporter reporter;
        /** Of the running test. It is null between tests. */
        private Map<String, Object> outcome;

        Listener(Reporter reporter) {
            this.reporter = reporter;
        }

        @Override
        public void testStarted(Description test) {
            outcome = Reporter.passed();
            reporter.begin(nameOf(test, reporter), 0);
        }

        @Override
        public void testFailure(Failure failure) {
            if (outcome == null) end(failure.getDescription(), Reporter.threw(failure.getException()));
            else if (outcome.get("status").equals("passed")) outcome = Reporter.threw(failure.getException());
        }

        @Override
        public void testAssumptionFailure(Failure failure) {
            if (outcome == null) end(failure.getDescription(), Reporter.assumptionFailed());
            else outcome = Reporter.assumptionFailed();
        }

        @Override
        public void testIgnored(Description test) {
            end(test, Reporter.skipped("it is marked @Ignore"));
        }

        @Override
        public void testFinished(Description test) {
            end(test, outcome);
            outcome = null;
        }

        private void end(Description tests, Map<String, Object> ending) {
            reporter.end(namesIn(tests, new ArrayList<>()), ending);
        }

        private List<String> namesIn(Description tests, List<String> names) {
            if (tests.isTest()) names.add(nameOf(tests, reporter));
            for (Description child : tests.getChildren()) namesIn(child, names);
            return names;
        }
    }
}
