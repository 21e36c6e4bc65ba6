package java.util;

/** A format specifier has a width that its conversion cannot use. */
public class IllegalFormatWidthException extends IllegalFormatException {
    public IllegalFormatWidthException(int width) {
        super(Integer.toString(width));
    }
}
