// A format that does not fit its arguments throws.
public class FormatErrors {
    public static void main(String[] args) {
        try {
            String.format("%d", 1.5);
        } catch (IllegalArgumentException e) {
            System.out.println(e); // expect: java.util.IllegalFormatConversionException: d != java.lang.Double
        }
        try {
            String.format("%s %s", "one");
        } catch (IllegalArgumentException e) {
            System.out.println(e); // expect: java.util.MissingFormatArgumentException: Format specifier '%s'
        }
        try {
            String.format("%q", 1);
        } catch (IllegalArgumentException e) {
            System.out.println(e); // expect: java.util.UnknownFormatConversionException: Conversion = 'q'
        }
    }
}
