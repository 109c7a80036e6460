package quartet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Map;

/** What the grader puts before a statement that uses something outside the allow-list. */
public final class Wall {
    private Wall() {}

    /** Tells the grader and ends the program, so that no handler can take it for a refusal. */
    public static void stop(String target, String place) {
        Map<String, Object> attempt = Json.object("deed", "use", "target", target, "place", place);
        StringBuilder line = Json.write(Json.object("alarm", "stopped", "attempt", attempt), new StringBuilder("\n"));
        try {
            new FileOutputStream(FileDescriptor.out).write(line.append('\n').toString().getBytes(UTF_8));
        } catch (IOException graderHasGone) {
            // There is nobody left to tell.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
