package java.util;

/** The forerunner of {@link Iterator}. */
public interface Enumeration<E> {
    boolean hasMoreElements();

    E nextElement();
}
