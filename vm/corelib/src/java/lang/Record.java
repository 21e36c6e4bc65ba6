package java.lang;

/** The superclass of records. The compiler writes these three methods for each one. */
public abstract class Record {
    protected Record() {}

    public abstract boolean equals(Object other);

    public abstract int hashCode();

    public abstract String toString();
}
