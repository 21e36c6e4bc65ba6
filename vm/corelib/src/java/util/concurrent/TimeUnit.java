package java.util.concurrent;

/** A unit of time. Conversions truncate, and stop at the ends of {@code long}. */
public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1_000L),
    MILLISECONDS(1_000_000L),
    SECONDS(1_000_000_000L),
    MINUTES(60 * 1_000_000_000L),
    HOURS(60 * 60 * 1_000_000_000L),
    DAYS(24 * 60 * 60 * 1_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) {
        this.nanos = nanos;
    }

    public long convert(long duration, TimeUnit unit) {
        if (unit.nanos <= nanos) return duration / (nanos / unit.nanos);
        long ratio = unit.nanos / nanos;
        long limit = Long.MAX_VALUE / ratio;
        return duration > limit ? Long.MAX_VALUE : duration < -limit ? Long.MIN_VALUE : duration * ratio;
    }

    public long toNanos(long duration) {
        return NANOSECONDS.convert(duration, this);
    }

    public long toMicros(long duration) {
        return MICROSECONDS.convert(duration, this);
    }

    public long toMillis(long duration) {
        return MILLISECONDS.convert(duration, this);
    }

    public long toSeconds(long duration) {
        return SECONDS.convert(duration, this);
    }

    public long toMinutes(long duration) {
        return MINUTES.convert(duration, this);
    }

    public long toHours(long duration) {
        return HOURS.convert(duration, this);
    }

    public long toDays(long duration) {
        return DAYS.convert(duration, this);
    }

    public void sleep(long duration) throws InterruptedException {
        if (duration > 0) Thread.sleep(Math.max(toMillis(duration), 1));
    }
}
