package java.util;

/** A format specifier has a precision that its conversion cannot use. */
public class IllegalFormatPrecisionException extends IllegalFormatException {
    public IllegalFormatPrecisionException(int precision) {
        super(Integer.toString(precision));
    }
}
