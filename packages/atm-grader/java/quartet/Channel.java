package quartet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;

/** JSON Lines to and from the grader. Other code finds stdin empty, and its prints go nowhere. */
public final class Channel {
    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private volatile long printed;

    /** Takes over the standard streams. */
    public Channel(final long outputLimit) {
        final OutputStream stderr = new FileOutputStream(FileDescriptor.err);
        // Prints are only counted, which is far cheaper than piping them. A flood is let through,
        // and the grader ends it as it does any other program's.
        PrintStream prints = new PrintStream(new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                printed += length;
                while (printed > outputLimit) stderr.write(new byte[8192]);
            }
        });
        System.setOut(prints);
        System.setErr(prints);
        System.setIn(new ByteArrayInputStream(new byte[0]));
    }

    /** The next message, or null once the grader has gone. */
    public Map<String, Object> receive() throws IOException {
        String line = in.readLine();
        printed = 0;
        return line == null ? null : Json.parse(line);
    }

    /** Sends a message. */
    public void send(Map<String, Object> message) throws IOException {
        out.write(Json.write(message, new StringBuilder()).append('\n').toString().getBytes(UTF_8));
    }
}
