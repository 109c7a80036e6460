package quartet.junit;

/** A generation of JUnit. Each is compiled only if a suite needs it, since a machine may lack its jars. */
interface Framework {
    /** Whether the class has tests of this generation. */
    boolean hasTests(Class<?> type);

    /** Runs those of them that the reporter selects. */
    void run(Class<?> type, Reporter reporter);
}
