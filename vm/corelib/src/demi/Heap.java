package demi;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;

/** Lets a program look at the heap that it runs in. */
public final class Heap {
    /** Where an object can be. */
    public enum Space { EDEN, SURVIVOR, TENURED }

    private static final Space[] SPACES = Space.values();

    private Heap() {}

    public static Space spaceOf(Object object) {
        return SPACES[spaceIndexOf(object)];
    }

    /** How many young collections have copied the object to a Survivor space. */
    public static native int ageOf(Object object);

    /** The object's own bytes, with its header and padding. */
    public static native long sizeOf(Object object);

    /** The object's distance in bytes from the low end of the heap. A collection may change it. */
    public static native long addressOf(Object object);

    public static long used(Space space) {
        return used(space.ordinal());
    }

    /** The bytes that the space has committed. For {@code SURVIVOR}, that is one of the two. */
    public static long capacity(Space space) {
        return capacity(space.ordinal());
    }

    /** The bytes that Tenured may span before it meets the young generation. */
    public static native long boundary();

    public static native void youngGc();

    public static native void fullGc();

    public static native int youngGcCount();

    public static native int fullGcCount();

    /** The shortest strong path from a root to the referent, a line for each step, or why there is none. */
    public static native String whyAlive(Reference<?> reference);

    /** Writes every reachable object to a new HPROF file. It never replaces a file that exists. */
    public static void dump(String path) {
        try {
            writeDump(path);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure.getMessage(), failure);
        }
    }

    private static native void writeDump(String path) throws IOException;

    private static native int spaceIndexOf(Object object);

    private static native long used(int space);

    private static native long capacity(int space);
}
