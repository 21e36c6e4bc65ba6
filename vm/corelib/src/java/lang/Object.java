package java.lang;

/** The root of every class. */
public class Object {
    public Object() {}

    public final native Class<?> getClass();

    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    protected native Object clone() throws CloneNotSupportedException;

    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    /** If overridden, runs once, after the first collection that finds the object unreachable. */
    protected void finalize() throws Throwable {}
}
