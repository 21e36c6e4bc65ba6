package java.util;

/** Marks a list whose {@code get} takes constant time. */
public interface RandomAccess {}
