package java.util;

import java.util.concurrent.ThreadLocalRandom;

/** A 128-bit identifier. The random ones are not fit for secrets. */
public final class UUID implements Comparable<UUID> {
    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    /** Random but for six bits, which say version 4 and variant 2. */
    public static UUID randomUUID() {
        Random random = ThreadLocalRandom.current();
        return new UUID(random.nextLong() & ~0xF000L | 0x4000L, random.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    public boolean equals(Object other) {
        return other instanceof UUID id && high == id.high && low == id.low;
    }

    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    public String toString() {
        return hex(high >>> 32, 8) + "-" + hex(high >>> 16, 4) + "-" + hex(high, 4) + "-" + hex(low >>> 48, 4) + "-"
                + hex(low, 12);
    }

    /** The last {@code digits} digits of {@code bits}. The top bit keeps leading zeros. */
    private static String hex(long bits, int digits) {
        return Long.toHexString(bits | Long.MIN_VALUE).substring(16 - digits);
    }
}
