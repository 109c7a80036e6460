package quartet.junit;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Random;
import java.util.TimeZone;
import java.util.UUID;

/** Stands in for the tests' sources of chance and for the clock, so that a seed repeats a score. */
public final class Seeded {
    /** 1 January 2024. Each test starts at some time in the year that follows. */
    private static final long EARLIEST_MILLIS = 1_704_067_200_000L;
    private static final long YEAR_MILLIS = 365L * 24 * 60 * 60 * 1000;
    private static final ThreadLocalRandom RANDOM = new ThreadLocalRandom();

    static long seed;
    private static long nanos;

    private Seeded() {}

    /** Makes what follows depend on the seed and this name alone. */
    static synchronized void restart(String name) {
        long mixed = seed * 0x9E3779B97F4A7C15L + name.hashCode();
        RANDOM.setSeed(mixed);
        nanos = (EARLIEST_MILLIS + Math.floorMod(mixed * 0x9E3779B97F4A7C15L, YEAR_MILLIS)) * 1_000_000;
    }

    public static Random generator() {
        return RANDOM;
    }

    public static double random() {
        return RANDOM.nextDouble();
    }

    public static UUID randomUUID() {
        return new UUID(RANDOM.nextLong(), RANDOM.nextLong());
    }

    /** Each reading is a little over a millisecond later, so that a loop that waits for a time ends. */
    public static synchronized long nanoTime() {
        return nanos += 1_000_003;
    }

    public static long currentTimeMillis() {
        return nanoTime() / 1_000_000;
    }

    /** Moves the clock on by a sleep that is about to be taken. */
    public static synchronized long slept(long millis) {
        nanos += millis * 1_000_000;
        return millis;
    }

    public static Clock clock() {
        return clock(ZoneOffset.UTC);
    }

    public static Clock clock(ZoneId zone) {
        return Clock.fixed(Instant.EPOCH.plusNanos(nanoTime()), zone);
    }

    public static Clock clock(Clock given) {
        return given;
    }

    public static Calendar calendar() {
        Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"));
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    /** Takes the place of the JDK's class, which cannot be seeded. Before Java 17, Random has no ranges. */
    public static final class ThreadLocalRandom extends Random {
        public static ThreadLocalRandom current() {
            return RANDOM;
        }

        public int nextInt(int origin, int bound) {
            return (int) nextLong(origin, bound);
        }

        public long nextLong(long bound) {
            return nextLong(0, bound);
        }

        public long nextLong(long origin, long bound) {
            if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
            return origin + Long.remainderUnsigned(nextLong(), bound - origin);
        }

        public double nextDouble(double bound) {
            return nextDouble(0, bound);
        }

        public double nextDouble(double origin, double bound) {
            if (!(origin < bound)) throw new IllegalArgumentException("bound must be greater than origin");
            return Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound));
        }
    }

    /** Takes the place of the JDK's class, which ignores a seed. */
    public static final class SecureRandom extends Random {
        public SecureRandom(byte... ignored) {
            super(RANDOM.nextLong());
        }

        public static SecureRandom getInstanceStrong() throws java.security.NoSuchAlgorithmException {
            return new SecureRandom();
        }

        public static SecureRandom getInstance(String algorithm) throws java.security.NoSuchAlgorithmException {
            return new SecureRandom();
        }
    }
}
