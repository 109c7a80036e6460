package quartet.junit;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs tests of JUnit 5. A test is a method, such as `Outer.Nested.method`, or one invocation of a
 * parameterized or repeated method, such as `Outer.method[2]`. A `@TestFactory` is one test.
 */
public final class JUnit5 implements Framework {
    private static final String INVOCATION = "test-template-invocation";
    /** The run in progress. JUnit makes the {@link Hooks} itself, so they find it here. */
    private static Listener listener;

    private final Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());
    /** For each class, its test methods by their ids, each with what follows the class in its name. */
    private final Map<String, Map<String, String>> methodsOf = new HashMap<>();

    @Override
    public boolean hasTests(Class<?> type) {
        // A @Nested class runs with the class around it.
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) return false;
        TestPlan plan = launcher.discover(request(selectClass(type)));
        Map<String, String> methods = new LinkedHashMap<>();
        for (TestIdentifier root : plan.getRoots()) {
            for (TestIdentifier found : plan.getDescendants(root)) addMethod(found.getUniqueId(), methods);
        }
        methodsOf.put(type.getName(), methods);
        return !methods.isEmpty();
    }

    @Override
    public void run(Class<?> type, Reporter reporter) {
        Map<String, String> methods = methodsOf.get(type.getName());
        List<DiscoverySelector> selectors = new ArrayList<>();
        methods.forEach((id, suffix) -> {
            String name = reporter.prefix + suffix;
            if (reporter.selects(name)) selectors.add(selectUniqueId(id));
            else if (reporter.only != null && reporter.only.startsWith(name + "[")) {
                String number = reporter.only.substring(name.length() + 1, reporter.only.length() - 1);
                selectors.add(selectUniqueId(UniqueId.parse(id).append(INVOCATION, "#" + number)));
            }
        });
        if (selectors.isEmpty()) return;
        listener = new Listener(reporter, methods);
        launcher.execute(request(selectors.toArray(new DiscoverySelector[0])), listener);
    }

    private static LauncherDiscoveryRequest request(DiscoverySelector... selectors) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .enableImplicitConfigurationParameters(false)
                // The grader's limit applies instead.
                .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled")
                .build();
    }

    private static void addMethod(String id, Map<String, String> methods) {
        String name = "";
        for (UniqueId.Segment segment : UniqueId.parse(id).getSegments()) {
            if (segment.getType().equals("nested-class")) name += "." + segment.getValue();
            if (!segment.getType().matches("method|test-template|test-factory")) continue;
            String plain = name + "." + segment.getValue().substring(0, segment.getValue().indexOf('('));
            methods.put(id, methods.containsValue(plain) ? name + "." + segment.getValue() : plain);
        }
    }

    /** What a listener cannot do. The grader's copy of each test class is extended with it. */
    public static final class Hooks implements ExecutionCondition, InvocationInterceptor {
        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            return listener.reporter.skips(listener.nameOf(context.getUniqueId()))
                    ? ConditionEvaluationResult.disabled("the grader left it out")
                    : ConditionEvaluationResult.enabled(null);
        }

        // JUnit 5 builds a test's instance, fields and all, before it says which test begins.
        @Override
        public <T> T interceptTestClassConstructor(
                Invocation<T> invocation, ReflectiveInvocationContext<Constructor<T>> call, ExtensionContext context)
                throws Throwable {
            Seeded.restart(call.getExecutable().getName());
            int before = Bridge.calls;
            try {
                return invocation.proceed();
            } finally {
                listener.earlierCalls += Bridge.calls - before;
            }
        }
    }

    private static final class Listener implements TestExecutionListener {
        final Reporter reporter;
        int earlierCalls;
        private final Map<String, String> methods;
        private TestPlan plan;
        private boolean isRunning;
        /** The first failure among the dynamic tests of the running factory. */
        private TestExecutionResult innerFailure;

        Listener(Reporter reporter, Map<String, String> methods) {
            this.reporter = reporter;
            this.methods = methods;
        }

        /** The name of the test with this id, or null for a class or a dynamic test. */
        String nameOf(String id) {
            if (methods.containsKey(id)) return reporter.prefix + methods.get(id);
            int at = id.indexOf("/[" + INVOCATION + ":#");
            if (at < 0) return null;
            return nameOf(id.substring(0, at)) + "[" + id.substring(id.lastIndexOf('#') + 1);
        }

        @Override
        public void testPlanExecutionStarted(TestPlan started) {
            plan = started;
        }

        @Override
        public void executionStarted(TestIdentifier started) {
            if (isOneTest(started)) {
                isRunning = true;
                innerFailure = null;
                reporter.begin(nameOf(started.getUniqueId()), earlierCalls);
            }
            earlierCalls = 0;
        }

        @Override
        public void executionSkipped(TestIdentifier skipped, String reason) {
            if (reporter.skips(nameOf(skipped.getUniqueId()))) return;
            // Its instance was built all the same, and those calls are its own.
            if (isOneTest(skipped)) executionStarted(skipped);
            end(skipped, Reporter.skipped("it is marked @Disabled"));
        }

        @Override
        public void executionFinished(TestIdentifier finished, TestExecutionResult result) {
            boolean isSuccess = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
            if (isOneTest(finished)) end(finished, describe(isSuccess && innerFailure != null ? innerFailure : result));
            else if (!isSuccess && !isRunning) end(finished, describe(result));
            else if (!isSuccess && innerFailure == null) innerFailure = result;
        }

        private boolean isOneTest(TestIdentifier identifier) {
            String id = identifier.getUniqueId();
            return nameOf(id) != null && (identifier.isTest() || id.contains("/[test-factory:"));
        }

        private void end(TestIdentifier ended, Map<String, Object> outcome) {
            isRunning = false;
            List<TestIdentifier> all = new ArrayList<>(plan.getDescendants(ended));
            all.add(ended);
            List<String> names = new ArrayList<>();
            for (TestIdentifier each : all) {
                String name = nameOf(each.getUniqueId());
                // A parameterized method stands for its invocations only if it never got to them.
                if (name != null && (isOneTest(each) || plan.getChildren(each).isEmpty())) names.add(name);
            }
            reporter.end(reporter.only == null ? names : Collections.singletonList(reporter.only), outcome);
        }

        private static Map<String, Object> describe(TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.ABORTED) return Reporter.assumptionFailed();
            return result.getThrowable().map(Reporter::threw).orElse(Reporter.passed());
        }
    }
}
