package java.io;

/** A marker with no effect: Demi has no serialisation. */
public interface Serializable {}
